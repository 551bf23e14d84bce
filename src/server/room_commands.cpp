#include "src/server/room_commands.hpp"

#include <algorithm>

#include "ai/bot.hpp"
#include "game/json_writer.hpp"
#include "game/record_parts.hpp"
#include "physics/boards.hpp"
#include "rules/placement.hpp"
#include "src/room/protocol/replies.hpp"
#include "src/room/turns.hpp"

namespace crokinole {

namespace {

/// Each shot says for itself whether dice decide it. One that is not made in its seat's way has the
/// usual hand, as the seat's own says nothing of it.
Events events_of_room_shot(const Game& game, const command::Shoot& shoot,
                           const StepContext& context) {
  const Controller& seated = game.shooter();
  const bool own_way = shoot.own.has_value() == seated.technique.traits().own_error;
  return events_of_shot(game, shoot, own_way ? seated : Controller{.hand = kPersonHand},
                        context.draw_seed());
}

struct SeatRules {
  const RoomState& room;
  int holder;
  const request::Play& play;
  const StepContext& context;
  const Game& game = room.game;

  [[nodiscard]] bool playing() const { return room.stage() == RoomStage::playing; }
  [[nodiscard]] bool own_turn() const { return room.holds(holder, game.match().position.player()); }

  Events operator()(const command::Shoot& shoot) const {
    if (play.game.value_or(room.list.game_number) != room.list.game_number ||
        (play.id < game.tree.size() && play.id != kRoot))
      return {};
    require_stage(room, RoomStage::playing);
    if (play.id != game.tree.size() || play.after.value_or(game.cursor) != game.cursor)
      throw Refusal(RefusalKind::wrong_turn, game.tree.size(), game.cursor);
    if (!own_turn()) throw Refusal(RefusalKind::not_your_turn);
    if (room.at_turn_limit(context.limits))
      throw Refusal(RefusalKind::too_long, context.limits.turns);
    if (shoot.own && room.list.plan.house.dice_only()) throw Refusal(RefusalKind::dice_only);
    if (!shoot.own && room.list.plan.house.release && !room.list.plan.house.dice_only())
      throw Refusal(RefusalKind::no_dice);
    try {
      return events_of_room_shot(game, shoot, context);
    } catch (const InputError& error) {
      throw Refusal(RefusalKind::bad_shot, error.message());
    }
  }

  Events operator()(const command::Aim& aim) const {
    return playing() && own_turn() ? events_of(game, aim) : Events();
  }

  Events operator()(const command::GoTo& go_to) const {
    require_stage(room, RoomStage::playing);
    if (!game.setup.terms.take_backs) throw Refusal(RefusalKind::no_take_backs);
    const GameTree& tree = game.tree;
    const bool recent = go_to.node < tree.size() && tree.remembers(go_to.node);
    const std::optional<NodeId> turn =
        recent && game.cursor + 1 == tree.size() ? last_own_turn(game) : std::nullopt;
    if (!turn || tree.parent(*turn) != go_to.node || tree.turn(*turn).by_bot ||
        !room.holds(holder, tree.before(*turn).position.player()))
      throw Refusal(RefusalKind::not_last_shot);
    return events_of(game, go_to);
  }

  Events operator()(const command::MarkAssisted& mark) const {
    if (!game.setup.terms.coaching) throw Refusal(RefusalKind::no_coaching);
    return playing() ? events_of(game, mark) : Events();
  }

  Events operator()(const command::SetController& set) const {
    if (!room.holds(holder, set.player)) throw Refusal(RefusalKind::not_your_seat);
    Controller who = room.list.under_house_rules(set.controller);
    who.name = game.setup.players[set.player].name;
    return playing() ? events_of(game, command::SetController{set.player, who}) : Events();
  }

  Events operator()(const command::Claim& /*claim*/) const {
    require_stage(room, RoomStage::playing);
    if (own_turn()) throw Refusal(RefusalKind::not_their_move);
    require_overdue(room, context);
    const RoomView view = room.view_for(holder, context);
    if (!view.may_claim(room.list.lineup(), view.own[0])) throw Refusal(RefusalKind::not_all_gone);
    return {event::Claimed{room.list.lineup().side[view.own[0]]}};
  }

  /// Of several people on one device, the one to shoot resigns, or else the first.
  Events operator()(const command::Resign& /*resign*/) const {
    if (play.game.value_or(room.list.game_number) != room.list.game_number) return {};
    require_stage(room, RoomStage::playing);
    const Player player = own_turn() ? room.shooter() : room.view_for(holder, context).own[0];
    return {event::Resigned{room.list.lineup().side[player]}};
  }

  Events operator()(const auto& /*other*/) const { throw Refusal(RefusalKind::not_allowed); }
};

void add_turn(RoomChange& change, const event::TurnPlayed& played,
              const RoomConditions& conditions) {
  // To line the shot up, read its ruling and clear the board.
  constexpr Seconds kShowingTime = 3;
  RoomState& room = change.after;
  change.new_turns.push_back(one_line(turn_json(room.game.tree, room.game.cursor)));
  // A person has watched the shots before their own, but a bot does not wait for that.
  const bool waited = !played.turn.by_bot && !played.turn.forfeited();
  const Seconds unwatched =
      room.clock_left - (conditions.now - room.clock_at) - room.list.plan.house.shot_clock;
  room.start_move(conditions.now,
                  (waited ? 0 : std::max(0.0, unwatched)) + played.trace.duration + kShowingTime);
  change.clock_was_set = true;
  if (room.stage() == RoomStage::playing && room.at_turn_limit(conditions.limits))
    change.messages.push_back(write_reply(Refusal(RefusalKind::too_long, conditions.limits.turns)));
  forget_old_turns(room.game);
}

}  // namespace

void forget_old_turns(Game& game) {
  constexpr std::size_t kLeastRemembered = 12;
  GameTree& tree = game.tree;
  if (tree.size() <= kLeastRemembered) return;
  // However often one shot is taken back, the point before it stays.
  const std::optional<NodeId> own =
      game.setup.terms.take_backs ? last_own_turn(game) : std::nullopt;
  tree.forget_before(
      std::min(own ? tree.parent(*own) : game.cursor, tree.size() - kLeastRemembered));
}

bool shots_may_be_slow(const Game& game) {
  constexpr std::size_t kMostUsualDiscs = 24;
  bool named = false;
  for (std::size_t board = 0; board < kBoardNames.size(); ++board)
    named = named || game.setup.material == material_of(static_cast<Board>(board));
  return !named || game.match().position.discs.size() > kMostUsualDiscs;
}

void require_overdue(const RoomState& room, const RoomConditions& conditions) {
  if (room.overdue(conditions)) return;
  throw Refusal(room.list.plan.house.slow() ? RefusalKind::before_deadline : RefusalKind::not_gone);
}

void require_stage(const RoomState& room, RoomStage wanted) {
  const RoomStage stage = room.stage();
  if (stage == wanted) return;
  if (stage == RoomStage::lobby) throw Refusal(RefusalKind::not_started);
  throw Refusal(stage == RoomStage::over ? RefusalKind::over : RefusalKind::playing);
}

Events events_of_request(const RoomState& room, int holder, const request::Play& play,
                         const StepContext& context) {
  return std::visit(SeatRules{room, holder, play, context}, play.command);
}

Events events_of_move(const RoomState& room, const Command& command, const StepContext& context) {
  const auto* shoot = std::get_if<command::Shoot>(&command);
  return shoot != nullptr ? events_of_room_shot(room.game, *shoot, context)
                          : events_of(room.game, command);
}

Events events_of_time_out(const RoomState& room, const StepContext& context) {
  // A disc that does not leave the line is out. With dice, it says nothing of the player's hand.
  const Shot dropped =
      shot_towards(FreeArc(room.game.match().position).nearest_start(0), {0, 0}, legal_speed(0));
  Events events = events_of_room_shot(room.game, {dropped}, context);
  for (Event& event : events) {
    if (auto* played = std::get_if<event::TurnPlayed>(&event)) played->turn.timed_out = true;
  }
  return events;
}

void add_events(RoomChange& change, const Events& events, const RoomConditions& conditions) {
  RoomState& room = change.after;
  for (const Event& event : events) {
    const bool bots_move = !room.game.shooter().is_person();
    apply_event(room.game, event);
    if (std::optional<std::string> message = write_event(event, room.game))
      change.messages.push_back(std::move(*message));
    if (std::holds_alternative<event::SetupChanged>(event)) {
      // A seat's new hand waits to be stored with the next turn, and does not hold a bot up. In a
      // slow game the room will have been let go by then.
      if (room.list.plan.house.slow()) change.must_store = true;
      if (bots_move && room.game.shooter().is_person()) change.unsettles_bot = true;
      continue;
    }
    change.must_store = true;
    if (!std::holds_alternative<event::Assisted>(event)) change.unsettles_bot = true;

    if (const auto* played = std::get_if<event::TurnPlayed>(&event))
      add_turn(change, *played, conditions);
    // Time to watch the count.
    if (const auto* round = std::get_if<event::RoundEnded>(&event))
      room.clock_left += 3 + 0.35 * static_cast<double>(round->counted.discs.size());
    if (std::holds_alternative<event::CursorMoved>(event) || room.game.cut_short()) {
      room.start_move(conditions.now);
      change.clock_was_set = true;
    }
  }
}

}  // namespace crokinole
