#include "game/session.hpp"

#include "game/value_reader.hpp"
#include "physics/table.hpp"
#include "rules/placement.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

void require_shooter(const Game& game) {
  if (game.match().standing.over) throw InputError("the game is over");
  if (const auto fault = shooter_fault(game.match().position)) throw InputError(*fault);
}

/// Help makes the game an assisted one, if its terms allow that. `change` is what the help does.
Events with_help(const Game& game, Events change = {}) {
  if (game.contested()) throw InputError("this game's terms allow no help or tuning");
  // Nothing can help to win a game that is over.
  if (!game.assisted && !game.decided()) change.insert(change.begin(), event::Assisted{});
  return change;
}

struct CommandRules {
  const Game& game;
  const Position& position = game.match().position;

  Events operator()(const command::Shoot& shoot) const {
    return events_of_shot(game, shoot, game.setup.players[position.player()],
                          seed_for(game, Purpose::hand));
  }

  Events operator()(const command::Aim& aim) const {
    if (start_fault(position, aim.shot.start) || speed_fault(aim.shot)) return {};
    return {event::Aimed{aim.shot}};
  }

  Events operator()(const command::Forfeit& /*forfeit*/) const {
    require_shooter(game);
    if (!FreeArc(position).blocked())
      throw InputError("a disc is forfeited only when the whole arc is blocked");
    const Turn turn{.ruling = rule_forfeit(position)};
    return events_of_turn(game, {turn, trace_of(position, turn)});
  }

  Events operator()(const command::GoTo& go_to) const {
    if (go_to.node >= game.tree.size()) throw InputError("there is no such turn");
    // Even with no move, play starts afresh from here.
    const Events moved{event::CursorMoved{go_to.node}};
    return go_to.node == game.cursor ? moved : with_help(game, moved);
  }

  Events operator()(const command::SetController& set) const {
    if (set.player >= position.lineup().players) throw InputError("there is no such player");
    const Controller& who = game.setup.players[set.player];
    if (who == set.controller) return {};
    GameSetup setup = game.setup;
    setup.players[set.player] = set.controller;
    const Events changed{event::SetupChanged{setup}};
    // A new name, or a hand that has been measured again, changes nothing of how shots are made.
    Controller same = who;
    same.name = set.controller.name;
    if (who.technique.traits().own_error) same.hand = set.controller.hand;
    const bool tunes = set.controller.tuned || !who.is_person() || !set.controller.is_person();
    return same != set.controller && (tunes || game.contested()) ? with_help(game, changed)
                                                                 : changed;
  }

  Events operator()(const command::SetMaterial& set) const {
    if (set.material == game.setup.material) return {};
    GameSetup setup = game.setup;
    setup.material = set.material;
    setup.table_tuned = set.tuned;
    return with_help(game, {event::SetupChanged{setup}});
  }

  Events operator()(const SearchTuning& search) const {
    if (search == game.setup.search) return {};
    GameSetup setup = game.setup;
    setup.search = search;
    return with_help(game, {event::SetupChanged{setup}});
  }

  Events operator()(const command::MarkAssisted& /*mark*/) const { return with_help(game); }

  Events operator()(const command::MakeFriendly& make) const {
    if (!game.contested() || game.setup.terms.kind != GameKind::rated)
      throw InputError("only a rated game that is under way can become a friendly");
    return {event::MadeFriendly{make.side, make.give_up}};
  }

  Events operator()(const command::Claim& /*claim*/) const {
    throw InputError("only a server knows who has gone");
  }

  Events operator()(const command::Resign& /*resign*/) const {
    throw InputError("only an online game can be resigned");
  }
};

struct EventEffects {
  Game& game;

  void operator()(const event::TurnPlayed& played) const {
    if (played.measured) game.setup.players[game.match().position.player()].hand = *played.measured;
    game.cursor = game.tree.add(game.cursor, played.turn);
  }
  void operator()(const event::CursorMoved& moved) const {
    game.cursor = moved.node;
    game.tree.prefer(moved.node);
  }
  void operator()(const event::MadeFriendly& made) const {
    make_friendly(game, made.side);
    game.given_up = made.given_up;
  }
  void operator()(const event::SetupChanged& changed) const { game.setup = changed.setup; }
  void operator()(const event::Assisted& /*assisted*/) const { game.assisted = true; }
  void operator()(const event::Claimed& claimed) const { game.claimed = claimed.side; }
  void operator()(const event::Resigned& resigned) const { game.resigned = resigned.side; }
  void operator()(const event::Replaced& replaced) const { game = replaced.game; }
  void operator()(const event::RoundEnded& /*ended*/) const {}
  void operator()(const event::GameEnded& /*ended*/) const {}
  void operator()(const event::Aimed& /*aimed*/) const {}
  void operator()(const event::Refused& /*refused*/) const {}
};

}  // namespace

Events events_of(const Game& game, const Command& command) {
  return std::visit(CommandRules{game}, command);
}

Events events_of_shot(const Game& game, const command::Shoot& shoot, const Controller& shooter,
                      Seed dice) {
  require_shooter(game);
  const Position& position = game.match().position;
  if (position.discs.size() == kMaxDiscs) throw InputError("the board is full");
  if (const auto fault = start_fault(position, shoot.intended.start)) throw InputError(*fault);
  if (const auto fault = speed_fault(shoot.intended)) throw InputError(*fault);

  event::TurnPlayed played;
  Turn& turn = played.turn;
  turn = {.intended = shoot.intended,
          .hand = shooter.hand,
          .material = game.setup.material,
          .samples = shooter.samples,
          .by_bot = !shooter.is_person() && game.setup.terms.kind == GameKind::online};
  if (shoot.own) {
    if (!traits_of(shoot.own->how).own_error) throw InputError("only the session rolls dice");
    if (shoot.own->executed.start != shoot.intended.start)
      throw InputError("a release cannot move the start");
    if (const auto fault = speed_fault(shoot.own->executed)) throw InputError(*fault);
    turn.executed = shoot.own->executed;
    turn.technique = shooter.technique;
    turn.technique.release = shoot.own->how;
    if (turn.technique.traits().sways) turn.timing = shoot.own->timing;
    // With dice the hand decides shots, so only SetController may change it.
    if (shooter.technique.traits().own_error) played.measured = shoot.own->measured;
  } else {
    Random random(dice);
    turn.executed = executed_shot(turn.intended, turn.hand, draw_slip(random), FreeArc(position));
  }
  turn.ruling =
      rule(position, play_on_table(position.discs, turn.executed, turn.material, played.trace));
  return events_of_turn(game, std::move(played));
}

Events events_of_turn(const Game& game, event::TurnPlayed played) {
  const Standing& before = game.match().standing;
  const Position counted = position_to_count(game.setup.format, before, played.turn.ruling.next);
  const Standing after = after_shot(game.setup.format, before, played.turn.ruling.next).standing;
  Events events;
  // A variation is help. That comes first, so that whoever counts a game that has ended knows it.
  if (!game.assisted && game.tree.next(game.cursor)) events.emplace_back(event::Assisted{});
  events.emplace_back(std::move(played));
  if (counted.round_over())
    events.emplace_back(event::RoundEnded{game.tree.size(), counted, round_points(counted)});
  if (after.over) events.emplace_back(event::GameEnded{after.contenders});
  return events;
}

void apply_event(Game& game, const Event& event) {
  std::visit(EventEffects{game}, event);
}

Seed seed_for(const Game& game, Purpose purpose) {
  return Random::derive(game.setup.seed, game.tree.size(), purpose);
}

Events Session::apply(const Command& command) {
  Events events = events_of(game_, command);
  for (const Event& event : events) apply_event(game_, event);
  return events;
}

}  // namespace crokinole
