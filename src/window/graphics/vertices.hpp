#pragma once

#include <glm/vec4.hpp>

#include <cstdint>
#include <span>

namespace crokinole {

/// A buffer whose items are each a few vectors of four floats, at attributes 0, 1 and so on.
class Vertices {
 public:
  /// What an item stands for.
  enum class Each : std::uint8_t { vertex, square };

  Vertices(Each each, std::size_t vectors_each);
  Vertices(const Vertices&) = delete;
  Vertices& operator=(const Vertices&) = delete;
  ~Vertices();

  void fill(std::span<const glm::vec4> vectors) const;
  /// Items of the first kind as one strip of triangles.
  void draw_strip(std::size_t first, std::size_t count) const;
  /// Fills it with items of the second kind, and draws them all. The vertex shader finds their
  /// corners from `gl_VertexID`.
  void draw_squares(std::span<const glm::vec4> vectors) const;

 private:
  std::size_t vectors_each_;
  unsigned array_ = 0;
  unsigned buffer_ = 0;
};

}  // namespace crokinole
