#pragma once

#include <deque>
#include <future>

#include "src/room/think_request.hpp"
#include "src/server/room_step.hpp"
#include "src/server/server_context.hpp"

namespace crokinole {

/// A room on a server: its state, with the database, the connections and the bots round it.
///
/// It takes one step at a time. A step that changes what is stored holds only once that has been
/// written: until then nobody is told of it, and the next waits.
class HostedRoom {
 public:
  using Outcome = std::function<void(const std::optional<Refusal>&)>;

  /// A new room. `stored` is told whether it is in the database.
  HostedRoom(ServerContext& server, RoomCode code, std::string maker, const RoomPlan& plan,
             const Outcome& stored);
  /// One that this server has just taken. Throws InputError if it is damaged.
  HostedRoom(ServerContext& server, const StoredRoom& stored);

  void receive(const PeerPtr& peer, Request request);
  void disconnect(const PeerPtr& peer, bool on_purpose);
  /// Lets the clock move, and plays a shot that a bot has chosen.
  void tick();
  /// It is no longer this server's. Its people are cut off, and so come back to wherever it is.
  void give_up();

  [[nodiscard]] bool waits_for_bot() const;
  [[nodiscard]] bool bot_is_thinking() const { return thinker_.busy(); }
  void start_bot();

  /// As it was last announced. Null while it is being read.
  [[nodiscard]] const RoomState* state() const { return reading_ ? nullptr : &state_; }
  /// Nothing until it has been stored.
  [[nodiscard]] std::optional<Lease> lease() const {
    return idle_from_ ? std::optional(lease_) : std::nullopt;
  }
  [[nodiscard]] bool attends(const PeerPtr& peer) const {
    return state_.attendance.connected.contains(peer);
  }
  /// For how long nobody has been in it, and nothing has happened.
  [[nodiscard]] Seconds idle_for() const;
  /// It takes no more steps.
  [[nodiscard]] bool ended() const { return ended_by_.has_value(); }
  /// It waits for another thread, and must not go until that has answered.
  [[nodiscard]] bool busy() const { return storing_ || aside_; }

 private:
  struct Step {
    RoomInput input;
    /// Is told how it ended, if it is given.
    Outcome outcome;
  };

  void add_step(Step step);
  void run_steps();
  void run_step(const Step& step);
  void apply(const std::function<RoomInput()>& input, const Outcome& outcome);
  /// Empty unless the input is a shot that may take long to simulate.
  [[nodiscard]] std::function<Events()> slow_ruling(const RoomInput& input) const;
  /// `work` runs on another thread, and no step is taken until `use` has had its result.
  template <typename Result>
  void work_aside(std::function<Result()> work, std::function<void(std::future<Result>)> use);
  void store(RoomChange change, const Outcome& outcome);
  void finish_storing(const Database::Failure& failure, bool accepted, const Outcome& outcome);
  void commit(RoomChange change, const Outcome& outcome);

  void note_sign_of_life(int holder);
  void pass_on_aim(const PeerPtr& from, const request::Play& aim);
  /// Throws Refusal.
  void send_whole_game(const RoomChange& change);
  void share_view(bool clock_was_set);

  [[nodiscard]] int holder_of(const PeerPtr& peer) const;
  /// Whether the stored age of the room is out by more than this share of its time to expire.
  [[nodiscard]] bool looks_older_by(double share) const;
  [[nodiscard]] RoomConditions conditions() const { return {server_.now, server_.limits}; }
  [[nodiscard]] StepContext step_context() const;

  ServerContext& server_;
  RoomCode code_;
  std::string maker_;
  Lease lease_;
  RoomState state_;
  Job<ThinkRequest> thinker_{server_.jobs};

  std::deque<Step> steps_;
  bool stepping_ = false;
  /// The change that is being written.
  std::optional<RoomChange> storing_;
  bool aside_ = false;
  bool reading_ = false;
  /// What each step is refused with from now on.
  std::optional<Refusal> ended_by_;

  /// As a watcher was last told it, with any running clock at 0.
  RoomView shared_;
  /// As it was last stored.
  std::optional<Seconds> idle_from_;
  Seconds active_at_ = server_.now;
  Seconds looked_at_ = server_.now;
  /// After the database has failed, bots and the clock wait until then.
  Seconds resting_until_ = 0;
};

}  // namespace crokinole
