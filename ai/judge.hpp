#pragma once

#include <functional>
#include <limits>
#include <span>

#include "ai/yardstick.hpp"
#include "physics/predictor.hpp"
#include "rules/placement.hpp"

namespace crokinole {

/// In place of an outlook: whether an executed shot did what was asked. Called from several
/// threads.
using Objective = std::function<bool(const Shot&, const Ruling&)>;

/// Sums over the trials of one shot.
struct Tally {
  int trials = 0;
  /// What the search ranks by.
  double merit = 0;
  /// Under Outlook::points, a lead.
  Probability chance = 0;
  Odds odds;
  Forecast forecast;
  Work work = 0;
  Probability stays = 0;

  void add(const Tally& other);
  /// Its means, for a shot from `position`.
  [[nodiscard]] Appraisal appraisal(const Shot& shot, ShotKind kind, const Position& position,
                                    Measure measure) const;
  [[nodiscard]] double mean_merit() const { return merit / trials; }
};

/// `count` slips that cover the bell curve more evenly than random ones, so that fewer are needed.
/// Each run from the start is even too.
std::vector<Slip> even_slips(int count, Random& random);

/// Tries shots in one situation: predictor, referee, evaluator, yardstick.
class Judge {
 public:
  /// `situation` and `network` must outlive the judge.
  Judge(const Situation& situation, Outlook outlook, const Network& network,
        Objective objective = {});

  /// Adds what a style likes to the merit of each trial.
  void set_style(Style style) { style_ = style; }
  /// Cuts short any trial that would cost more.
  void set_most_work(Work most) { most_work_ = most; }

  /// With no error at all.
  [[nodiscard]] Tally try_exactly(const Shot& shot) const;

  /// Every shot with every slip of the shooter's hand, on all cores. The sums do not depend on
  /// the number of threads.
  [[nodiscard]] std::vector<Tally> try_all(std::span<const Shot> shots,
                                           std::span<const Slip> given) const;

  /// The tally's means. Its value is a chance of winning or of the objective, or under
  /// Outlook::points a lead.
  [[nodiscard]] Appraisal appraise(const Shot& shot, ShotKind kind, const Tally& tally) const;

  [[nodiscard]] const FreeArc& arc() const { return arc_; }

 private:
  struct Sequel {
    Forecast forecast;
    Yardstick::Reading reading;
  };
  [[nodiscard]] Sequel sequel_from(const Forecast& forecast, const Position& next) const;
  [[nodiscard]] Sequel sequel_to(const Outcome& outcome, const Ruling& ruling) const;
  void add_trial(const Shot& executed, Tally& tally) const;

  const Situation& situation_;
  Outlook outlook_;
  Objective objective_;
  FreeArc arc_;
  Evaluator evaluator_;
  /// Only for Outlook::winning, with no objective.
  std::optional<Yardstick> yardstick_;
  /// After the commonest trials: the shooter touches no disc, and sinks or is lost.
  Sequel after_twenty_;
  Sequel after_loss_;
  Style style_ = Style::balanced;
  Work most_work_ = std::numeric_limits<Work>::max();
};

}  // namespace crokinole
