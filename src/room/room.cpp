#include "src/room/room.hpp"

#include "src/platform/system.hpp"
#include "src/room/turns.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

void require_host(const Role& role) {
  if (!role.host) throw InputError("only the host may do that");
}

void require_part(const Role& role) {
  if (!role.host && role.players.none()) throw InputError("a watcher may only watch");
}

}  // namespace

Room::MemberId Room::join(const Role& role) {
  handle(members_[++last_member_] = {role}, ask::Welcome{});
  return last_member_;
}

std::optional<RoomEvent> Room::next_event(MemberId member) {
  std::deque<RoomEvent>& unread = members_.at(member).unread;
  if (unread.empty()) return std::nullopt;
  RoomEvent next = std::move(unread.front());
  unread.pop_front();
  return next;
}

void Room::receive(MemberId sender, const RoomRequest& request) {
  Member& member = members_.at(sender);
  try {
    std::visit([&](const auto& each) { this->handle(member, each); }, request);
  } catch (const InputError& error) {
    member.unread.push_back({last_event_, news::Refused{error.what()}});
  }
}

void Room::obey(const Role& role, const RoomRequest& request) {
  Member sender{role};
  std::visit([&](const auto& each) { this->handle(sender, each); }, request);
}

void Room::handle(Member& sender, const ask::Aim& aim) {
  const Position& position = game().match().position;
  if (!sender.role.players[position.player()] || start_fault(position, aim.shot.start) ||
      speed_fault(aim.shot))
    return;
  for (auto& [id, member] : members_) {
    if (&member != &sender) member.unread.push_back({last_event_, news::Aimed{aim.shot}});
  }
}

void Room::handle(Member& sender, const ask::Welcome& /*welcome*/) {
  sender.unread.push_back({last_event_, news::Welcome{game(), sender.role}});
}

void Room::handle(Member& sender, const ask::Shoot& shoot) {
  if (shoot.turn < game().tree.size()) return;
  if (shoot.turn > game().tree.size()) throw InputError("that turn has not come yet");
  const Player player = game().match().position.player();
  if (!sender.role.players[player] || !game().setup.players[player].is_person())
    throw InputError("it is not your turn");
  if (shoot.own.has_value() == (game().setup.players[player].technique.release == Release::dice))
    throw InputError(shoot.own ? msg("this seat shoots with dice")
                               : msg("this seat releases its own shots"));
  apply(command::Shoot{shoot.intended, shoot.own});
}

void Room::handle(Member& sender, const ask::Proceed& proceed) {
  require_part(sender.role);
  const auto& [standing, position] = game().match();
  if (proceed.cursor != game().cursor || standing.over || thinker_.busy()) return;
  const bool person = game().setup.players[position.player()].is_person();
  const FreeArc arc(position);
  if (person ? arc.full() : arc.blocked()) return apply(command::Forfeit{});
  if (!person) start_thinking();
}

void Room::handle(Member& sender, const command::GoTo& go_to) {
  require_host(sender.role);
  const bool moves = go_to.node != game().cursor;
  apply(go_to);
  // Even with no move, play starts afresh from here.
  if (!moves) announce(event::CursorMoved{go_to.node});
  thinker_.cancel();
}

void Room::handle(Member& sender, const command::SetController& set) {
  require_host(sender.role);
  if (set.player >= game().match().position.lineup().players)
    throw InputError("there is no such player");
  if (game().setup.players[set.player] == set.controller) return;
  apply(set);
  announce_tuning();
}

void Room::handle(Member& sender, const command::SetMaterial& set) {
  require_host(sender.role);
  if (set.material == game().setup.material) return;
  apply(set);
  announce_tuning();
}

void Room::handle(Member& sender, const command::MarkAssisted& mark) {
  require_part(sender.role);
  apply(mark);
}

void Room::handle(Member& sender, const command::MakeFriendly& make) {
  require_host(sender.role);
  apply(make);
  announce(make);
}

void Room::handle(Member& sender, const SearchTuning& search) {
  require_host(sender.role);
  if (search == game().setup.search) return;
  apply(search);
  announce_tuning();
}

void Room::start_thinking() {
  const Controller& who = game().setup.players[game().match().position.player()];
  Thinking thinking = bot_of(who).thinking;
  thinking.depth = game().setup.search.depth.value_or(thinking.depth);
  thinking.craft = game().setup.search.craft.value_or(thinking.craft);
  thinker_.start(think_request(game(), thinking, session_.seed_for(Purpose::bot)));
}

void Room::update() {
  if (std::optional<Thought> thought = thinker_.take()) {
    const Command command = shoot_or_forfeit(thought->decision.shot());
    apply(command, std::move(thought));
  }
}

void Room::apply(const Command& command, std::optional<Thought> thought) {
  const bool was_assisted = game().assisted;
  const auto* shot = std::get_if<command::Shoot>(&command);
  Events events = shot != nullptr && dice_ == Dice::fresh ? session_.shoot(*shot, fresh_seed())
                                                          : session_.apply(command);
  // First, so that whoever counts a game that has ended knows it.
  if (game().assisted && !was_assisted) announce(news::Assisted{});
  for (Event& each : events) {
    if (auto* played = std::get_if<event::TurnPlayed>(&each)) {
      for (const News& what :
           news_of_turn(game(), std::move(played->trace), std::exchange(thought, {})))
        announce(what);
    }
    if (const auto* moved = std::get_if<event::CursorMoved>(&each)) announce(*moved);
  }
}

void Room::announce_tuning() {
  const GameSetup& setup = game().setup;
  announce(news::Tuned{setup.players, setup.material, setup.table_tuned, setup.search});
  // A shot that is being chosen must suit the new table, and the seat may have changed hands.
  if (!thinker_.busy()) return;
  thinker_.cancel();
  if (!game().setup.players[game().match().position.player()].is_person()) start_thinking();
}

void Room::announce(const News& what) {
  ++last_event_;
  for (auto& [id, member] : members_) member.unread.push_back({last_event_, what});
}

}  // namespace crokinole
