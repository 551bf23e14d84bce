#pragma once

#include <variant>
#include "physics/trace.hpp"
#include "src/room/protocol/requests.hpp"
#include "src/room/protocol/room_summary.hpp"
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
/// `past`: how a game ended while the client was away, before the room went on to another.
struct Past {
  int number = 0;
  Game game;
};

struct Said {
  Player player;
  std::size_t phrase;
};
struct Error {
  std::string code;
  /// In the player's language and this program's words, never the server's.
  std::string message;
  /// The type of the request that it answers, if it does.
  std::string about;

  /// The room has gone, or the seat in it.
  [[nodiscard]] bool spends_the_ticket() const {
    return code == "no_such_room" || code == "bad_token";
  }
};
}  // namespace reply

/// A `pong`, a type from a later version and a stale turn are all read as no events.
using Reply = std::variant<Events, reply::Whole, RoomView, reply::Said, reply::Error, reply::Past,
                           RoomSummary>;

/// `game` is the client's copy, once it has joined. Throws InputError; NewerVersionError if it
/// needs a later release.
Reply read_reply(std::string_view text, const std::optional<Game>& game);

/// `game` is the text of a saved game.
std::string write_joined(std::string_view game, const RoomView& view, std::string_view token);
std::string write_game(std::string_view game, const RoomView& view);
std::string write_past(int number, std::string_view game);
std::string write_reply(const RoomView& view);
std::string write_reply(const RoomSummary& summary);
/// The English of each, as a list.
Json json_of(const Warnings& warnings);
std::string write_reply(const reply::Said& said);
/// `about` is the type of the request that it answers, if it does.
std::string write_reply(const Refusal& refusal, std::string_view about = {});
inline constexpr std::string_view kPong = R"({"type":"pong"})";

}  // namespace crokinole
