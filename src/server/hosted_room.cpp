#include "src/server/hosted_room.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/json_writer.hpp"
#include "game/record_parts.hpp"
#include "src/platform/system.hpp"
#include "src/room/protocol/replies.hpp"
#include "src/room/turns.hpp"
#include "src/server/room_commands.hpp"
#include "src/server/tokens.hpp"
#include "text/text.hpp"

namespace crokinole {

HostedRoom::HostedRoom(ServerContext& server, RoomCode code, const RoomPlan& plan,
                       const Outcome& stored)
    : server_(server), code_(std::move(code)), state_({plan}, Game(plan.setup), server.now) {
  add_step({room_input::Opened{}, stored});
}

HostedRoom::HostedRoom(ServerContext& server, RoomCode code, const StoredRoom& stored)
    : server_(server),
      code_(std::move(code)),
      state_(read_seating_list(stored.state),
             read_record(server.database.game_text(code_, stored.head, stored.turns)), server.now),
      stored_at_(stored.touched) {
  Game& game = state_.game;
  if (game.setup.format != state_.list.plan.setup.format)
    throw InputError("its game is not its own");
  if (!game.claimed) game.claimed = claim_in_seating_list(stored.state, state_.list.lineup());
  forget_old_turns(game);
}

void HostedRoom::receive(const PeerPtr& peer, Request request) {
  const std::string about = type_of(request);
  add_step({room_input::Asked{peer, std::move(request)},
            [peer, about](const std::optional<Refusal>& refusal) {
              if (refusal) peer->send(write_reply(*refusal, about));
            }});
}

void HostedRoom::disconnect(const PeerPtr& peer) {
  add_step({room_input::Disconnected{peer}});
}

void HostedRoom::read_game(std::function<void(std::string)> use, Outcome failed) {
  add_step({std::nullopt, [this, use = std::move(use),
                           failed = std::move(failed)](const std::optional<Refusal>& refusal) {
              if (refusal) return failed(refusal);
              try {
                use(game_text());
              } catch (const Refusal& unread) {
                failed(unread);
              }
            }});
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
    run_step(step);
  }
  stepping_ = false;
}

void HostedRoom::run_step(const Step& step) {
  std::optional<RoomChange> change;
  std::optional<Refusal> refusal;
  try {
    if (!stored_at_ && !(step.input && std::holds_alternative<room_input::Opened>(*step.input)))
      throw Refusal(RefusalKind::not_stored);
    if (step.input)
      change = step_room(state_, *step.input, {conditions(), fresh_seed, fresh_token});
  } catch (const Refusal& refused) {
    refusal = refused;
  } catch (const std::exception& error) {
    server_.log(fmt::format("room {:.3}: {}", code_, printable(error.what())));
    refusal = Refusal(RefusalKind::fault);
  }
  if (change && change->must_store) return store(std::move(*change), step.outcome);
  if (change) return commit(std::move(*change), step.outcome);
  if (step.outcome) step.outcome(refusal);
}

void HostedRoom::store(RoomChange change, const Outcome& outcome) {
  active_at_ = server_.now;
  const RoomState& after = change.after;
  const StoredRoom stored{write_seating_list(after.list), one_line(record_head(after.game)),
                          after.game.tree.size() - 1, server_.now};
  storing_ = std::move(change);
  server_.database.write(
      {code_, stored, std::move(storing_->new_turns),
       [this, outcome, at = stored.touched](const std::optional<std::string>& failure) {
         RoomChange written = std::exchange(storing_, std::nullopt).value();
         if (!failure) {
           stored_at_ = at;
           commit(std::move(written), outcome);
           return run_steps();
         }
         server_.log(fmt::format("room {:.3} was not stored: {}", code_, *failure));
         resting_until_ = server_.now + 2;
         // Nobody loses time by it.
         state_.clock_left = state_.list.plan.house.shot_clock;
         if (outcome)
           outcome(Refusal(RefusalKind::not_stored,
                           msg("the server could not store that: {cause}", *failure)));
         share_view(true);
         run_steps();
       }});
}

void HostedRoom::commit(RoomChange change, const Outcome& outcome) {
  const std::size_t were_present = state_.attendance.present.size();
  state_ = std::move(change.after);
  const std::map<PeerPtr, int>& present = state_.attendance.present;
  if (change.unsettles_bot) thinker_.cancel();
  if (change.replaced) change.replaced->send(write_reply(Refusal(RefusalKind::replaced)));
  for (const PeerPtr& peer : {change.replaced, change.left}) {
    if (peer) peer->close();
  }
  for (const std::string& message : change.messages) {
    for (const auto& [peer, holder] : present) {
      if (peer != change.except) peer->send(message);
    }
  }
  std::optional<Refusal> refusal;
  try {
    send_whole_game(change);
  } catch (const Refusal& unread) {
    refusal = unread;
    if (change.admitted) state_.attendance.present.erase(change.admitted->peer);
  }
  if (outcome) outcome(refusal);
  share_view(change.clock_was_set);

  // A room's age counts from when it empties.
  if (were_present == 0 || !present.empty()) return;
  active_at_ = server_.now;
  if (100 * (server_.now - stored_at_.value()) > static_cast<Seconds>(server_.limits.idle_seconds))
    steps_.push_back({room_input::Touched{}});
}

void HostedRoom::send_whole_game(const RoomChange& change) {
  if (state_.attendance.present.empty() || (!change.new_game && !change.admitted)) return;
  const std::string text = game_text();
  for (const auto& [peer, holder] : state_.attendance.present) {
    if (change.admitted && change.admitted->peer == peer) {
      peer->send(write_joined(text, state_.view_for(holder, conditions()), change.admitted->token));
    } else if (change.new_game) {
      peer->send(write_game(text, state_.view_for(holder, conditions())));
    }
  }
}

void HostedRoom::share_view(bool clock_was_set) {
  RoomView view = state_.view_for(kWatcher, conditions());
  if (view.clock) view.clock = 0;
  if (view == shared_ && !(clock_was_set && view.clock)) return;
  shared_ = std::move(view);
  for (const auto& [peer, holder] : state_.attendance.present)
    peer->send(write_reply(state_.view_for(holder, conditions())));
}

void HostedRoom::tick() {
  constexpr Seconds kLookInterval = 0.2;
  if (storing_ || !stored_at_ || server_.now < resting_until_) return;
  move_bots();
  if (storing_ || server_.now - looked_at_ < kLookInterval) return;
  if (state_.run_clock(server_.now - std::exchange(looked_at_, server_.now), conditions()))
    return add_step({room_input::ClockRanOut{}});
  if (!state_.attendance.present.empty()) share_view(false);
}

void HostedRoom::move_bots() {
  // However many such rooms are made, people's own bots get their turn.
  constexpr std::size_t kMostUnattendedBots = 2;
  if (const std::optional<Thought> thought = thinker_.take())
    return add_step({room_input::Moved{shoot_or_forfeit(thought->decision.shot())}});
  const Position& position = state_.game.match().position;
  const bool person = state_.game.setup.players[position.player()].is_person();
  if (thinker_.busy() || (person && position.discs.size() < kMaxDiscs) ||
      state_.stage() != RoomStage::playing || state_.at_turn_limit(server_.limits))
    return;
  if (!state_.attendance.anyone_playing() && server_.unattended_bots++ >= kMostUnattendedBots)
    return;
  if (must_forfeit(state_.game)) return add_step({room_input::Moved{command::Forfeit{}}});
  if (!person) thinker_.start(bot_request(state_.game));
}

std::string HostedRoom::game_text() const {
  Json head = record_head(state_.game);
  if (state_.stage() != RoomStage::over) head["seed"] = "0";
  try {
    return server_.database.game_text(code_, one_line(head), turns());
  } catch (const InputError& error) {
    server_.log(fmt::format("room {:.3} could not be read: {}", code_, error.what()));
    throw Refusal(RefusalKind::not_read);
  }
}

Seconds HostedRoom::idle_for() const {
  return storing_ || !state_.attendance.present.empty() ? 0 : server_.now - active_at_;
}

}  // namespace crokinole
