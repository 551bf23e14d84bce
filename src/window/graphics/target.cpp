#include "src/window/graphics/target.hpp"

#include <utility>

#include "src/window/graphics/opengl.hpp"

namespace crokinole {

Target::Target() {
  glGenTextures(1, &texture_);
  glGenFramebuffers(1, &framebuffer_);
}

Target::~Target() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteTextures(1, &texture_);
}

void Target::paint(PixelSize size, const std::function<void()>& draw) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  if (std::exchange(size_, size) != size) {
    glBindTexture(GL_TEXTURE_2D, texture_);
    // In the window's own order of bytes, Mesa copies it there with no shader, many times as fast.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, window_byte_order(),
                 GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
  }
  glViewport(0, 0, size.width, size.height);
  draw();
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Target::load(PixelSize size, std::string_view bytes) const {
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               bytes.data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  make_mipmaps();
}

void Target::make_mipmaps() const {
  glBindTexture(GL_TEXTURE_2D, texture_);
  glGenerateMipmap(GL_TEXTURE_2D);
  // Blending two levels would cost twice as much, and leave a small disc's mark soft.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

void Target::copy_to_window(PixelSize window) const {
  prepare_copy_to_window();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
  glBlitFramebuffer(0, 0, size_.width, size_.height, 0, window.height, window.width, 0,
                    GL_COLOR_BUFFER_BIT, window == size_ ? GL_NEAREST : GL_LINEAR);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

}  // namespace crokinole
