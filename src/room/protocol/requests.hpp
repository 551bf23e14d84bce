#pragma once

#include <variant>
#include "game/session.hpp"
#include "src/room/protocol/room_plan.hpp"
#include "text/input_error.hpp"

namespace crokinole {

// All that a client may send. docs/online.md describes each.

/// It changes only when an older client could no longer play.
inline constexpr int kProtocol = 1;

/// A request that is turned down, with the `code` of the error that says so.
class Refusal : public InputError {
 public:
  Refusal(std::string_view code, const std::string& message) : InputError(message), code_(code) {}
  [[nodiscard]] const std::string& code() const { return code_; }

 private:
  std::string code_;
};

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
};
/// Another person on the same device.
struct Sit {
  Controller who;
};
/// Gives up one's seats in the lobby.
struct Leave {};
struct Arrange {
  RoomPlan plan;
};
/// Two seats change places.
struct Swap {
  Player first;
  Player second;
};
struct Shoot {
  NodeId id;
  Shot intended;
  std::optional<OwnRelease> own;
  /// The game and the turn that it was aimed after. If those have changed, it is not played.
  std::optional<int> game;
  std::optional<NodeId> after;
};
struct Aim {
  Shot shot;
};
struct TakeBack {
  NodeId to;
};
/// A hint was used.
struct Assist {};
/// A player's way to shoot, and their hand as it measures.
struct Adjust {
  Player player;
  Controller who;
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
struct Claim {};
struct Ping {};

}  // namespace request

using Request =
    std::variant<request::Join, request::Sit, request::Leave, request::Arrange, request::Swap,
                 request::Shoot, request::Aim, request::TakeBack, request::Assist, request::Adjust,
                 request::Say, request::Rematch, request::Replace, request::Claim, request::Ping>;

std::string_view type_of(const Request& request);
std::string write_request(const Request& request);
/// Throws InputError, which may be a Refusal.
Request read_request(std::string_view text);

}  // namespace crokinole
