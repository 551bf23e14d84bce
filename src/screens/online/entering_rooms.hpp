#pragma once

#include "src/online/session_opener.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

// The ways into a room, and what every screen of one shares. Each opens it, or says why not.

/// The server that the settings name, or else this page's. Empty if there is neither.
std::string named_server(const Services& services);
/// On that server, or else on this computer's.
void host_room(const Services& services, const Controller& person, bool slow);
/// Asks their servers how the player's rooms stand.
void refresh_rooms(const Services& services);
void enter_room(const Services& services, const JoinOptions& join_options,
                const RoomTicket& ticket = {});
void return_to_room(const Services& services, const RoomTicket& ticket);
/// Straight back in, with a ticket. Throws InputError if the link is damaged.
void open_invitation(const Services& services, std::string_view link);
/// If the autosave is of a game that is still going on in a room. Returns whether it is.
bool return_to_room_of(const Services& services, const StoredName& file);

/// Opens each game as it begins, and covers the room while its link is down.
void follow_room(const Services& services, bool reconnecting);
void leave_room(const Services& services, OnlineSession& session);

/// The name that the player gives online, which is empty until they have given one.
std::string own_name(const Services& services);

}  // namespace crokinole
