#pragma once

#include <functional>

#include "src/window/graphics/gui.hpp"

namespace crokinole {

/// A texture that is drawn into, to be drawn from many times.
class Target {
 public:
  Target();
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;
  ~Target();

  void paint(PixelSize size, const std::function<void()>& draw);
  /// In place of painting: red, green, blue and opacity for each pixel. It may be drawn smaller.
  void load(PixelSize size, std::string_view bytes) const;
  /// For a texture that is drawn smaller than it was painted.
  void make_mipmaps() const;
  /// Copies it over the whole window, which costs far less than drawing it on software OpenGL.
  void copy_to_window(PixelSize window) const;

  [[nodiscard]] unsigned texture() const { return texture_; }

 private:
  unsigned texture_ = 0;
  unsigned framebuffer_ = 0;
  PixelSize size_;
};

}  // namespace crokinole
