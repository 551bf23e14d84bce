#include "src/coach/ghost_fitting.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include <functional>
#include <iterator>
#include <numeric>
#include "ai/bot.hpp"
#include "ai/judge.hpp"
#include "ai/judgement.hpp"
#include "ai/sampler.hpp"
#include "game/record.hpp"
#include "physics/predictor.hpp"
#include "src/coach/shot_error.hpp"

namespace crokinole {

namespace {

constexpr int kGhostTrials = 128;

/// With this many times another error beside its own.
Hand widened(Hand hand, const ShotError& more, double times) {
  hand.angle = std::min(std::hypot(hand.angle, times * more.angle), kHandFields[0].range.high);
  hand.speed = std::min(std::hypot(hand.speed, times * more.speed), kHandFields[1].range.high);
  return hand;
}

/// The luck of a player's shot, as a share of `hand`'s. A flick with no chosen aim has had its
/// luck.
std::vector<Slip> slips_for(const Turn& turn, const Hand& hand, Seed seed) {
  if (!turn.has_intention()) return {Slip{}};
  Random random(seed);
  std::vector<Slip> slips = even_slips(kGhostTrials, random);
  const auto share = [](double own, double whole) { return whole > 0 ? own / whole : 0; };
  for (Slip& slip : slips) {
    slip.angle *= share(turn.hand.angle, hand.angle);
    slip.speed *= share(turn.hand.speed, hand.speed);
  }
  return slips;
}

Probability sinks(const PlayedShot& at, const Shot& shot, const Hand& hand,
                  std::span<const Slip> slips) {
  const FreeArc arc(at.before);
  const auto sunk = std::ranges::count_if(slips, [&](const Slip& slip) {
    return predict({}, executed_shot(shot, hand, slip, arc), at.turn.material).back().ending ==
           Ending::hole;
  });
  return static_cast<double>(sunk) / static_cast<double>(slips.size());
}

/// A measured hand holds only the error of the release. Someone who also aims or weighs badly sinks
/// fewer open 20s than it would, so it takes on those errors until the two agree.
Hand hand_of(std::span<const PlayedShot> shots) {
  constexpr int kHalvings = 7;
  const Hand measured = shots.front().turn.hand;
  std::vector<PlayedShot> open(shots.begin(), shots.end());
  std::erase_if(open, [](const PlayedShot& each) {
    return !each.before.discs.empty() || !each.before.play_to_middle;
  });
  ShotError aiming;
  double sunk = 0;
  for (std::size_t each = 0; each < open.size(); ++each) {
    const Turn& turn = open[each].turn;
    const ShotError error =
        error_of_shot(straight_twenty(turn.intended.start, turn.material), turn.intended);
    aiming.angle += std::abs(error.angle) / static_cast<double>(open.size());
    aiming.speed += std::abs(error.speed) / static_cast<double>(open.size());
    sunk += sinks(open[each], turn.intended, measured, slips_for(turn, measured, each));
  }
  const auto sunk_by = [&](const Hand& hand) {
    double sum = 0;
    for (std::size_t each = 0; each < open.size(); ++each) {
      Random random(each);
      sum += sinks(open[each],
                   straight_twenty(open[each].turn.intended.start, open[each].turn.material), hand,
                   even_slips(kGhostTrials, random));
    }
    return sum;
  };
  Range times{0, 3};
  for (int step = 0; step < kHalvings; ++step) {
    const double middle = std::midpoint(times.low, times.high);
    (sunk_by(widened(measured, aiming, middle)) > sunk ? times.low : times.high) = middle;
  }
  return widened(measured, aiming, times.low);
}

Radians spot_of(std::span<const PlayedShot> shots) {
  std::vector<Radians> places;
  for (const auto& [before, turn] : shots) {
    if (before.discs.empty()) places.push_back(place_of(before.seat(), turn.intended.start));
  }
  std::ranges::sort(places);
  return places.empty() ? 0 : std::clamp(places[places.size() / 2], -kHalfArc, kHalfArc);
}

/// Sets a player's shots beside those that a ghost chooses in the same positions.
class GhostTrial {
 public:
  GhostTrial(std::span<const PlayedShot> shots, const Hand& hand, std::stop_token stop)
      : shots_(shots), hand_(hand), stop_(std::move(stop)) {}

  [[nodiscard]] std::vector<Shot> choices(const Thinking& thinking) const {
    std::vector<Shot> chosen;
    for (std::size_t each = 0; each < shots_.size(); ++each)
      chosen.push_back(decide({.thinking = thinking}, situation(each), each, stop_)
                           .shot()
                           .value_or(shots_[each].turn.intended));
    return chosen;
  }

  /// How many more rounds those choices win than the player's did.
  [[nodiscard]] double gain(const std::vector<Shot>& chosen) const {
    double sum = 0;
    for (std::size_t each = 0; each < shots_.size() && !stop_.stop_requested(); ++each) {
      const Situation at = situation(each);
      const Judge judge(at, Outlook::winning, fitted_network(at.position.mode));
      const auto worth = [&](const Shot& shot, const std::vector<Slip>& slips) {
        return judge.appraise(shot, ShotKind::wild, judge.try_all({&shot, 1}, slips).front())
            .forecast.share(at.position.side());
      };
      const Turn& turn = shots_[each].turn;
      Random random(each);
      sum += worth(chosen[each], even_slips(kGhostTrials, random)) -
             worth(turn.intended, slips_for(turn, hand_, each));
    }
    return sum;
  }

  /// The style whose mark the player meant plainly more often than those choices do, if any.
  [[nodiscard]] Style style_beside(const std::vector<Shot>& plain) const {
    /// In standard deviations of a sign test. Four styles are tried, so less would often be chance.
    constexpr double kSure = 3;
    std::pair plainest(kSure, Style::balanced);
    for (const Style style : {Style::twenties, Style::hider, Style::peeler, Style::ricochet}) {
      int more = 0;
      int differ = 0;
      for (std::size_t each = 0; each < shots_.size(); ++each) {
        const int lean = int{shows(style, each, shots_[each].turn.intended)} -
                         int{shows(style, each, plain[each])};
        more += lean;
        differ += std::abs(lean);
      }
      plainest = std::max(plainest, std::pair(more / std::sqrt(std::max(1, differ)), style));
    }
    return plainest.second;
  }

 private:
  [[nodiscard]] Situation situation(std::size_t each) const {
    Situation at{shots_[each].before, {hand_, hand_, hand_, hand_}, shots_[each].turn.material};
    // Every judgement is measured by one yardstick.
    at.choosing.fill(choosing_of(level_like(hand_)));
    return at;
  }

  [[nodiscard]] bool shows(Style style, std::size_t each, const Shot& shot) const {
    const auto& [before, turn] = shots_[each];
    const Outcome outcome = predict(before.discs, shot, turn.material);
    return shows_style(style, before, outcome, rule(before, outcome));
  }

  std::span<const PlayedShot> shots_;
  Hand hand_;
  std::stop_token stop_;
};

/// Where `gain`, which rises with the judgement, passes 0. It is walked from the middle in
/// quarters.
double judgement_at_no_gain(const std::function<double(double)>& gain) {
  double judgement = 0.5;
  double here = gain(judgement);
  const double step = here > 0 ? -0.25 : 0.25;
  for (int walked = 0; walked < 2; ++walked) {
    const double next = gain(judgement + step);
    if ((next > 0) != (here > 0)) return judgement + step * here / (here - next);
    judgement += step;
    here = next;
  }
  return judgement;
}

}  // namespace

Ghost GhostFit::named(std::string name) const {
  return {std::move(name), hand,
          std::string(style == Style::balanced ? "" : kStyleNames[index_of(style)]), judgement,
          spot};
}

std::vector<PlayedShot> shots_of(const Game& game, Player player) {
  std::vector<PlayedShot> shots;
  if (game.assisted || game.setup.terms.kind == GameKind::practice) return shots;
  for (NodeId node = game.cursor; node != kRoot; node = game.tree.parent(node)) {
    const auto& [standing, position] = game.tree.before(node);
    const Turn& turn = game.tree.turn(node);
    if (position.player() == player && turn.was_shot() && !turn.by_bot &&
        standing.stage != Stage::shoot_out)
      shots.push_back({position, turn});
  }
  return shots;
}

GhostFit fit_ghost(std::vector<PlayedShot> shots, const std::stop_token& stop) {
  shots.resize(std::min(shots.size(), kMostGhostShots));
  GhostFit fit{shots.size()};
  if (fit.shots < kFewestGhostShots) return fit;
  fit.hand = hand_of(shots);
  fit.spot = spot_of(shots);
  const GhostTrial trial(shots, fit.hand, stop);
  fit.style = trial.style_beside(trial.choices(thinking_with(0.7, Style::balanced, fit.spot)));
  fit.judgement = judgement_at_no_gain([&](double judgement) {
    return trial.gain(trial.choices(thinking_with(judgement, fit.style, fit.spot)));
  });
  return fit;
}

GhostFit GhostRequest::run(const std::stop_token& stop) const {
  std::vector<PlayedShot> shots;
  for (const std::string& record : records) {
    if (shots.size() >= kMostGhostShots) break;
    try {
      const Game game = read_record(record);
      for (Player player = 0; player < game.setup.seated().size(); ++player) {
        if (std::ranges::count(ids, game.setup.players[player].profile) > 0)
          std::ranges::move(shots_of(game, player), std::back_inserter(shots));
      }
    } catch (const InputError&) {
      // The list of games says which are damaged.
    }
  }
  return fit_ghost(std::move(shots), stop);
}

}  // namespace crokinole
