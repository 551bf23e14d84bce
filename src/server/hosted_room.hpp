#pragma once

#include <deque>
#include <map>
#include "src/room/protocol/replies.hpp"
#include "src/room/room.hpp"
#include "src/server/database.hpp"
#include "src/server/limits.hpp"
#include "src/server/peer.hpp"
#include "src/server/seating_list.hpp"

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

/// A Room on a server, with the people in it.
///
/// It works in steps, one at a time. A step that changes anything is stored before anyone is told
/// of it, and the next waits for that. If it cannot be stored, it is undone.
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
  [[nodiscard]] bool knows(const std::string& token) const;
  [[nodiscard]] std::size_t turns() const { return game().tree.size() - 1; }
  [[nodiscard]] bool attends(const PeerPtr& peer) const { return present_.contains(peer); }
  [[nodiscard]] bool has_unattended_bot() const { return room_->thinking() && !anyone_playing(); }
  /// For how long nobody has been in it, and nothing has happened.
  [[nodiscard]] Seconds idle_for() const;
  /// It could not be stored when it was new.
  [[nodiscard]] bool failed() const { return !stored_ && !storing_; }

 private:
  struct Step {
    std::function<void()> action;
    /// Is told how it ended, if it is given.
    Outcome outcome;
  };
  struct Snapshot {
    SeatingList list;
    Game game;
  };
  /// A watcher is holder 0.
  struct Sender {
    PeerPtr peer;
    int holder = 0;
  };

  // hosted_room.cpp: steps, and what follows from them.
  void add_step(Step step);
  void run_steps();
  void store(const Outcome& outcome);
  void end_step(const Outcome& outcome, const std::optional<Refusal>& refusal);
  void open_table(Game game);
  void begin_game(GameSetup setup);
  void follow_table();
  void follow_turn(const Trace& trace);
  void move_bots();
  void run_clock(Seconds elapsed);
  void share_view();
  void tell_all(std::string message, const PeerPtr& except = nullptr);

  // hosted_room_requests.cpp: each throws Refusal if the sender may not ask for it now.
  void obey(const PeerPtr& peer, const Request& request);
  void join(const PeerPtr& peer, const request::Join& asked);
  int find_holder(const request::Join& asked, std::string& token);
  void admit(const PeerPtr& peer, int holder, const std::string& token);
  void handle(const Sender& sender, const request::Sit& sit);
  void handle(const Sender& sender, const request::Leave& leave);
  void handle(const Sender& sender, const request::Arrange& arrange);
  void handle(const Sender& sender, const request::Swap& swap);
  void handle(const Sender& sender, const request::Shoot& shoot);
  void handle(const Sender& sender, const request::Aim& aim);
  void handle(const Sender& sender, const request::TakeBack& back);
  void handle(const Sender& sender, const request::Assist& assist);
  void handle(const Sender& sender, const request::Adjust& adjust);
  void handle(const Sender& sender, const request::Say& say);
  void handle(const Sender& sender, const request::Rematch& rematch);
  void handle(const Sender& sender, const request::Replace& replace);
  void handle(const Sender& sender, const request::Claim& claim);
  void require_stage(RoomStage wanted) const;
  void require_host(const Sender& sender) const;
  void play(const Shot& intended, const std::optional<OwnRelease>& own);
  void start_rematch_if_agreed();

  [[nodiscard]] const Game& game() const { return room_->game(); }
  [[nodiscard]] RoomStage stage() const;
  [[nodiscard]] Role role_of(int holder) const;
  [[nodiscard]] Presence presence_of(Player player) const;
  [[nodiscard]] bool anyone_playing() const;
  [[nodiscard]] bool clock_runs() const;
  [[nodiscard]] RoomView view_for(int holder) const;
  [[nodiscard]] std::string game_text() const;

  /// The server's own part at the table.
  static constexpr Role kServer{PlayerSet(0b1111), true};
  /// No take-back reaches further.
  static constexpr std::size_t kRememberedTurns = 12;

  ServerContext& server_;
  RoomCode code_;
  SeatingList list_;
  std::unique_ptr<Room> room_;
  Room::MemberId listener_ = 0;
  std::optional<Snapshot> stored_;

  std::deque<Step> steps_;
  bool stepping_ = false;
  bool storing_ = false;
  /// What the present step has done.
  bool changed_ = false;
  bool timed_out_ = false;
  std::vector<std::string> new_turns_;
  std::vector<std::function<void()>> once_stored_;

  /// With each one's holder.
  std::map<PeerPtr, int> present_;
  /// By holder, when they were last here and when they last spoke.
  std::map<int, Seconds> left_at_;
  std::map<int, Seconds> spoke_at_;
  /// The bots that will play the rematch, for those who have gone.
  std::map<Player, Controller> stand_ins_;
  /// As a watcher was last told it, with any running clock at 0.
  RoomView shared_;
  Seconds clock_left_ = 0;
  bool clock_was_set_ = false;
  Seconds opened_at_ = server_.now;
  Seconds active_at_ = server_.now;
  Seconds touched_at_ = server_.now;
  Seconds looked_at_ = server_.now;
  /// After the database has failed, bots and the clock wait until then.
  Seconds resting_until_ = 0;
};

}  // namespace crokinole
