#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "physics/units.hpp"

struct SDL_Window;

namespace crokinole {

struct PixelSize {
  int width = 0;
  int height = 0;

  [[nodiscard]] Vec2 as_vector() const { return {width, height}; }
  bool operator==(const PixelSize&) const = default;
};

/// SDL, an OpenGL 3.3 context and Dear ImGui, for as long as this lives. One at a time.
class Window {
 public:
  enum class Kind : std::uint8_t { on_screen, off_screen };

  /// Throws InputError if there is no display or no OpenGL 3.3.
  Window(Kind kind, PixelSize size);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// In the units of mouse events; `pixels` is larger on a high-density screen.
  [[nodiscard]] PixelSize size() const;
  [[nodiscard]] PixelSize pixels() const;

  void set_full_screen(bool full);
  void resize(PixelSize size);

  void begin_frame();
  /// Draws the frame's lists to the window.
  void end_frame();
  /// The same, to a PNG.
  std::string end_frame_as_png();

 private:
  struct Library {
    explicit Library(Kind kind);
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library();
  };

  Library library_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(void*)> context_;
  bool full_screen_ = false;
};

}  // namespace crokinole
