#include "ai/style.hpp"
#include "ai/exposure.hpp"

namespace crokinole {

namespace {

/// In points, by style. With less its mark shows in fewer shots; with more it loses more rounds.
constexpr std::array<double, kStyleNames.size()> kLikings{0, 60, 18, 25, 25};

/// A disc is hidden when less than this share of the arc has a lane to it.
constexpr float kLittleLane = 0.3F;

}  // namespace

bool shows_style(Style style, const Position& before, const Outcome& outcome,
                 const Ruling& ruling) {
  if (ruling.reason != Reason::contact) return false;
  const Fate fate = ruling.discs.back().fate;
  const bool lost = fate == Fate::ditch || fate == Fate::line;
  const Position& next = ruling.next;
  switch (style) {
    case Style::balanced: return false;
    case Style::twenties: return ruling.twenties_for(before.side()) > 0;
    case Style::hider:
      return fate == Fate::board && !next.round_over() &&
             exposure(next.discs, next.discs.size() - 1, next.seat()) < kLittleLane;
    case Style::peeler: return lost && ruling.takeouts_by(before.side()) > 0;
    case Style::ricochet: return !lost && outcome.back().impacts >= 2;
  }
  return false;
}

double liking(Style style, const Position& before, const Outcome& outcome, const Ruling& ruling) {
  return shows_style(style, before, outcome, ruling) ? kLikings[index_of(style)] : 0;
}

}  // namespace crokinole
