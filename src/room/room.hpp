#pragma once

#include <deque>
#include <map>
#include <utility>

#include "src/platform/jobs.hpp"
#include "src/room/messages.hpp"

namespace crokinole {

/// The referee of one game, with no screen. It owns the session, the seed and the bots, knows who
/// holds which seat, and tells every member what happens in numbered events.
class Room {
 public:
  using MemberId = std::size_t;

  Room(Game game, Jobs& jobs) : session_(std::move(game)), thinker_(jobs) {}

  /// The member's first event is a welcome.
  MemberId join(const Role& role);
  void leave(MemberId member) { members_.erase(member); }

  void receive(MemberId sender, const RoomRequest& request);
  /// Plays a bot's shot, once it has been chosen.
  void update();
  std::optional<RoomEvent> next_event(MemberId member);

 private:
  struct Member {
    Role role;
    std::deque<RoomEvent> unread;
  };

  // Each throws InputError, and changes nothing, if the sender may not ask for this now.
  void handle(Member& sender, const ask::Shoot& shoot);
  void handle(Member& sender, const ask::Proceed& proceed);
  void handle(Member& sender, const ask::Welcome& welcome);
  void handle(Member& sender, const command::GoTo& go_to);
  void handle(Member& sender, const command::SetController& set);
  void handle(Member& sender, const command::SetMaterial& set);
  void handle(Member& sender, const command::MarkAssisted& mark);
  void handle(Member& sender, const SearchTuning& search);

  [[nodiscard]] const Game& game() const { return session_.game(); }
  void start_thinking();
  void apply(const Command& command, std::optional<Thought> thought = {});
  void announce_tuning(bool assists);
  void announce(const News& what);

  Session session_;
  SearchTuning search_;
  Job<ThinkRequest> thinker_;
  std::map<MemberId, Member> members_;
  MemberId last_member_ = 0;
  std::size_t last_event_ = 0;
};

}  // namespace crokinole
