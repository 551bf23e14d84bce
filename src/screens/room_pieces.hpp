#pragma once

#include "src/screens/visiting.hpp"

namespace crokinole {

// What the lobby and the room's menu both show.

/// The seat's disc, who is in it, and whether they are connected.
void draw_seat(Context& context, Rect row, const OnlineSession& visit, Player player);
/// The house rules and the watchers, in a line.
std::string house_words(const RoomView& view);
/// Copy, and send where the device can.
Buttons link_buttons(Context& context, const OnlineSession& visit);

}  // namespace crokinole
