#pragma once

#include <deque>
#include "src/online/reconnecting_socket.hpp"
#include "src/room/game_link.hpp"
#include "src/room/protocol/invitation.hpp"
#include "src/room/protocol/replies.hpp"

namespace crokinole {

/// How a device comes into a room.
struct JoinOptions {
  Invitation room;
  /// Those who play here, in the order that they sat down. A watcher has none.
  std::vector<Controller> people;
  /// From an earlier stay in the room.
  std::string token;
  std::optional<RoomPlan> create;
  /// Until there is a token, it gets the same seat at each try.
  std::string nonce = fresh_code() + fresh_code() + fresh_code();
  /// The number of a game there whose end has not been seen.
  std::optional<int> unfinished;
  /// A shot that was taken, and that the server may not have had.
  std::optional<request::Play> unanswered_shot;
};

/// One device's end of a room on a server. It keeps a copy of the game, which changes only by
/// events, and rejoins by itself when the connection fails.
class RoomClient {
 public:
  enum class Status : std::uint8_t {
    connecting,
    live,
    reconnecting,
    /// It will not try again: see `error`.
    stopped,
  };

  /// Each may be empty.
  struct Listeners {
    /// For a game that has begun.
    GameLink::Listener event;
    std::function<void(const reply::Said&)> said;
    std::function<void(const reply::Error&)> refused;
    std::function<void(const reply::Past&)> past;
    /// Is called before a shot goes, which is then among the `join_options`.
    std::function<void()> shooting;
  };

  RoomClient(Sockets& sockets, JoinOptions join_options, Listeners listeners = {});

  /// `now` is on any steady clock. Returns whether anything has changed.
  bool update(Seconds now);
  /// A shot and a wish for a rematch are sent until they are answered. Anything else is lost while
  /// the link is down.
  void send(const Request& request);
  /// For the game as it stands. Aims go at a steady rate, and what no server takes is dropped.
  void play(const Command& command);
  /// Tries again now, if it is waiting to.
  void hurry() { line_.hurry(); }
  /// Events go into it from now on, until another game begins or another inbox is opened.
  std::shared_ptr<std::deque<Event>> open_inbox();
  [[nodiscard]] bool feeds(const std::shared_ptr<std::deque<Event>>& inbox) const {
    return inbox_.lock() == inbox;
  }

  [[nodiscard]] Status status() const { return status_; }
  /// Why it is not live. The code is empty unless the server gave one.
  [[nodiscard]] const reply::Error& error() const { return error_; }
  /// As they would bring this device back, with the token once there is one.
  [[nodiscard]] const JoinOptions& join_options() const { return join_options_; }
  [[nodiscard]] const RoomView& view() const { return view_; }
  /// From when it first joins. Until the game is over, the seed is a stand-in.
  [[nodiscard]] const std::optional<Game>& game() const { return game_; }
  /// It grows whenever the game is another than before, which needs a new RemoteGame.
  [[nodiscard]] int games_seen() const { return games_seen_; }
  /// Left on the shot clock, if that is running.
  [[nodiscard]] std::optional<Seconds> clock() const;

 private:
  void transmit(const Request& request);
  void hear(const std::string& text);
  void lose(const reply::Error& why, bool for_good);
  void take(const reply::Whole& whole);
  void take(const Events& events);
  void take(const RoomView& view);
  void take(const reply::Said& said) const;
  void take(const reply::Error& error);
  void take(const reply::Past& past) const;
  void take(const RoomSummary& /*summary*/) const {}
  void follow_seats(const RoomView& view);
  /// Plays the few turns that were missed, if that is all that differs. Returns whether it was.
  bool catch_up(const Game& theirs);
  void announce(const Event& event);
  [[nodiscard]] PerPlayer<Controller> players_in(const RoomView& view) const;

  ReconnectingSocket line_;
  JoinOptions join_options_;
  Listeners listeners_;
  Status status_ = Status::connecting;
  reply::Error error_;
  RoomView view_;
  std::optional<Game> game_;
  int games_seen_ = 0;
  Seconds now_ = 0;
  Seconds view_at_ = 0;

  std::optional<request::Rematch> unanswered_rematch_;
  std::optional<Shot> unsent_aim_;
  Seconds aim_sent_at_ = 0;
  bool assist_sent_ = false;

  std::weak_ptr<std::deque<Event>> inbox_;
};

}  // namespace crokinole
