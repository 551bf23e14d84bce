#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/json_fwd.hpp"
#include "game/json_reader.hpp"
#include "game/session.hpp"

namespace crokinole {

// Commands and events as messages. Only some of each cross the network.

namespace request {

/// A command for the room's game. The numbers are for a shot, which may be sent more than once.
struct Play {
  Command command;
  /// The number that its turn will have.
  NodeId id = 0;
  /// The game and the turn that it was aimed after. If those have changed, it is not played.
  std::optional<int> game;
  std::optional<NodeId> after;
};

}  // namespace request

/// With its `type` first. Null for a command that no server takes.
Json json_of(const request::Play& play);
/// Nothing if `type` is not that of a command. Throws InputError.
std::optional<request::Play> read_play(std::string_view type, const Field& root);

/// `game` is as the event leaves it. Nothing for one that a client works out, or learns from
/// `room`.
std::optional<std::string> write_event(const Event& event, const Game& game);
/// What a message makes happen to `game`: nothing, if it is stale or `type` is not that of an
/// event. Throws InputError.
Events read_events(std::string_view type, const Field& root, const Game& game);

/// The members that say who a person is, and how they shoot.
Json person_fields(Controller who);
Controller read_person(const Field& root);

std::optional<int> number_if_given(const Field& root, std::string_view key);

}  // namespace crokinole
