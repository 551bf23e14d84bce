#pragma once

#include <functional>
#include <string_view>

#include "src/render/gui.hpp"

namespace crokinole {

/// Sets a shader's uniforms, each made of floats.
class Uniforms {
 public:
  explicit Uniforms(unsigned program) : program_(program) {}
  void set(const char* name, std::initializer_list<double> components) const;

 private:
  unsigned program_;
};

/// The source of one of the shaders in `assets/shaders`.
std::string fragment_shader(std::string_view name);

/// A texture that a fragment shader paints once, to be drawn many times.
class ShadedTexture {
 public:
  /// Throws InputError if the driver rejects the shader.
  explicit ShadedTexture(const std::string& source);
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
