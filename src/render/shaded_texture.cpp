#include "src/render/shaded_texture.hpp"

#include <epoxy/gl.h>

#include <array>
#include <vector>

#include "assets/assets.hpp"
#include "game/input_error.hpp"

namespace crokinole {

namespace {

void attach(GLuint program, GLenum stage, const std::string& body) {
  const std::string source = "#version 330 core\n" + body;
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  std::array<char, 1000> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  if (compiled == GL_FALSE)
    throw InputError(std::string("the OpenGL driver rejected a shader: ") + log.data());
}

std::string shader_text(std::string_view name) {
  return std::string(asset("shaders/" + std::string(name)));
}

}  // namespace

void Uniforms::set(const char* name, std::initializer_list<double> components) const {
  const std::vector<float> values(components.begin(), components.end());
  const GLint location = glGetUniformLocation(program_, name);
  if (values.size() == 1) glUniform1fv(location, 1, values.data());
  if (values.size() == 2) glUniform2fv(location, 1, values.data());
  if (values.size() == 3) glUniform3fv(location, 1, values.data());
}

std::string fragment_shader(std::string_view name) {
  return shader_text("common.glsl") + shader_text(name);
}

ShadedTexture::ShadedTexture(const std::string& source) : program_(glCreateProgram()) {
  attach(program_, GL_VERTEX_SHADER, shader_text("cover.vert"));
  attach(program_, GL_FRAGMENT_SHADER, source);
  glLinkProgram(program_);
  GLint linked = GL_FALSE;
  glGetProgramiv(program_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    std::array<char, 1000> log{};
    glGetProgramInfoLog(program_, log.size(), nullptr, log.data());
    glDeleteProgram(program_);
    throw InputError(std::string("the OpenGL driver could not link a shader: ") + log.data());
  }
  glGenTextures(1, &texture_);
  glGenFramebuffers(1, &framebuffer_);
  glGenVertexArrays(1, &no_vertices_);
}

ShadedTexture::~ShadedTexture() {
  glDeleteVertexArrays(1, &no_vertices_);
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteTextures(1, &texture_);
  glDeleteProgram(program_);
}

void ShadedTexture::paint(PixelSize size,
                          const std::function<void(const Uniforms&)>& set_uniforms) {
  size_ = size;
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
  glViewport(0, 0, size.width, size.height);

  glUseProgram(program_);
  const Uniforms uniforms(program_);
  uniforms.set("target_size", {size.as_vector().x, size.as_vector().y});
  set_uniforms(uniforms);
  glBindVertexArray(no_vertices_);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void ShadedTexture::make_mipmaps() const {
  glBindTexture(GL_TEXTURE_2D, texture_);
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  // Trilinear filtering alone leaves a small disc's edge and mark soft.
  glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.6F);
}

void ShadedTexture::copy_to_window() const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
  glBlitFramebuffer(0, 0, size_.width, size_.height, 0, size_.height, size_.width, 0,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

}  // namespace crokinole
