#include "src/window/graphics/window.hpp"

#include <SDL.h>
#include <epoxy/gl.h>
#include <stb_image.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "assets/assets.hpp"
#include "src/window/graphics/imgui_compat.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

/// Below a phone's size the picture is only shrunk, but a screen may be smaller still.
constexpr int kSmallestSide = 320;

/// With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
bool fell_back_to_no_display() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return (driver == "offscreen" || driver == "dummy" || driver == "evdev") &&
         std::getenv("SDL_VIDEODRIVER") == nullptr;
}

/// As much of `size` as the screen has room for, less what a window's frame takes.
PixelSize on_screen(PixelSize size, int display, PixelSize frame = {}) {
  SDL_Rect usable{};
  if (SDL_GetDisplayUsableBounds(display, &usable) != 0) return size;
  // Wayland tells of neither its panels nor the frame, so leave room for a usual pair.
  constexpr PixelSize kUnseenEdges{80, 90};
  if (std::string_view(SDL_GetCurrentVideoDriver()) == "wayland") frame = kUnseenEdges;
  return {std::min(size.width, usable.w - frame.width),
          std::min(size.height, usable.h - frame.height)};
}

/// The frame's size is known only once the window is open.
void fit_frame_on_screen(SDL_Window& window, PixelSize size) {
  SDL_Rect edges{};
  SDL_Rect usable{};
  const int display = SDL_GetWindowDisplayIndex(&window);
  SDL_GetWindowBordersSize(&window, &edges.y, &edges.x, &edges.h, &edges.w);
  const PixelSize fitted = on_screen(size, display, {edges.x + edges.w, edges.y + edges.h});
  SDL_SetWindowMinimumSize(&window, std::min(kSmallestSide, fitted.width),
                           std::min(kSmallestSide, fitted.height));
  if (fitted == size || SDL_GetDisplayUsableBounds(display, &usable) != 0) return;
  SDL_SetWindowSize(&window, fitted.width, fitted.height);
  SDL_SetWindowPosition(&window, usable.x + (usable.w + edges.x - edges.w - fitted.width) / 2,
                        usable.y + (usable.h + edges.y - edges.h - fitted.height) / 2);
}

SDL_Window* create_window(PixelSize size) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  size = on_screen(size, 0);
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

struct Library {
  Library() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // By its name, which SDL before 2.24 does not have.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) == 0 && !fell_back_to_no_display()) return;
    SDL_Quit();
    throw InputError(
        "there is no display to open a window on: run it from a desktop, or set DISPLAY. Every "
        "command but play works without one");
  }

  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;
  ~Library() { SDL_Quit(); }
};

}  // namespace

struct Window::Parts {
  explicit Parts(PixelSize size)
      : window(create_window(size), SDL_DestroyWindow),
        context(window ? SDL_GL_CreateContext(window.get()) : nullptr, SDL_GL_DeleteContext) {}

  Library library;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window;
  std::unique_ptr<void, void (*)(void*)> context;
};

Window::Window(PixelSize size) : parts_(std::make_unique<Parts>(size)) {
  if (!parts_->context || epoxy_gl_version() < 33) fail_for_opengl(SDL_GetError());
  fit_frame_on_screen(*parts_->window, this->size());
  set_icon(*parts_->window);
  SDL_GL_SetSwapInterval(1);
  gui_.emplace();
  ImGui_ImplSDL2_InitForOpenGL(parts_->window.get(), parts_->context.get());
}

Window::~Window() {
  ImGui_ImplSDL2_Shutdown();
}

PixelSize Window::size() const {
  PixelSize size;
  SDL_GetWindowSize(parts_->window.get(), &size.width, &size.height);
  return {std::max(1, size.width), std::max(1, size.height)};
}

PixelSize Window::pixels() const {
  PixelSize size;
  SDL_GL_GetDrawableSize(parts_->window.get(), &size.width, &size.height);
  return {std::max(1, size.width), std::max(1, size.height)};
}

bool Window::hidden() const {
  return (SDL_GetWindowFlags(parts_->window.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) !=
         0;
}

Seconds Window::refresh_time() const {
  constexpr int kUsualHertz = 60;
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(parts_->window.get()), &mode);
  return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : kUsualHertz);
}

double Window::zoom() const {
  return 1;
}

Seconds Window::unseen_frame_time() const {
  return 0;
}

bool Window::set_full_screen(bool full) {
  if (std::exchange(full_screen_, full) != full)
    SDL_SetWindowFullscreen(parts_->window.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  return full;
}

void Window::keep_awake(bool awake) {
  if (std::exchange(awake_, awake) != awake)
    (awake ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

void Window::take_text(bool typing) {
  if ((SDL_IsTextInputActive() == SDL_TRUE) != typing)
    (typing ? SDL_StartTextInput : SDL_StopTextInput)();
}

void Window::resize(PixelSize size) {
  SDL_SetWindowSize(parts_->window.get(), size.width, size.height);
}

void Window::begin_frame() {
  ImGui_ImplSDL2_NewFrame();
  Surface::begin_frame();
}

void Window::show_frame() {
  Surface::show_frame();
  SDL_GL_SwapWindow(parts_->window.get());
}

}  // namespace crokinole
