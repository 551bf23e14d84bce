#pragma once

#include "src/online/session_opener.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

// The ways into a room, and what every screen of one shares. Each opens it, or says why not.

/// The server that the settings name, or else this page's or this computer's.
void host_room(Context& context, const Controller& person);
void enter_room(Context& context, const JoinOptions& join_options, const RoomTicket& ticket = {});
void return_to_room(Context& context, const RoomTicket& ticket);
/// Straight back in, with a ticket. Throws InputError if the link is damaged.
void open_invitation(Context& context, std::string_view link);
/// If the autosave is of a game that is still going on in a room. Returns whether it is.
bool return_to_room_of(Context& context, const StoredName& file);

using HostOn = std::function<void(Context&, const std::string& address)>;
/// Asks whether to host on a public address. Unless the player cancels, it closes and gives `host`
/// that address or the loopback.
ScreenPtr open_address_screen(std::string address, HostOn host);

/// Opens each game as it begins, and covers the room while its link is down.
void follow_visit(Context& context, std::string_view top_screen);
void leave_room(Context& context, OnlineSession& visit);

/// Offers a rematch, or takes the offer back.
Button rematch_button(OnlineSession& visit);
/// The name that the player gives online, which is empty until they have given one.
std::string own_name(const Services& services);
inline constexpr std::size_t kLongestTypedName = 60;

}  // namespace crokinole
