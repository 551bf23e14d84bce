#include "src/window/graphics/off_screen.hpp"

#include <SDL.h>
#include "src/window/graphics/gui.hpp"
#include "src/window/graphics/opengl.hpp"

namespace crokinole {

std::shared_ptr<void> off_screen_context(PixelSize size) {
  // Here only a window can have a context, but it need not be shown.
  SDL_Init(SDL_INIT_VIDEO);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  const std::shared_ptr<SDL_Window> window(
      SDL_CreateWindow("Crokinole", 0, 0, size.width, size.height,
                       SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_BORDERLESS),
      [](SDL_Window* /*window*/) { SDL_Quit(); });
  if (!window || SDL_GL_CreateContext(window.get()) == nullptr || epoxy_gl_version() < 33)
    fail_for_opengl(SDL_GetError());
  return window;
}

}  // namespace crokinole
