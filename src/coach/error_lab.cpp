#include "src/coach/error_lab.hpp"

#include "ai/parallel.hpp"

namespace crokinole {

Hand hand_for_rate(Probability rate, const Material& material) {
  Range factor{0, 20};
  for (int i = 0; i < 14; ++i) {
    const double middle = (factor.low + factor.high) / 2;
    (open_twenty_rate(scaled_hand(kPersonHand, middle), material) > rate ? factor.low
                                                                         : factor.high) = middle;
  }
  return scaled_hand(kPersonHand, factor.high);
}

std::vector<Probability> rate_by_error(const Hand& hand, const Material& material) {
  constexpr int kSteps = 18;
  std::vector<Probability> rates;
  for (int step = 0; step <= kSteps; ++step)
    rates.push_back(open_twenty_rate(scaled_hand(hand, kWidestScale * step / kSteps), material));
  return rates;
}

AimMap map_aims(const Situation& situation, const Shot& shot) {
  constexpr int kEachSide = 110;
  constexpr Radians kStep = to_radians(0.5);
  AimMap map{.start = shot.start};
  std::vector<Shot> shots;
  for (int step = -kEachSide; step <= kEachSide; ++step) {
    map.headings.push_back(angle_of(-shot.start) + step * kStep);
    shots.push_back({shot.start, direction_at(map.headings.back()) * shot.speed()});
  }
  Random random(0, 0, Purpose::odds);
  const Judge judge(situation, Outlook::winning, fitted_network(situation.position.mode));
  for (const Tally& tally : judge.try_all(shots, even_slips(64, random)))
    map.values.push_back(tally.forecast.share(situation.position.side()) / tally.trials);
  return map;
}

ContestTotals quick_match(const Hand& first, const Hand& second, const Material& material,
                          const std::stop_token& stop) {
  constexpr int kRounds = 300;
  GameSetup setup{.material = material};
  setup.players[0].hand = first;
  setup.players[1].hand = second;
  const Chooser chooser = chooser_of({.thinking = {.simulations = 1000}});
  std::vector<ContestTotals> rounds(kRounds);
  setup.format.rounds = 0;
  parallel_for(rounds.size(), [&](std::size_t round) {
    if (!stop.stop_requested())
      rounds[round] =
          play_contest_round(setup, static_cast<int>(round) + 1, {chooser, chooser}).totals;
  });
  ContestTotals totals;
  for (const ContestTotals& round : rounds) totals.add(round);
  return totals;
}

}  // namespace crokinole
