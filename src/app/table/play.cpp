#include "src/app/table/play.hpp"

#include "src/coach/situations.hpp"

namespace crokinole {

Play::Play(Game game, bool single_shot)
    : shown(game.match()), session_(std::move(game)), single_shot_(single_shot) {
  const bool browsing = this->game().tree.next(this->game().cursor).has_value();
  enter(browsing && !this->game().setup.players[shown.position.player()].is_person()
            ? resting_phase()
            : next_turn());
}

Situation Play::situation() const {
  return situation_at(game(), game().cursor);
}

std::optional<Player> Play::shooter() const {
  if (shown.position.round_over()) return std::nullopt;
  return shown.position.player();
}

void Play::turn_board(Context& context) {
  const GameSetup& setup = game().setup;
  std::optional<Player> facing = only_person(setup);
  if (!facing && context.settings.turn_board && phase() == Phase::Kind::aiming) facing = shooter();
  // Between people's turns it stays where it is.
  const Radians quarter = kPi / 2;
  const Radians resting =
      context.settings.turn_board ? std::round(view.turn / quarter) * quarter : 0;
  const Radians wanted =
      facing ? quarter * static_cast<double>(index_of(shown.position.lineup().seat[*facing]))
             : resting;
  const Radians to_go = wrapped(wanted - view.turn);
  if (!std::exchange(placed_, true) || context.settings.reduced_motion || std::abs(to_go) < 0.003) {
    view.turn = wanted;
    return;
  }
  view.turn += to_go * (1 - std::exp(-11 * context.elapsed));
  context.moving = true;
}

void Play::draw_board(Context& context, Rect room) {
  turn_board(context);
  view = BoardView::inside(room, view.turn);
  context.painter.backdrop(view);
}

void Play::run_phase(Context& context) {
  aiming.reset();
  hints.clear();
  if (PhasePtr next = phase_->frame(*this, context)) {
    enter(std::move(next));
    context.moving = true;
  }
  step = 0;
}

PhasePtr Play::take_turn(const std::optional<Shot>& shot) {
  advisor.cancel();
  advice.clear();
  if (shot) last_shots[game().match().position.player()] = shot;
  const Events events = session_.apply(shoot_or_forfeit(shot));
  ++revision_;
  return watching_phase(*this, std::get<event::TurnPlayed>(events.front()));
}

PhasePtr Play::next_turn() {
  shown = game().match();
  if (shown.standing.over || (single_shot_ && game().cursor != kRoot)) return resting_phase();
  if (FreeArc(shown.position).blocked()) return take_turn(std::nullopt);
  return game().setup.players[shown.position.player()].is_person() ? aiming_phase(*this)
                                                                   : bot_turn_phase(*this);
}

void Play::tune(const Command& command) {
  session_.apply(command);
  ++revision_;
}

void Play::go_to(NodeId node) {
  thinker.cancel();
  advisor.cancel();
  advice.clear();
  announcement.reset();
  offered.reset();
  tune(command::GoTo{node});
  shown = game().match();
  const bool can_aim = game().setup.players[shown.position.player()].is_person() &&
                       !FreeArc(shown.position).blocked();
  enter(can_aim ? next_turn() : resting_phase());
}

void Play::play_on() {
  if (phase() == Phase::Kind::resting) enter(next_turn());
}

void Play::rest_with(Vec2 start) {
  enter(resting_phase(start));
}

std::optional<NodeId> Play::last_own_turn() const {
  const GameTree& tree = game().tree;
  for (NodeId node = game().cursor; node != kRoot; node = tree.parent(node)) {
    if (game().setup.players[tree.before(node).position.player()].is_person() &&
        !tree.turn(node).forfeited())
      return node;
  }
  return std::nullopt;
}

void Play::undo(bool same_aim) {
  const std::optional<NodeId> turn = last_own_turn();
  if (!turn) return;
  if (same_aim) return retry(*turn);
  go_to(game().tree.parent(*turn));
}

void Play::retry(NodeId turn) {
  go_to(game().tree.parent(turn));
  if (phase() == Phase::Kind::aiming && !game().tree.turn(turn).forfeited())
    offered = last_shots[shown.position.player()] = game().tree.turn(turn).intended;
}

bool skips(const Context& context) {
  const Input& input = context.input;
  const bool clicked =
      input.has(PointerEvent::Kind::press) && !context.widgets.covers(input.pointer);
  return clicked || input.pressed(Action::skip) ||
         (input.pressed(Action::cancel) && input.device == Device::gamepad);
}

}  // namespace crokinole
