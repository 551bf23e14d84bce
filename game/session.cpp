#include "game/session.hpp"

#include "game/value_reader.hpp"
#include "physics/table.hpp"
#include "rules/placement.hpp"
#include "text/input_error.hpp"

namespace crokinole {

Events Session::apply(const Command& command) {
  return std::visit([this](const auto& each) { return run(each); }, command);
}

Seed Session::seed_for(Purpose purpose) const {
  return Random::derive(game_.setup.seed, game_.tree.size(), purpose);
}

void Session::require_shooter() const {
  if (game_.match().standing.over) throw InputError("the game is over");
  if (const auto fault = shooter_fault(game_.match().position)) throw InputError(*fault);
}

void Session::take_help() {
  if (game_.contested()) throw InputError("this game's terms allow no help or tuning");
  // Nothing can help to win a game that is over.
  game_.assisted = game_.assisted || !game_.decided();
}

Events Session::shoot(const command::Shoot& shoot, Seed dice) {
  require_shooter();
  const Position& position = game_.match().position;
  if (position.discs.size() == kMaxDiscs) throw InputError("the board is full");
  if (const auto fault = start_fault(position, shoot.intended.start)) throw InputError(*fault);
  if (const auto fault = speed_fault(shoot.intended)) throw InputError(*fault);

  const Controller& who = game_.setup.players[position.player()];
  Turn turn{.intended = shoot.intended,
            .hand = who.hand,
            .material = game_.setup.material,
            .samples = who.samples,
            .by_bot = !who.is_person() && game_.setup.terms.kind == GameKind::online};
  if (shoot.own) {
    if (shoot.own->how == Release::dice) throw InputError("only the session rolls dice");
    if (shoot.own->executed.start != shoot.intended.start)
      throw InputError("a release cannot move the start");
    if (const auto fault = speed_fault(shoot.own->executed)) throw InputError(*fault);
    turn.executed = shoot.own->executed;
    turn.technique = who.technique;
    turn.technique.release = shoot.own->how;
  } else {
    Random random(dice);
    turn.executed = executed_shot(turn.intended, turn.hand, draw_slip(random), FreeArc(position));
  }
  Trace trace;
  turn.ruling = rule(position, play_on_table(position.discs, turn.executed, turn.material, trace));
  return add(turn, std::move(trace));
}

Events Session::run(const command::Forfeit& /*forfeit*/) {
  require_shooter();
  const Position& position = game_.match().position;
  if (!FreeArc(position).blocked())
    throw InputError("a disc is forfeited only when the whole arc is blocked");
  const Turn turn{.ruling = rule_forfeit(position)};
  return add(turn, trace_of(position, turn));
}

Events Session::add(const Turn& turn, Trace trace) {
  const Position counted =
      position_to_count(game_.setup.format, game_.match().standing, turn.ruling.next);
  game_.assisted = game_.assisted || game_.tree.next(game_.cursor).has_value();
  game_.cursor = game_.tree.add(game_.cursor, turn);
  Events events{event::TurnPlayed{game_.cursor, std::move(trace)}};
  if (counted.round_over()) events.emplace_back(event::RoundEnded{round_points(counted)});
  if (game_.match().standing.over)
    events.emplace_back(event::GameEnded{game_.match().standing.contenders});
  return events;
}

Events Session::run(const command::GoTo& go_to) {
  if (go_to.node >= game_.tree.size()) throw InputError("there is no such turn");
  if (go_to.node == game_.cursor) return {};
  take_help();
  game_.cursor = go_to.node;
  game_.tree.prefer(go_to.node);
  return {event::CursorMoved{go_to.node}};
}

Events Session::run(const command::SetController& set) {
  Controller& who = game_.setup.players.at(set.player);
  // A new name, or a hand that has been measured again, changes nothing of how shots are made.
  Controller same = who;
  same.name = set.controller.name;
  if (who.technique.release != Release::dice) same.hand = set.controller.hand;
  const bool tunes = set.controller.tuned || !who.is_person() || !set.controller.is_person();
  if (same != set.controller && (tunes || game_.contested())) take_help();
  who = set.controller;
  return {};
}

Events Session::run(const command::SetMaterial& set) {
  take_help();
  game_.setup.material = set.material;
  game_.setup.table_tuned = set.tuned;
  return {};
}

Events Session::run(const SearchTuning& search) {
  take_help();
  game_.setup.search = search;
  return {};
}

Events Session::run(const command::MarkAssisted& /*mark*/) {
  take_help();
  return {};
}

Events Session::run(const command::MakeFriendly& make) {
  if (!game_.contested() || game_.setup.terms.kind != GameKind::rated)
    throw InputError("only a rated game that is under way can become a friendly");
  make_friendly(game_, make.side);
  game_.given_up = make.give_up;
  return {};
}

Command shoot_or_forfeit(const std::optional<Shot>& shot) {
  if (shot) return command::Shoot{*shot};
  return command::Forfeit{};
}

}  // namespace crokinole
