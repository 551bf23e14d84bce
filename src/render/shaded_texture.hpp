#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "src/render/window.hpp"

namespace crokinole {

/// Sets a shader's uniforms, each made of floats.
class Uniforms {
 public:
  explicit Uniforms(unsigned program) : program_(program) {}
  void set(const char* name, std::initializer_list<double> components) const;

 private:
  unsigned program_;
};

/// A texture that one of the shaders in `assets/shaders` paints once, to be drawn many times.
class ShadedTexture {
 public:
  /// Throws InputError if the driver rejects the shader.
  explicit ShadedTexture(std::string_view shader);
  ShadedTexture(const ShadedTexture&) = delete;
  ShadedTexture& operator=(const ShadedTexture&) = delete;
  ~ShadedTexture();

  void paint(PixelSize size, const std::function<void(const Uniforms&)>& set_uniforms);
  /// For a texture that is drawn smaller than it was painted.
  void make_mipmaps() const;
  /// Copies it over the whole window, which costs far less than drawing it on software OpenGL.
  void copy_to_window() const;

  [[nodiscard]] unsigned id() const { return texture_; }

 private:
  unsigned program_ = 0;
  unsigned texture_ = 0;
  unsigned framebuffer_ = 0;
  unsigned no_vertices_ = 0;
  PixelSize size_;
};

}  // namespace crokinole
