#pragma once

#include <memory>
#include <optional>

#include "src/render/gui.hpp"

struct SDL_Window;

namespace crokinole {

/// SDL, a window with an OpenGL 3.3 context, and Dear ImGui, for as long as this lives. One at a
/// time.
class Window {
 public:
  /// As large as `size`, or as the screen allows. Throws InputError if there is no display or no
  /// OpenGL 3.3.
  explicit Window(PixelSize size);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// In the units of mouse events; `pixels` is larger on a high-density screen.
  [[nodiscard]] PixelSize size() const;
  [[nodiscard]] PixelSize pixels() const;

  /// Minimised, or on another desktop.
  [[nodiscard]] bool hidden() const;
  /// The time between two pictures of the display that it is on.
  [[nodiscard]] Seconds refresh_time() const;

  void set_full_screen(bool full);
  void resize(PixelSize size);

  void begin_frame();
  void show_frame();
  void drop_frame() { gui_->drop_frame(); }

 private:
  struct Library {
    Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library();
  };

  Library library_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(void*)> context_;
  std::optional<Gui> gui_;
  bool full_screen_ = false;
};

}  // namespace crokinole
