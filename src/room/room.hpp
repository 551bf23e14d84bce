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

  /// One roll of seeded dice gives the seed away, and with it every later roll. So a server's are
  /// `fresh`, each from the system's own source of chance.
  enum class Dice : std::uint8_t { seeded, fresh };

  Room(Game game, Jobs& jobs, Dice dice = Dice::seeded)
      : session_(std::move(game)), dice_(dice), thinker_(jobs) {}

  /// The member's first event is a welcome.
  MemberId join(const Role& role);
  void leave(MemberId member) { members_.erase(member); }

  void receive(MemberId sender, const RoomRequest& request);
  /// Plays a bot's shot, once it has been chosen.
  void update();
  std::optional<RoomEvent> next_event(MemberId member);

  // The rest is for a server, which keeps its own list of who is there.
  /// As `receive`, from someone with this role. Throws InputError in place of a refusal.
  void obey(const Role& role, const RoomRequest& request);
  /// See GameTree::forget_before.
  void forget_before(NodeId node) { session_.forget_before(node); }
  [[nodiscard]] const Game& game() const { return session_.game(); }
  [[nodiscard]] bool thinking() const { return thinker_.busy(); }

 private:
  struct Member {
    Role role;
    std::deque<RoomEvent> unread;
  };

  // Each throws InputError, and changes nothing, if the sender may not ask for this now.
  void handle(Member& sender, const ask::Shoot& shoot);
  void handle(Member& sender, const ask::Proceed& proceed);
  void handle(Member& sender, const ask::Aim& aim);
  void handle(Member& sender, const ask::Welcome& welcome);
  void handle(Member& sender, const command::GoTo& go_to);
  void handle(Member& sender, const command::SetController& set);
  void handle(Member& sender, const command::SetMaterial& set);
  void handle(Member& sender, const command::MarkAssisted& mark);
  void handle(Member& sender, const command::MakeFriendly& make);
  void handle(Member& sender, const SearchTuning& search);

  void start_thinking();
  void apply(const Command& command, std::optional<Thought> thought = {});
  void announce_tuning();
  void announce(const News& what);

  Session session_;
  Dice dice_;
  Job<ThinkRequest> thinker_;
  std::map<MemberId, Member> members_;
  MemberId last_member_ = 0;
  std::size_t last_event_ = 0;
};

}  // namespace crokinole
