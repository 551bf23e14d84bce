#include "ai/style.hpp"
#include "ai/exposure.hpp"

namespace crokinole {

namespace {

/// In points, by style. With less its mark shows in fewer shots; with more it loses more rounds.
constexpr std::array<double, kStyleNames.size()> kLikings{0, 60, 18, 25, 25};

}  // namespace

bool hides_shooter(const Ruling& ruling) {
  const Position& next = ruling.next;
  return ruling.discs.back().fate == Fate::board && !next.round_over() &&
         exposure(next.discs, next.discs.size() - 1, next.seat()) < kLittleLane;
}

bool shows_style(Style style, const Position& before, const Outcome& outcome,
                 const Ruling& ruling) {
  if (ruling.reason != Reason::contact) return false;
  const Fate fate = ruling.discs.back().fate;
  const bool lost = fate == Fate::ditch || fate == Fate::line;
  switch (style) {
    case Style::balanced: return false;
    case Style::twenties: return ruling.twenties_for(before.side()) > 0;
    case Style::hider: return hides_shooter(ruling);
    case Style::peeler: return lost && ruling.takeouts_by(before.side()) > 0;
    case Style::ricochet: return !lost && outcome.back().impacts >= 2;
  }
  return false;
}

double liking(Style style, const Position& before, const Outcome& outcome, const Ruling& ruling) {
  return shows_style(style, before, outcome, ruling) ? kLikings[index_of(style)] : 0;
}

}  // namespace crokinole
