#include "ai/sparring.hpp"
#include "ai/bot.hpp"
#include "physics/boards.hpp"

namespace crokinole {

namespace {

Material random_table(Random& random) {
  const double draw = random.uniform();
  if (draw < 0.42) return material_of(Board::tournament);
  if (draw < 0.70) return material_of(Board::plain);
  if (draw < 0.84) return material_of(draw < 0.77 ? Board::waxed : Board::old);
  return {0.1 * std::exp(random.uniform(-1, 1)),
          random.uniform(0.6, 0.96),
          random.uniform(0.3, 0.95),
          random.uniform(0, 0.3),
          random.uniform(0, 0.8),
          random.chance(0.7) ? HoleRule::lipped : HoleRule::simple};
}

Hand random_hand(Random& random) {
  if (random.chance(0.07)) return {};
  const double shakiness =
      random.chance(0.6) ? random.uniform(-0.3, 0.25) : random.uniform(-1.8, 1.6);
  Hand hand{.angle = 1.6 * std::exp(shakiness + 0.15 * random.normal()),
            .speed = 0.086 * std::exp(0.8 * shakiness + 0.2 * random.normal()),
            .growth = random.chance(0.5) ? 0 : random.uniform(0, 1.5)};
  if (random.chance(0.1)) hand.place = random.uniform(0, 10);
  if (random.chance(0.1)) hand.angle_bias = 2 * random.normal();
  if (random.chance(0.1)) hand.speed_bias = 0.12 * random.normal();
  return hand;
}

/// Large budgets are dear, so they are rare: just enough to learn what a budget is worth.
int random_budget(Random& random) {
  const double draw = random.uniform();
  if (draw < 0.72) return 1500;
  if (draw < 0.91) return 4000;
  return draw < 0.98 ? 15000 : 40000;
}

/// With `as_it_is`, a level with its own hand and looseness.
Bot random_player(bool as_it_is, Random& random) {
  const bool level = as_it_is || random.chance(0.35);
  Bot bot = level ? levels()[random.below(kLevels)] : strongest_bot();
  if (!level || (!as_it_is && random.chance(0.5))) bot.hand = random_hand(random);
  if (!level || bot.thinking.simulations > 5000) bot.thinking.simulations = random_budget(random);
  if (level && !as_it_is && random.chance(0.5)) bot.thinking.looseness = random.uniform(0, 6);
  // Or the best spot would always come with the best choosing.
  if (!as_it_is) bot.thinking.spot = levels()[random.below(kLevels)].thinking.spot;
  return bot;
}

}  // namespace

Sparring random_sparring(Mode mode, int most_simulations, bool matches, Random& random) {
  const Lineup& lineup = lineup_of(mode);
  const int discs = random.chance(0.05) ? kMostDiscsEach : lineup.usual_discs;
  Sparring sparring{
      .situation = {.position = opening_position(mode, discs, random.below(lineup.turns)),
                    .material = random_table(random)}};
  sparring.situation.position.play_to_middle = random.chance(0.95);
  const bool as_they_are = random.chance(matches ? 0.8 : 0.3);
  const bool alike = !matches && !as_they_are && random.chance(0.45);
  Bot bot;
  for (Player player = 0; player < lineup.players; ++player) {
    if (player == 0 || !alike) bot = random_player(as_they_are, random);

    sparring.situation.hands[player] = bot.hand;
    sparring.situation.choosing[player] = bot.thinking.choosing();
    sparring.thinkers[player] = bot.thinking;
    sparring.thinkers[player].simulations = std::min(bot.thinking.simulations, most_simulations);
  }
  return sparring;
}

}  // namespace crokinole
