#pragma once

#include "src/online/online_session.hpp"
#include "src/screens/screen.hpp"

namespace crokinole {

// What the lobby and the room's menu both show.

/// The seat's disc, who is in it, and whether they are connected.
void draw_seat(const Ui& ui, Rect row, const OnlineSession& session, Player player);
/// The house rules and the watchers, in a line.
std::string house_words(const RoomView& view);
/// As friends reach the room, which may be through this computer's public address.
Invitation invitation_to(const Services& services, const OnlineSession& session);
/// For the host. It asks first.
Control free_seat_button(Navigator& go, OnlineSession& session, Player player);
/// Copy, and send where the device can.
Controls link_buttons(const Services& services, const OnlineSession& session);

}  // namespace crokinole
