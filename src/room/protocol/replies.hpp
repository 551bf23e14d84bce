#pragma once

#include <variant>
#include "physics/trace.hpp"
#include "src/room/protocol/requests.hpp"
#include "src/room/protocol/room_view.hpp"

namespace crokinole {

// All that a server may send: how it is written, and what a client reads it as.

namespace reply {

/// `joined`, or `game` when the room has a new one.
struct Whole {
  Game game;
  RoomView view;
  /// Only in `joined`.
  std::optional<std::string> token;
};
struct Played {
  /// With the turn at its cursor, and the true seed if that ends it.
  Game game;
  Trace trace;
  bool timed_out = false;
};
struct Moved {
  NodeId cursor;
};
struct Aimed {
  Shot shot;
};
struct Said {
  Player player;
  std::size_t phrase;
};
struct Error {
  std::string code;
  std::string message;
  /// The type of the request that it answers, if it does.
  std::string about;
};
/// A `pong`, a type from a later version, or news that is stale.
struct Nothing {};

}  // namespace reply

using Reply = std::variant<reply::Nothing, reply::Whole, reply::Played, RoomView, reply::Moved,
                           reply::Aimed, reply::Said, reply::Error>;

/// `game` is the client's copy, once it has joined. Throws InputError; NewerVersionError if it
/// needs a later release.
Reply read_reply(std::string_view text, const std::optional<Game>& game);

/// `game` is the text of a saved game.
std::string write_joined(std::string_view game, const RoomView& view, std::string_view token);
std::string write_game(std::string_view game, const RoomView& view);
/// `turn` is the text of a saved game's turn. `seed` goes with the last one.
std::string write_turn(std::string_view turn, const Trace& trace, bool timed_out,
                       std::optional<Seed> seed);
std::string write_reply(const RoomView& view);
std::string write_reply(const reply::Moved& moved);
std::string write_reply(const reply::Aimed& aimed);
std::string write_reply(const reply::Said& said);
std::string write_reply(const reply::Error& error);
inline constexpr std::string_view kPong = R"({"type":"pong"})";

}  // namespace crokinole
