#include "src/server/hosted_room.hpp"

#include <utility>

#include "src/platform/system.hpp"
#include "src/room/protocol/replies.hpp"
#include "src/room/turns.hpp"
#include "src/server/room_commands.hpp"
#include "src/server/room_record.hpp"
#include "src/server/tokens.hpp"

namespace crokinole {

namespace {

RoomState state_before_play(const SeatingList& list, Seconds now) {
  return {list, Game(list.plan.setup), now};
}

template <typename Kind>
const request::Play* play_of(const Request& request) {
  const auto* play = std::get_if<request::Play>(&request);
  return play != nullptr && std::holds_alternative<Kind>(play->command) ? play : nullptr;
}

}  // namespace

template <typename Result>
void HostedRoom::work_aside(std::function<Result()> work,
                            std::function<void(std::future<Result>)> use) {
  const auto task = std::make_shared<std::packaged_task<Result()>>(std::move(work));
  const auto result = std::make_shared<std::future<Result>>(task->get_future());
  aside_ = true;
  server_.referee.post([task] { (*task)(); },
                       [this, result, use = std::move(use)] {
                         aside_ = false;
                         use(std::move(*result));
                         run_steps();
                       });
}

HostedRoom::HostedRoom(ServerContext& server, RoomCode code, std::string maker,
                       const RoomPlan& plan, const Outcome& stored)
    : server_(server),
      code_(std::move(code)),
      maker_(std::move(maker)),
      lease_(fresh_seed()),
      state_(state_before_play({plan}, server.now)) {
  add_step({room_input::Opened{}, stored});
}

HostedRoom::HostedRoom(ServerContext& server, const StoredRoom& stored)
    : server_(server),
      code_(stored.code),
      lease_(stored.lease),
      state_(state_before_play(server.list_of(stored), server.now)),
      idle_from_(stored.idle_from) {
  constexpr std::size_t kMostTurnsReadAtOnce = 100;
  const auto load = [list = state_.list,
                     game = server.database.reader().game_text(code_, stored.game),
                     now = server.now] { return load_room(list, game, now); };
  reading_ = stored.game.turns > kMostTurnsReadAtOnce;
  if (!reading_) {
    state_ = load();
    return;
  }
  work_aside<RoomState>(load, [this](std::future<RoomState> loaded) {
    try {
      state_ = server_.read(code_, [&](RoomTables& /*tables*/) { return loaded.get(); });
      reading_ = false;
    } catch (const Refusal& unread) {
      ended_by_ = unread;
    }
  });
}

StepContext HostedRoom::step_context() const {
  return {conditions(), fresh_seed, fresh_token};
}

int HostedRoom::holder_of(const PeerPtr& peer) const {
  const auto found = state_.attendance.connected.find(peer);
  return found == state_.attendance.connected.end() ? kWatcher : found->second;
}

void HostedRoom::receive(const PeerPtr& peer, Request request) {
  // Pings and aims are most of the traffic, and change nothing that is stored, so they take no
  // step.
  const int holder = holder_of(peer);
  if (holder != kWatcher) note_sign_of_life(holder);
  if (holder != kWatcher && state_.has_stand_in(holder)) add_step({room_input::Woke{holder}});
  if (std::holds_alternative<request::Ping>(request)) return;
  if (const request::Play* aim = play_of<command::Aim>(request);
      aim != nullptr && holder != kWatcher)
    return pass_on_aim(peer, *aim);

  const std::string about = type_of(request);
  add_step({room_input::Asked{peer, std::move(request)},
            [this, peer, about](const std::optional<Refusal>& refusal) {
              // Unrefused, a client sends its shot again once it has found the room.
              const bool moved = ended() && idle_from_ && !reading_;
              if (refusal && !moved) server_.refuse(peer, code_, *refusal, about);
              if (ended()) peer->close();
            }});
}

void HostedRoom::note_sign_of_life(int holder) {
  state_.note_sign_of_life(holder, conditions());
  if (storing_) storing_->after.note_sign_of_life(holder, conditions());
}

void HostedRoom::pass_on_aim(const PeerPtr& from, const request::Play& aim) {
  // A player who has been quiet for longer gets no aims. A frozen page has no use for them, and a
  // game that pings only when it hears nothing, as 2.0's does, then speaks before it is away.
  constexpr Seconds kLongestPause = 2.4;
  for (const Event& aimed : events_of_request(state_, holder_of(from), aim, step_context())) {
    const std::string message = write_event(aimed, state_.game).value();
    for (const auto& [peer, holder] : state_.attendance.connected) {
      if (peer != from &&
          (holder == kWatcher || state_.attendance.silent_for(holder, server_.now) < kLongestPause))
        peer->send(message);
    }
  }
}

void HostedRoom::disconnect(const PeerPtr& peer, bool on_purpose) {
  // Two steps, as only the first can fail to be stored.
  if (on_purpose) add_step({room_input::SaidGoodbye{peer}});
  add_step({room_input::Disconnected{peer}});
}

void HostedRoom::give_up() {
  if (!ended_by_) ended_by_ = Refusal(RefusalKind::not_stored);
  thinker_.cancel();
  for (const auto& [peer, holder] : std::exchange(state_.attendance.connected, {})) peer->close();
}

void HostedRoom::add_step(Step step) {
  steps_.push_back(std::move(step));
  run_steps();
}

void HostedRoom::run_steps() {
  if (std::exchange(stepping_, true)) return;
  while (!busy() && !steps_.empty()) {
    const Step step = std::move(steps_.front());
    steps_.pop_front();
    run_step(step);
  }
  stepping_ = false;
}

void HostedRoom::run_step(const Step& step) {
  std::function<Events()> ruling = slow_ruling(step.input);
  if (!ruling) return apply([&] { return step.input; }, step.outcome);
  work_aside<Events>(std::move(ruling), [this, outcome = step.outcome](std::future<Events> ruled) {
    apply([&] { return room_input::Ruled{ruled.get()}; }, outcome);
  });
}

std::function<Events()> HostedRoom::slow_ruling(const RoomInput& input) const {
  if (ended() || !shots_may_be_slow(state_.game)) return {};
  RoomState room = state_;
  room.attendance = {};
  if (const auto* moved = std::get_if<room_input::Moved>(&input))
    return [room, moved = *moved, context = step_context()] {
      return events_of_move(room, moved.command, context);
    };
  const auto* asked = std::get_if<room_input::Asked>(&input);
  const request::Play* shot = asked != nullptr ? play_of<command::Shoot>(asked->request) : nullptr;
  if (shot == nullptr || holder_of(asked->peer) == kWatcher) return {};
  return [room, holder = holder_of(asked->peer), play = *shot, context = step_context()] {
    return events_of_request(room, holder, play, context);
  };
}

void HostedRoom::apply(const std::function<RoomInput()>& input, const Outcome& outcome) {
  std::optional<RoomChange> change;
  std::optional<Refusal> refusal = ended_by_;
  try {
    if (!refusal) change = step_room(state_, input(), step_context());
  } catch (const Refusal& refused) {
    refusal = refused;
  } catch (const std::exception& error) {
    server_.log_fault("a fault", code_, error.what());
    refusal = Refusal(RefusalKind::fault);
  }
  if (change && change->must_store) return store(std::move(*change), outcome);
  if (change) return commit(std::move(*change), outcome);
  if (outcome) outcome(refusal);
}

void HostedRoom::store(RoomChange change, const Outcome& outcome) {
  active_at_ = server_.now;
  StoredRoom record = record_of(change.after, server_.now);
  record.code = code_;
  record.lease = lease_;
  record.maker = maker_;
  const auto accepted = std::make_shared<bool>();
  const auto work = [accepted, record, is_new = !idle_from_,
                     turns = std::move(change.new_turns)](RoomTables& tables) {
    *accepted = is_new ? tables.insert(record) : tables.update(record, turns);
  };
  storing_ = std::move(change);
  server_.write(code_, {work, [this, outcome, accepted,
                               from = record.idle_from](const Database::Failure& failure) {
                          if (!failure && *accepted) idle_from_ = from;
                          finish_storing(failure, *accepted, outcome);
                          run_steps();
                        }});
}

void HostedRoom::finish_storing(const Database::Failure& failure, bool accepted,
                                const Outcome& outcome) {
  RoomChange written = std::exchange(storing_, std::nullopt).value();
  if (!failure && accepted && !ended()) return commit(std::move(written), outcome);
  // The cause may name the database's address, so it is only logged.
  const Refusal refusal(failure ? RefusalKind::not_stored : RefusalKind::taken);
  if (!failure || !idle_from_) give_up();
  resting_until_ = server_.now + 2;
  // Nobody loses time by it.
  state_.clock_left = state_.list.plan.house.shot_clock;
  state_.clock_at = server_.now;
  if (outcome) outcome(refusal);
  share_view(true);
}

void HostedRoom::commit(RoomChange change, const Outcome& outcome) {
  const bool was_attended = !state_.attendance.connected.empty();
  state_ = std::move(change.after);
  const std::map<PeerPtr, int>& connected = state_.attendance.connected;
  if (change.unsettles_bot || !state_.bots_may_play(server_.limits)) thinker_.cancel();
  if (change.replaced) change.replaced->send(write_reply(Refusal(RefusalKind::replaced)));
  for (const PeerPtr& peer : {change.replaced, change.left}) {
    if (peer) peer->close();
  }
  for (const std::string& message : change.messages) {
    for (const auto& [peer, holder] : connected) peer->send(message);
  }
  std::optional<Refusal> refusal;
  try {
    send_whole_game(change);
  } catch (const Refusal& unread) {
    refusal = unread;
  }
  if (outcome) outcome(refusal);
  // Those who lack the game come back for it.
  if (refusal) return give_up();
  share_view(change.clock_was_set);

  // A room's age counts from when it empties.
  if (!was_attended || !connected.empty()) return;
  active_at_ = server_.now;
  if (looks_older_by(0.01)) add_step({room_input::Touched{}});
}

void HostedRoom::send_whole_game(const RoomChange& change) {
  if (state_.attendance.connected.empty() || (!change.new_game && !change.admitted)) return;
  const std::string text = server_.read(
      code_, [&](RoomTables& tables) { return tables.game_text(code_, public_game(state_)); });
  for (const auto& [peer, holder] : state_.attendance.connected) {
    if (change.new_game && (!change.admitted || change.admitted->peer != peer))
      peer->send(write_game(text, state_.view_for(holder, conditions())));
  }
  if (!change.admitted) return;
  const PeerPtr& peer = change.admitted->peer;
  if (const std::optional<int> missed = change.admitted->missed_game) {
    server_.read(code_, [&](RoomTables& tables) {
      if (const std::optional<StoredGame> past = tables.read_game(code_, *missed))
        peer->send(write_past(*missed, tables.game_text(code_, *past)));
    });
  }
  peer->send(
      write_joined(text, state_.view_for(holder_of(peer), conditions()), change.admitted->token));
  if (state_.stage() == RoomStage::playing && state_.at_turn_limit(server_.limits))
    server_.refuse(peer, code_, Refusal(RefusalKind::too_long, server_.limits.turns));
}

void HostedRoom::share_view(bool clock_was_set) {
  RoomView view = state_.view_for(kWatcher, conditions());
  if (view.clock) view.clock = 0;
  if (view == shared_ && !(clock_was_set && view.clock)) return;
  shared_ = std::move(view);
  for (const auto& [peer, holder] : state_.attendance.connected)
    peer->send(write_reply(state_.view_for(holder, conditions())));
}

void HostedRoom::tick() {
  constexpr Seconds kLookInterval = 0.2;
  if (busy() || ended()) return;
  if (const std::optional<Thought> thought = thinker_.take())
    return add_step({room_input::Moved{shoot_or_forfeit(thought->decision.shot())}});
  if (state_.attendance.connected.empty() ||
      server_.now < std::max(resting_until_, looked_at_ + kLookInterval))
    return;
  looked_at_ = server_.now;
  if (state_.out_of_time(conditions())) return add_step({room_input::ClockRanOut{}});
  if (state_.held_in_vain(conditions())) return add_step({room_input::HoldLapsed{}});
  // Another server must not take it for an empty one.
  if (looks_older_by(0.5)) return add_step({room_input::Touched{}});
  share_view(false);
}

bool HostedRoom::waits_for_bot() const {
  const bool needs_nobody =
      !state_.game.shooter().is_person() || state_.game.match().position.discs.size() == kMaxDiscs;
  return needs_nobody && !busy() && !ended() && !thinker_.busy() && server_.now >= resting_until_ &&
         state_.bots_may_play(server_.limits);
}

void HostedRoom::start_bot() {
  if (must_forfeit(state_.game)) return add_step({room_input::Moved{command::Forfeit{}}});
  thinker_.start(bot_request(state_.game));
}

bool HostedRoom::looks_older_by(double share) const {
  return idle_from(state_, server_.now) - idle_from_.value() >
         share * static_cast<Seconds>(server_.limits.unused_seconds());
}

Seconds HostedRoom::idle_for() const {
  return busy() || thinker_.busy() || !state_.attendance.connected.empty()
             ? 0
             : server_.now - active_at_;
}

}  // namespace crokinole
