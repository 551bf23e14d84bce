#include "src/window/graphics/window.hpp"

#include <SDL.h>
#include <emscripten/html5_webgl.h>

#include <utility>

#include "src/platform/page_web.hpp"
#include "src/window/graphics/imgui_compat.hpp"
#include "text/input_error.hpp"

namespace crokinole {

// The page sizes the canvas and reads the pointer. SDL reads the keys and the gamepads.
struct Window::Parts {
  Parts() {
    if (SDL_Init(SDL_INIT_VIDEO) == 0) window.reset(SDL_CreateWindow("Crokinole", 0, 0, 1, 1, 0));
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    wanted.alpha = wanted.depth = wanted.antialias = wanted.enableExtensionsByDefault = false;
    const auto context = emscripten_webgl_create_context("#canvas", &wanted);
    if (!window || emscripten_webgl_make_context_current(context) != EMSCRIPTEN_RESULT_SUCCESS ||
        context == 0)
      throw InputError("the browser would not give the game WebGL 2 to draw with");
  }

  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window{nullptr, SDL_DestroyWindow};
  const PagePart display = page("display");
};

Window::Window(PixelSize /*size*/) : parts_(std::make_unique<Parts>()) {
  gui_.emplace();
  ImGui_ImplSDL2_InitForOpenGL(parts_->window.get(), nullptr);
}

Window::~Window() {
  ImGui_ImplSDL2_Shutdown();
}

PixelSize Window::size() const {
  return pixels();
}

PixelSize Window::pixels() const {
  return {parts_->display["width"].as<int>(), parts_->display["height"].as<int>()};
}

double Window::zoom() const {
  return parts_->display["density"].as<double>();
}

bool Window::hidden() const {
  // A page that is hidden gets no frames.
  return false;
}

Seconds Window::unseen_frame_time() const {
  return parts_->display["frameSeconds"].as<Seconds>();
}

bool Window::set_full_screen(bool full) {
  if (full != full_screen_) parts_->display.call<void>("setFullScreen", full);
  return full_screen_ = parts_->display["fullScreen"].as<bool>();
}

Seconds Window::refresh_time() const {
  return parts_->display["refreshSeconds"].as<Seconds>();
}

void Window::keep_awake(bool awake) {
  if (std::exchange(awake_, awake) != awake) parts_->display.call<void>("keepAwake", awake);
}

// A page types in a real field.
void Window::take_text(bool /*typing*/) {}

void Window::begin_frame() {
  const PixelSize size = pixels();
  ImGui::GetIO().DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
  Surface::begin_frame();
}

void Window::show_frame() {
  Surface::show_frame();
}

}  // namespace crokinole
