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
  /// Items of the second kind, whose corners the vertex shader finds from `gl_VertexID`.
  void draw_squares(std::size_t count) const;

 private:
  unsigned array_ = 0;
  unsigned buffer_ = 0;
};

}  // namespace crokinole
