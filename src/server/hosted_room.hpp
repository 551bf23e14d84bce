#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "src/platform/jobs.hpp"
#include "src/room/think_request.hpp"
#include "src/server/database.hpp"
#include "src/server/room_step.hpp"

namespace crokinole {

/// What every room on a server shares.
struct ServerContext {
  Database& database;
  Jobs& jobs;
  const Limits& limits;
  /// Takes a line that holds no player's words.
  std::function<void(const std::string&)> log;
  /// Since 1970.
  Seconds now = 0;
  /// How many bots are thinking in rooms where nobody is playing.
  std::size_t unattended_bots = 0;
};

/// A room on a server: its state, with the database, the connections and the bots round it.
///
/// It takes one step at a time. A step that changes what is stored holds only once that has been
/// written: until then nobody is told of it, and the next waits.
class HostedRoom {
 public:
  using Outcome = std::function<void(const std::optional<Refusal>&)>;

  /// A new room. `stored` is told whether it is in the database.
  HostedRoom(ServerContext& server, RoomCode code, const RoomPlan& plan, const Outcome& stored);
  /// Throws InputError if it is damaged.
  HostedRoom(ServerContext& server, RoomCode code, const StoredRoom& stored);

  void receive(const PeerPtr& peer, Request request);
  void disconnect(const PeerPtr& peer);
  /// Gives `use` the game as a saved one, or else tells `failed`.
  void read_game(std::function<void(std::string)> use, Outcome failed);
  /// Lets bots and clocks move.
  void tick();

  /// Whether it is the token of someone with a seat.
  [[nodiscard]] bool knows(const std::string& token) const {
    return state_.holder_with(token) != nullptr;
  }
  [[nodiscard]] std::size_t turns() const { return state_.game.tree.size() - 1; }
  [[nodiscard]] bool attends(const PeerPtr& peer) const {
    return state_.attendance.present.contains(peer);
  }
  [[nodiscard]] bool has_unattended_bot() const {
    return thinker_.busy() && !state_.attendance.anyone_playing();
  }
  /// For how long nobody has been in it, and nothing has happened.
  [[nodiscard]] Seconds idle_for() const;
  /// It could not be stored when it was new.
  [[nodiscard]] bool failed() const { return !stored_at_ && !storing_; }

 private:
  struct Step {
    /// With none, the step only waits its turn.
    std::optional<RoomInput> input;
    /// Is told how it ended, if it is given.
    Outcome outcome;
  };

  void add_step(Step step);
  void run_steps();
  void run_step(const Step& step);
  void store(RoomChange change, const Outcome& outcome);
  void commit(RoomChange change, const Outcome& outcome);
  void send_whole_game(const RoomChange& change);
  void share_view(bool clock_was_set);
  void move_bots();
  /// Throws Refusal.
  [[nodiscard]] std::string game_text() const;
  [[nodiscard]] RoomConditions conditions() const { return {server_.now, server_.limits}; }

  ServerContext& server_;
  RoomCode code_;
  RoomState state_;
  Job<ThinkRequest> thinker_{server_.jobs};

  std::deque<Step> steps_;
  bool stepping_ = false;
  /// The change that is being written.
  std::optional<RoomChange> storing_;

  /// As a watcher was last told it, with any running clock at 0.
  RoomView shared_;
  std::optional<Seconds> stored_at_;
  Seconds active_at_ = server_.now;
  Seconds looked_at_ = server_.now;
  /// After the database has failed, bots and the clock wait until then.
  Seconds resting_until_ = 0;
};

}  // namespace crokinole
