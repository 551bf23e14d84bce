#include "tests/support/games.hpp"

#include "physics/boards.hpp"
#include "physics/table.hpp"
#include "src/room/situations.hpp"
#include "text/input_error.hpp"

namespace crokinole {

Position position_with(std::initializer_list<Disc> discs, Mode mode) {
  Position position = opening_position(mode);
  position.discs = discs;
  return position;
}

Position packed_position(std::size_t discs, Millimetres spacing, Random& random) {
  Position position = position_with({{{0, -170}, 1}});
  while (position.discs.size() < discs) {
    const Vec2 step = direction_at(kPi / 3 * static_cast<double>(random.below(6))) * spacing;
    const Vec2 at = position.discs[random.below(position.discs.size())].at + step;
    if (glm::length(at) < 270 && !resting_fault(at, position.discs))
      position.discs.push_back({at, random.below(2)});
  }
  return position;
}

Shot north_from(Millimetres x, MmPerSecond speed) {
  return {{x, -std::sqrt(square(kOuterLine) - square(x))}, {0, speed}};
}

Ruling ruling_of(const Position& position, const Shot& shot, const Material& material) {
  return rule(position, play_on_table(position.discs, shot, material));
}

Shot shot_that_makes(const Position& position, Feat feat) {
  Random random(1);
  for (int tries = 0; tries < 200'000; ++tries) {
    const Vec2 start = start_at(position.seat(), random.uniform(-kHalfArc, kHalfArc));
    const Vec2 aside(random.uniform(-30, 30), 0);
    const Vec2 target = position.discs[random.below(position.discs.size())].at + aside;
    const Shot shot = shot_towards(start, target, random.uniform(900, 3000));
    Trace trace;
    const Ruling ruling =
        rule(position, play_on_table(position.discs, shot, material_of(kUsualBoard), trace));
    const Feats feats = feats_of(position, ruling, trace);
    const bool only_that = feats.has(Feat::double_takeout) != feats.has(Feat::twenty);
    if (feats.has(feat) && only_that) return shot;
  }
  throw std::runtime_error("no shot makes it");
}

Bot bot_named(std::string_view name) {
  return find_bot(name).value();
}

GameSetup bot_setup(const Format& format, std::string_view bot, Seed seed) {
  GameSetup setup{.format = format, .seed = seed};
  for (Player player = 0; player < lineup_of(format.mode).players; ++player) {
    setup.players[player] = {"Bot " + std::to_string(player + 1), std::string(bot),
                             bot_named(bot).hand};
  }
  return setup;
}

void play_bot_turn(Session& session) {
  const Game& game = session.game();
  const Bot bot = bot_of(game.setup.players[game.match().position.player()]);
  session.apply(shoot_or_forfeit(
      decide(bot, situation_at(game, game.cursor), session.seed_for(Purpose::bot)).shot()));
}

Game play_out(const GameSetup& setup) {
  Session session(setup);
  while (!session.game().match().standing.over) play_bot_turn(session);
  return session.game();
}

Game tangled_game(Seed seed) {
  Random random(seed);
  const auto scoring = static_cast<Scoring>(random.below(3));
  Format format = usual_format(kModes[random.below(kModes.size())], scoring);
  format.discs_each = 1 + static_cast<int>(random.below(3));
  format.tie_break = static_cast<TieBreak>(random.below(3));
  GameSetup setup = bot_setup(format, "classic", random.next());
  setup.players[0].name = "Zoë \"%s\" ##../\x1b[2J";
  for (Player player = 0; player < lineup_of(format.mode).players; ++player)
    setup.players[player].samples = 100;

  Session session(setup);
  for (int step = 0; step < 40; ++step) {
    const Game& game = session.game();
    if (game.match().standing.over || random.chance(0.15)) {
      session.apply(command::GoTo{random.below(game.tree.size())});
    } else if (random.chance(0.1)) {
      session.apply(
          command::SetMaterial{{random.uniform(0.05, 0.2), random.uniform(), random.uniform()}});
    } else {
      play_bot_turn(session);
    }
  }
  return session.game();
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace crokinole
