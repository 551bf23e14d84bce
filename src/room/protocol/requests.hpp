#pragma once

#include <variant>
#include "src/room/protocol/commands_json.hpp"
#include "src/room/protocol/refusal.hpp"
#include "src/room/protocol/room_plan.hpp"

namespace crokinole {

// All that a client may send. docs/server.md describes each.

/// It changes only when an older client could no longer play.
inline constexpr int kProtocol = 1;

inline constexpr std::array<std::string_view, 8> kPhraseNames{
    "hello", "good-luck", "nice-shot", "unlucky", "oops", "thanks", "one-moment", "good-game"};

namespace request {

struct Join {
  Controller who;
  std::string token;
  /// A secret of the client's own, with which it gets the same seat if the reply is lost.
  std::string nonce;
  bool watch = false;
  /// Makes the room if there is none.
  std::optional<RoomPlan> create;
  /// A game whose end the client has not seen. If another has followed it, it is sent first.
  std::optional<int> unfinished;
};

/// Asks for a room's summary, in place of joining it.
struct Peek {
  std::string token;
};
/// Another person on the same device.
struct Sit {
  Controller who;
};
/// Gives up one's seats in the lobby, or one's wish for a rematch after a game.
struct Leave {};
struct Arrange {
  RoomPlan plan;
};
/// Has the lobby wait for its host, or lets play start. After a game, it goes back to the lobby.
struct Hold {
  bool held = true;
};

/// The host frees another's seat.
struct Unseat {
  Player player;
};

/// Two seats change places.
struct Swap {
  Player first;
  Player second;
};
struct Say {
  /// In kPhraseNames.
  std::size_t phrase;
};
struct Rematch {
  /// The one that has ended.
  std::optional<int> game;
  bool wanted = true;
};
/// A bot takes the seat of a player who has gone.
struct Replace {
  Player player;
  Controller bot;
};
struct Ping {};

}  // namespace request

using Request =
    std::variant<request::Play, request::Join, request::Sit, request::Leave, request::Arrange,
                 request::Swap, request::Say, request::Rematch, request::Replace, request::Ping,
                 request::Peek, request::Hold, request::Unseat>;

/// Empty for a command that no server takes, which cannot be written.
std::string type_of(const Request& request);
std::string write_request(const Request& request);
/// Throws InputError, which may be a Refusal.
Request read_request(const Field& root);

}  // namespace crokinole
