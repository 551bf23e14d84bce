#include "src/career/rating.hpp"

namespace crokinole {

namespace {

/// From the familiar scale to the one in which a difference is a log-odds.
constexpr double kScale = 173.7178;
/// Limits how fast the volatility can change.
constexpr double kTau = 0.5;

/// From `arena`, and fixed so that no rating drifts: each level's share of rounds against the one
/// below, and each style's against the plain bot. Styles were measured for `club`.
constexpr std::array<Probability, kLevels - 1> kLevelShares{0.78, 0.859, 0.698, 0.642};
constexpr std::array<Probability, kStyleNames.size()> kStyleShares{0.5, 0.48, 0.42, 0.43, 0.39};
constexpr std::size_t kAnchorLevel = 2;
constexpr double kAnchorRating = 1500;
constexpr double kBotDeviation = 50;

/// Four rounds and a tie-break are the best of five.
double gap_for(Probability share) {
  const Probability game = std::pow(share, 3) * (1 + 3 * (1 - share) + 6 * square(1 - share));
  return kScale * std::log(game / (1 - game));
}

/// The root of Glickman's equation for the logarithm of the volatility's square, by bisection.
double next_volatility(double volatility, double deviation, double variance, double surprise) {
  const double start = std::log(square(volatility));
  const auto excess = [&](double x) {
    const double spread = square(deviation) + variance + std::exp(x);
    return std::exp(x) * (square(surprise) - spread) / (2 * square(spread)) -
           (x - start) / square(kTau);
  };
  double low = start - 20;
  double high = start + 20;
  while (high - low > 1e-9) (excess((low + high) / 2) > 0 ? low : high) = (low + high) / 2;
  return std::exp(low / 2);
}

double score_in(const GameEntry& game) {
  return game.won ? 1 : (game.drawn ? 0.5 : 0);
}

}  // namespace

Rating rated(const Rating& before, std::span<const RatedResult> games) {
  const double deviation = before.deviation / kScale;
  if (games.empty())
    return {before.rating, kScale * std::hypot(deviation, before.volatility), before.volatility};
  double information = 0;
  double gain = 0;
  for (const auto& [against, score] : games) {
    const double weight = 1 / std::sqrt(1 + 3 * square(against.deviation / kScale / kPi));
    const Probability expected =
        1 / (1 + std::exp(-weight * (before.rating - against.rating) / kScale));
    information += square(weight) * expected * (1 - expected);
    gain += weight * (score - expected);
  }
  information = std::max(information, 1e-9);
  const double volatility =
      next_volatility(before.volatility, deviation, 1 / information, gain / information);
  const double variance = 1 / (1 / (square(deviation) + square(volatility)) + information);
  return {before.rating + kScale * variance * gain, kScale * std::sqrt(variance), volatility};
}

std::vector<Rating> rating_history(const Statistics& statistics, Footing footing) {
  std::vector<Rating> history(1);
  for (const GameEntry& game : statistics.games) {
    if (!game.rated || game.footing != footing) continue;
    const RatedResult result{*game.rated, score_in(game)};
    history.push_back(rated(history.back(), {&result, 1}));
  }
  return history;
}

std::optional<Opposition> rating_of(const Bot& bot) {
  if (const Rival* rival = find_rival(bot.name))
    return Opposition{
        std::round(rating_of(levels()[rival->near_level]).value().rating + gap_for(rival->share)),
        kBotDeviation};
  const auto level = static_cast<std::size_t>(std::ranges::find(levels(), bot.name, &Bot::name) -
                                              levels().begin());
  if (level == kLevels) return std::nullopt;
  double rating = kAnchorRating + gap_for(kStyleShares[index_of(bot.thinking.style)]);
  for (std::size_t step = 0; step < kLevelShares.size(); ++step)
    rating += gap_for(kLevelShares[step]) * (int{step < level} - int{step < kAnchorLevel});
  return Opposition{std::round(rating), kBotDeviation};
}

const Rival& even_opponent(const Statistics& statistics) {
  constexpr std::size_t kGamesThatCount = 20;
  std::vector<RatedResult> results;
  for (const GameEntry& game : statistics.games) {
    const std::optional<Bot> bot =
        game.against.size() == 1 ? find_bot(game.against[0].bot) : std::nullopt;
    if (const std::optional<Opposition> opposition = bot ? rating_of(*bot) : std::nullopt)
      results.push_back({*opposition, score_in(game)});
  }
  const auto rating = [](const Rival& rival) { return rating_of(rival.bot()).value().rating; };
  const std::span recent = std::span(results).last(std::min(results.size(), kGamesThatCount));
  // Whoever chose that first opponent knew something.
  Rating form{recent.empty() ? rating(rivals().front()) : recent.front().against.rating};
  for (const RatedResult& result : recent) form = rated(form, {&result, 1});
  return *std::ranges::min_element(
      rivals(), {}, [&](const Rival& rival) { return std::abs(rating(rival) - form.rating); });
}

}  // namespace crokinole
