#pragma once

#include <string>

#include "src/play/aiming/control_words.hpp"
#include "src/play/game_presenter.hpp"

namespace crokinole {

// What a game looks like at the moment that its presenter has reached. None of these draws.

/// `homes` are where each side's next 20 flies to.
BoardScene scene_of(const GamePresenter& presenter, const Settings& settings,
                    const PerSide<Vec2>& homes = {});
/// How the player to shoot does so with this device.
ShootingMethod method_of(const GamePresenter& presenter, Device device);
/// What the player can do now, in a line.
std::string prompt_of(const GamePresenter& presenter, Device device, const Settings& settings);
/// That of the player whose point of view the screens take.
Seat seat_to_face(const GamePresenter& presenter);
CameraWish camera_wish_of(const GamePresenter& presenter, View view, const Settings& settings);
/// Whether frames must keep coming.
bool is_moving(const GamePresenter& presenter, const Settings& settings);

}  // namespace crokinole
