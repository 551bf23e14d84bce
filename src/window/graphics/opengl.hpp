#pragma once

// The game keeps to what OpenGL 3.3 and WebGL 2 both have. This is all that differs.

#include "src/window/graphics/dialect.hpp"

#ifdef __EMSCRIPTEN__

#include <GLES3/gl3.h>

namespace crokinole {

inline constexpr Dialect kOwnDialect = Dialect::webgl;

inline GLenum window_byte_order() {
  return GL_RGBA;
}

/// Chromium loses a copy to the window that is a frame's first drawing.
inline void prepare_copy_to_window() {
  glClear(GL_COLOR_BUFFER_BIT);
}

}  // namespace crokinole

#else

#include <epoxy/gl.h>

namespace crokinole {

inline constexpr Dialect kOwnDialect = Dialect::desktop;

inline GLenum window_byte_order() {
  return epoxy_is_desktop_gl() ? GL_BGRA : GL_RGBA;
}

inline void prepare_copy_to_window() {}

}  // namespace crokinole

#endif
