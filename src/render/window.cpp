#include "src/render/window.hpp"

#include <SDL.h>
#include <epoxy/gl.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <cstdlib>

#include "assets/assets.hpp"
#include "game/input_error.hpp"
#include "src/render/imgui_compat.hpp"

namespace crokinole {

namespace {

constexpr PixelSize kSmallest{960, 600};

[[noreturn]] void fail_for_opengl() {
  throw InputError(
      std::string("OpenGL 3.3 is not available (software OpenGL, such as Mesa's, is enough): ") +
      SDL_GetError());
}

/// With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
bool fell_back_to_no_display() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return (driver == "offscreen" || driver == "dummy" || driver == "evdev") &&
         std::getenv("SDL_VIDEODRIVER") == nullptr;
}

SDL_Window* create_window(Window::Kind kind, PixelSize size) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  SDL_Rect usable{};
  if (kind == Window::Kind::on_screen && SDL_GetDisplayUsableBounds(0, &usable) == 0) {
    size = {std::min(size.width, usable.w), std::min(size.height, usable.h)};
  }
  return SDL_CreateWindow("Crokinole", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                          size.height,
                          SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

void set_icon(SDL_Window& window) {
  const std::string_view png = asset("icons/crokinole.png");
  PixelSize size;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                            static_cast<int>(png.size()), &size.width, &size.height, nullptr, 4),
      stbi_image_free);
  if (!pixels) return;
  const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> icon(
      SDL_CreateRGBSurfaceWithFormatFrom(pixels.get(), size.width, size.height, 32, 4 * size.width,
                                         SDL_PIXELFORMAT_RGBA32),
      SDL_FreeSurface);
  SDL_SetWindowIcon(&window, icon.get());
}

void draw_lists() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace

Window::Library::Library(Kind kind) {
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  // Without a window, Ctrl+C must end the program as usual.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, kind == Kind::off_screen ? "1" : "0");
  if (kind == Kind::off_screen)
    SDL_SetHintWithPriority("SDL_VIDEODRIVER", "offscreen", SDL_HINT_OVERRIDE);
  const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  if (started && (kind == Kind::off_screen || !fell_back_to_no_display())) return;
  SDL_Quit();
  throw InputError(
      "there is no display to open a window on: run it from a desktop, or set DISPLAY. Every "
      "command but play works without one");
}

Window::Library::~Library() {
  SDL_Quit();
}

Window::Window(Kind kind, PixelSize size)
    : library_(kind),
      window_(create_window(kind, size), SDL_DestroyWindow),
      context_(window_ ? SDL_GL_CreateContext(window_.get()) : nullptr, SDL_GL_DeleteContext) {
  if (!context_ || epoxy_gl_version() < 33) fail_for_opengl();
  if (kind == Kind::on_screen) {
    SDL_SetWindowMinimumSize(window_.get(), kSmallest.width, kSmallest.height);
    set_icon(*window_);
    SDL_GL_SetSwapInterval(1);
  }
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplSDL2_InitForOpenGL(window_.get(), context_.get());
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

PixelSize Window::size() const {
  PixelSize size;
  SDL_GetWindowSize(window_.get(), &size.width, &size.height);
  return {std::max(1, size.width), std::max(1, size.height)};
}

PixelSize Window::pixels() const {
  PixelSize size;
  SDL_GL_GetDrawableSize(window_.get(), &size.width, &size.height);
  return {std::max(1, size.width), std::max(1, size.height)};
}

void Window::set_full_screen(bool full) {
  if (full == full_screen_) return;
  full_screen_ = full;
  SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::resize(PixelSize size) {
  SDL_SetWindowSize(window_.get(), size.width, size.height);
}

void Window::begin_frame() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
}

void Window::end_frame() {
  draw_lists();
  SDL_GL_SwapWindow(window_.get());
}

std::string Window::end_frame_as_png() {
  draw_lists();
  const auto [width, height] = pixels();
  std::vector<std::uint8_t> rgb(3 * static_cast<std::size_t>(width) *
                                static_cast<std::size_t>(height));
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());

  std::string png;
  const auto append = [](void* target, void* bytes, int count) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(bytes),
                                              static_cast<std::size_t>(count));
  };
  stbi_flip_vertically_on_write(1);
  stbi_write_png_to_func(append, &png, width, height, 3, rgb.data(), 3 * width);
  return png;
}

}  // namespace crokinole
