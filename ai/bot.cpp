#include "ai/bot.hpp"

#include <algorithm>

#include "ai/classic.hpp"
#include "ai/reply_search.hpp"
#include "ai/sampler.hpp"
#include "physics/predictor.hpp"

namespace crokinole {

namespace {

constexpr Hand kClubHand{.angle = 1.9, .speed = 0.095};

// The hands are set so that `arena` measures each level's open-20 rate at 20, 35, 55, 66 and 75%.
// The lower levels count points and look no further, as beginners do. They often settle for a 15,
// so their hands are a little better than those rates suggest.
constexpr std::array<Bot, 8> kBots{{
    {"novice", "a first evening", Method::search, {4.1, 0.172}, {1500, Outlook::points, 0}},
    {"casual",
     "a recreational player",
     Method::search,
     {2.75, 0.125},
     {3000, Outlook::points, 0.15}},
    {"club", "the average competitor", Method::search, kClubHand, {5000, Outlook::winning, 0.25}},
    {"expert", "the top of the tour", Method::search, {1.54, 0.085}, {15000}},
    {"champion", "the best season on record", Method::search, {1.3, 0.075}, {}},
    {"classic", "", Method::classic, kClubHand, {4000}},
    {"greedy", "", Method::search, kClubHand, {.outlook = Outlook::points}},
    {"random", "", Method::random, kClubHand, {}},
}};

Decision choose_at_random(const FreeArc& arc, Seed seed) {
  Random random(seed, 0, Purpose::sampling);
  return {.ranked = {{.shot = sample_wild(arc, random).shot}}, .sampled = 1};
}

}  // namespace

std::span<const Bot> all_bots() {
  return kBots;
}

std::optional<Bot> find_bot(std::string_view name) {
  const auto* const found = std::ranges::find(kBots, name, &Bot::name);
  return found == kBots.end() ? std::nullopt : std::optional(*found);
}

Decision decide(const Bot& bot, const Situation& situation, Seed seed,
                const std::stop_token& stop) {
  const FreeArc arc(situation.position);
  if (arc.blocked()) return {};
  if (bot.method == Method::random) return choose_at_random(arc, seed);
  if (bot.method == Method::classic)
    return choose_classic(situation, bot.thinking.simulations, seed);

  Decision decision =
      search(situation, bot.thinking, fitted_network(situation.position.mode), seed, stop);
  const bool shoot_out = situation.game && situation.game->standing.stage == Stage::shoot_out;
  if (bot.thinking.outlook == Outlook::winning && bot.thinking.depth > 1 &&
      situation.position.shots_left() == 2 && !shoot_out) {
    check_against_replies(situation, decision, seed, stop);
  }
  if (bot.thinking.outlook == Outlook::points && bot.is_level()) {
    // A level's value is a chance of winning, even where it chose by points.
    constexpr int kTrials = 400;
    for (Appraisal& finalist : decision.ranked) {
      const ShotKind kind = finalist.kind;
      finalist = judge_shot(situation, finalist.shot, kTrials, seed);
      finalist.kind = kind;
      decision.simulations += kTrials;
    }
  }
  return decision;
}

Probability open_twenty_rate(const Hand& hand, const Material& material) {
  constexpr int kTrials = 4000;
  const Position position = opening_position(Mode::singles);
  const FreeArc arc(position);
  const Shot shot =
      shot_towards(start_at(Seat::south, 0), {0, 0}, twenty_weight(kOuterLine, material));
  Random random(0);
  const auto sunk = std::ranges::count_if(even_slips(kTrials, random), [&](const Slip& slip) {
    return predict({}, executed_shot(shot, hand, slip, arc), material).back().ending ==
           Ending::hole;
  });
  return static_cast<double>(sunk) / kTrials;
}

}  // namespace crokinole
