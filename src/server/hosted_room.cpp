#include "src/server/hosted_room.hpp"

#include <fmt/format.h>
#include "game/record_parts.hpp"
#include "src/platform/system.hpp"
#include "src/server/tokens.hpp"
#include "text/text.hpp"

namespace crokinole {

HostedRoom::HostedRoom(ServerContext& server, RoomCode code, const RoomPlan& plan,
                       const Outcome& stored)
    : server_(server), code_(std::move(code)), list_{plan} {
  add_step({[this] { begin_game(list_.setup()); }, stored});
}

HostedRoom::HostedRoom(ServerContext& server, RoomCode code, const StoredRoom& stored)
    : server_(server),
      code_(std::move(code)),
      list_(read_seating_list(stored.state)),
      touched_at_(stored.touched) {
  Game whole = read_record(server.database.game_text(code_, stored.head, stored.turns));
  if (whole.setup.format != list_.plan.setup.format) throw InputError("its game is not its own");
  open_table(std::move(whole));
  end_step({}, std::nullopt);
}

void HostedRoom::open_table(Game game) {
  game.setup.terms = list_.plan.house.terms();
  room_ = std::make_unique<Room>(std::move(game), server_.jobs, Room::Dice::fresh);
  listener_ = room_->join({});
  room_->next_event(listener_);
  clock_left_ = list_.plan.house.shot_clock;
  clock_was_set_ = true;
}

void HostedRoom::begin_game(GameSetup setup) {
  setup.seed = fresh_seed();
  open_table(Game(setup));
  changed_ = true;
  once_stored_.emplace_back([this] {
    if (present_.empty()) return;
    const std::string text = game_text();
    for (const auto& [peer, holder] : present_) peer->send(write_game(text, view_for(holder)));
  });
}

void HostedRoom::receive(const PeerPtr& peer, Request request) {
  const std::string about(type_of(request));
  add_step({[this, peer, request = std::move(request)] { obey(peer, request); },
            [peer, about](const std::optional<Refusal>& refusal) {
              if (refusal)
                peer->send(write_reply(reply::Error{refusal->code(), refusal->what(), about}));
            }});
}

void HostedRoom::disconnect(const PeerPtr& peer) {
  add_step({[this, peer] {
    const auto gone = present_.extract(peer);
    if (!gone) return;
    left_at_[gone.mapped()] = active_at_ = server_.now;
    // A room's age counts from when it empties.
    changed_ = present_.empty() && 100 * (server_.now - touched_at_) >
                                       static_cast<Seconds>(server_.limits.idle_seconds);
  }});
}

void HostedRoom::read_game(std::function<void(std::string)> use, Outcome failed) {
  add_step({[this, use = std::move(use)] { use(game_text()); }, std::move(failed)});
}

void HostedRoom::add_step(Step step) {
  steps_.push_back(std::move(step));
  run_steps();
}

void HostedRoom::run_steps() {
  if (std::exchange(stepping_, true)) return;
  while (!storing_ && !steps_.empty()) {
    const Step step = std::move(steps_.front());
    steps_.pop_front();
    std::optional<Refusal> refusal;
    try {
      if (room_ && !stored_) throw Refusal("storage", "the server could not store the room");
      step.action();
      follow_table();
    } catch (const Refusal& refused) {
      refusal = refused;
    } catch (const std::exception& error) {
      server_.log(fmt::format("room {:.3}: {}", code_, printable(error.what())));
      refusal = Refusal("storage", "the server has met a fault of its own");
    }
    if (changed_ && !refusal) {
      store(step.outcome);
    } else {
      end_step(step.outcome, refusal);
    }
  }
  stepping_ = false;
}

void HostedRoom::store(const Outcome& outcome) {
  storing_ = true;
  touched_at_ = active_at_ = server_.now;
  server_.database.write(
      {code_,
       StoredRoom{write_seating_list(list_), one_line(record_head(game())), turns(), touched_at_},
       std::exchange(new_turns_, {}), [this, outcome](const std::optional<std::string>& failure) {
         storing_ = false;
         std::optional<Refusal> refusal;
         if (failure) {
           server_.log(fmt::format("room {:.3} was not stored: {}", code_, *failure));
           refusal = Refusal("storage", "the server could not store that: " + *failure);
           resting_until_ = server_.now + 2;
         }
         end_step(outcome, refusal);
         run_steps();
       }});
}

void HostedRoom::end_step(const Outcome& outcome, const std::optional<Refusal>& refusal) {
  const bool changed = std::exchange(changed_, false);
  const std::vector<std::function<void()>> telling = std::exchange(once_stored_, {});
  new_turns_.clear();
  timed_out_ = false;
  std::optional<Refusal> result = refusal;
  while (refusal && room_ && room_->next_event(listener_)) {
  }
  if (refusal && changed && stored_) {
    list_ = stored_->list;
    open_table(stored_->game);
  }
  if (!refusal && (changed || !stored_)) {
    if (const std::size_t size = game().tree.size(); size > kRememberedTurns)
      room_->forget_before(std::min(game().cursor, size - kRememberedTurns));
    stored_ = {list_, game()};
  }
  try {
    for (const std::function<void()>& tell : refusal ? decltype(telling)() : telling) tell();
  } catch (const InputError& error) {
    server_.log(fmt::format("room {:.3} could not be read: {}", code_, error.what()));
    result = Refusal("storage", "the server could not read the game");
  }
  if (outcome) outcome(result);
  if (room_) share_view();
}

void HostedRoom::follow_table() {
  while (const std::optional<RoomEvent> event = room_->next_event(listener_)) {
    if (const auto* played = event->as<news::TurnPlayed>()) follow_turn(played->trace);
    if (const auto* round = event->as<news::RoundEnded>())
      clock_left_ += 3 + 0.35 * static_cast<double>(round->counted.discs.size());
    if (const auto* moved = event->as<event::CursorMoved>()) {
      tell_all(write_reply(reply::Moved{moved->node}));
      clock_left_ = list_.plan.house.shot_clock;
      changed_ = clock_was_set_ = true;
    }
    changed_ = changed_ || event->as<news::Assisted>() != nullptr;
  }
}

void HostedRoom::follow_turn(const Trace& trace) {
  // To line the shot up, read its ruling and clear the board.
  constexpr Seconds kShowingTime = 3;
  const bool over = game().match().standing.over;
  new_turns_.push_back(one_line(turn_json(game().tree, game().cursor)));
  tell_all(write_turn(new_turns_.back(), trace, timed_out_,
                      over ? std::optional(game().setup.seed) : std::nullopt));
  clock_left_ =
      std::max<Seconds>(clock_left_, list_.plan.house.shot_clock) + trace.duration + kShowingTime;
  changed_ = clock_was_set_ = true;
}

void HostedRoom::tell_all(std::string message, const PeerPtr& except) {
  once_stored_.emplace_back([this, except, message = std::move(message)] {
    for (const auto& [peer, holder] : present_) {
      if (peer != except) peer->send(message);
    }
  });
}

void HostedRoom::tick() {
  constexpr Seconds kLookInterval = 0.2;
  if (storing_ || !stored_ || server_.now < resting_until_) return;
  move_bots();
  if (storing_ || server_.now - looked_at_ < kLookInterval) return;
  run_clock(server_.now - std::exchange(looked_at_, server_.now));
  if (!storing_ && !present_.empty()) share_view();
}

void HostedRoom::move_bots() {
  // However many such rooms are made, people's own bots get their turn.
  constexpr std::size_t kMostUnattendedBots = 2;
  if (room_->thinking()) return add_step({[this] { room_->update(); }});
  const Position& position = game().match().position;
  const bool person = game().setup.players[position.player()].is_person();
  if ((person && position.discs.size() < kMaxDiscs) || stage() != RoomStage::playing ||
      game().tree.size() > server_.limits.turns)
    return;
  if (!anyone_playing() && server_.unattended_bots++ >= kMostUnattendedBots) return;
  add_step({[this] { room_->obey(kServer, ask::Proceed{game().cursor}); }});
}

bool HostedRoom::clock_runs() const {
  return list_.plan.house.shot_clock > 0 && stage() == RoomStage::playing &&
         game().tree.size() <= server_.limits.turns &&
         presence_of(game().match().position.player()) == Presence::here;
}

void HostedRoom::run_clock(Seconds elapsed) {
  // For a shot that was let go in time, and is on its way.
  constexpr Seconds kLeeway = 1;
  if (!clock_runs()) {
    clock_left_ = std::max(clock_left_ - elapsed,
                           std::min<Seconds>(clock_left_, list_.plan.house.shot_clock));
    return;
  }
  if ((clock_left_ -= elapsed) > -kLeeway) return;
  add_step({[this] {
    // A disc that does not leave the line is out.
    const Shot dropped =
        shot_towards(FreeArc(game().match().position).nearest_start(0), {0, 0}, legal_speed(0));
    const Player player = game().match().position.player();
    const Controller who = game().setup.players[player];
    timed_out_ = true;
    // With dice, so that it says nothing of the player's own hand.
    play(dropped, std::nullopt);
    room_->obey(kServer, command::SetController{player, who});
  }});
}

RoomStage HostedRoom::stage() const {
  if (list_.free_seat()) return RoomStage::lobby;
  return list_.claimed || game().match().standing.over ? RoomStage::over : RoomStage::playing;
}

Role HostedRoom::role_of(int holder) const {
  Role role;
  for (const SeatHolder& each : list_.holders) {
    for (const Player player : each.seats) role.players[player] = each.id == holder;
  }
  return role;
}

Presence HostedRoom::presence_of(Player player) const {
  if (!game().setup.players[player].is_person()) return Presence::bot;
  const SeatHolder* holder = list_.holder_of(player);
  if (holder == nullptr) return Presence::free;
  if (std::ranges::any_of(present_, [&](const auto& each) { return each.second == holder->id; }))
    return Presence::here;
  const auto left = left_at_.find(holder->id);
  const Seconds absent = server_.now - (left != left_at_.end() ? left->second : opened_at_);
  return absent < static_cast<Seconds>(server_.limits.grace_seconds) ? Presence::away
                                                                     : Presence::gone;
}

bool HostedRoom::anyone_playing() const {
  return std::ranges::any_of(present_, [](const auto& each) { return each.second != 0; });
}

RoomView HostedRoom::view_for(int holder) const {
  RoomView view{.game_number = list_.game_number,
                .stage = stage(),
                .house = list_.plan.house,
                .assisted = game().assisted,
                .claimed = list_.claimed,
                .hosting = !list_.holders.empty() && list_.holders[0].id == holder};
  for (Player player = 0; player < list_.lineup().players; ++player) {
    const SeatHolder* held = list_.holder_of(player);
    view.seats.push_back({game().setup.players[player], presence_of(player),
                          held != nullptr && held->wants_rematch});
    if (held != nullptr && held->id == holder) view.own = held->seats;
  }
  for (const auto& [peer, each] : present_) view.watchers += each == 0 ? 1 : 0;
  if (clock_runs()) view.clock = std::max(0.0, clock_left_);
  return view;
}

void HostedRoom::share_view() {
  RoomView view = view_for(0);
  if (view.clock) view.clock = 0;
  const bool new_clock = std::exchange(clock_was_set_, false) && view.clock;
  if (view == shared_ && !new_clock) return;
  shared_ = std::move(view);
  for (const auto& [peer, holder] : present_) peer->send(write_reply(view_for(holder)));
}

std::string HostedRoom::game_text() const {
  Json head = record_head(game());
  if (stage() != RoomStage::over) head["seed"] = "0";
  return server_.database.game_text(code_, one_line(head), turns());
}

bool HostedRoom::knows(const std::string& token) const {
  return !token.empty() &&
         std::ranges::count(list_.holders, hash_of_token(token), &SeatHolder::token_hash) > 0;
}

Seconds HostedRoom::idle_for() const {
  return storing_ || !present_.empty() ? 0 : server_.now - active_at_;
}

}  // namespace crokinole
