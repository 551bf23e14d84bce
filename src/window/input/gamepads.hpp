#pragma once

#include <SDL.h>

#include <memory>

#include "src/scene/input.hpp"

namespace crokinole {

/// The gamepads that are plugged in, as they come and go.
class Gamepads {
 public:
  Gamepads();

  /// True if the event was a press, which ends the frame's input.
  bool read(const SDL_Event& event, Input& input);

  /// Reads the sticks and triggers, and repeats a held d-pad as a keyboard repeats a key.
  void poll(Seconds elapsed, Input& input);

  /// Whether something is held, so that frames must keep coming.
  [[nodiscard]] bool held() const { return held_; }

 private:
  [[nodiscard]] std::optional<std::size_t> index_of_pad(SDL_JoystickID id) const;

  void plug_in(int device);

  /// A pad's place. It stays while the pad is away, so that the other players keep theirs.
  struct Place {
    std::shared_ptr<SDL_GameController> pad;
    /// The make and serial number of the pad that had it last.
    std::string owner;
  };
  std::vector<Place> places_;
  struct Repeat {
    std::size_t pad;
    SDL_GameControllerButton button;
    Seconds due;
  };
  std::optional<Repeat> repeat_;
  bool stick_pushed_ = false;
  bool held_ = false;
};

}  // namespace crokinole
