#include "ai/features.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <memory>

namespace crokinole {

namespace {

/// The rings of the board, narrow where hangers and ricochets live, and split where the points
/// change.
constexpr std::array<float, 12> kRingEdges{22,     34,  50,  67,       84.925F, 101,
                                           118.3F, 140, 163, 186.525F, 215,     250};
constexpr int kRings = kRingEdges.size() + 1;
constexpr int kSectors = 32;
constexpr int kCoarseSectors = 8;
constexpr int kExposures = 8;
constexpr int kMostShots = 24;
/// The lead is told exactly for each of the last few shots, where five points decide a round.
constexpr int kEndgameShots = 5;
constexpr int kLeadSteps = 16;
constexpr int kTwentySteps = 5;
constexpr int kMostCounted = 6;
/// The gap between the two nearest targets, which tells the chance of a double, goes in these
/// steps.
constexpr float kGapStep = 24;
constexpr int kGaps = 10;
constexpr int kTableRows = 6;
/// A player's skill as it is, and then times the discs that they have left.
constexpr int kPlayerRows = 2 * Skill::kMeasures;

/// Where each group of rows starts. The groups from kPerSide repeat for each relative side.
constexpr int kShotsLeft = 0;
constexpr int kTurn = kShotsLeft + kMostShots + 1;
constexpr int kTable = kTurn + 4;
constexpr int kPlayers = kTable + kTableRows;
constexpr int kOpenBoard = kPlayers + 4 * kPlayerRows;
constexpr int kNearestPair = kOpenBoard + 2;
constexpr int kEasiestTarget = kNearestPair + kGaps;
constexpr int kInnermostTarget = kEasiestTarget + kRings * kExposures;
constexpr int kPerSide = kInnermostTarget + kRings * kCoarseSectors;

constexpr int kCell = 0;
constexpr int kCoarseCell = kCell + kRings * kSectors;
constexpr int kLane = kCoarseCell + kRings * kCoarseSectors;
constexpr int kCount = kLane + kRings * kExposures;
constexpr int kDiscsLeft = kCount + kMostCounted + 1;
constexpr int kLead = kDiscsLeft + 1;
constexpr int kTwentyLead = kLead + 1;
constexpr int kLeadStep = kTwentyLead + 1;
constexpr int kTwentyStep = kLeadStep + kEndgameShots * (2 * kLeadSteps + 1);
constexpr int kSideRows = kTwentyStep + 2 * kTwentySteps + 1;

int ring_of(glm::vec2 at) {
  const float radius_squared = at.x * at.x + at.y * at.y;
  int ring = 0;
  for (const float edge : kRingEdges) ring += int{radius_squared >= edge * edge};
  return ring;
}

/// Goes once round the board like an angle, without the cost of an arctangent.
int sector_of(glm::vec2 at) {
  const float slope = at.y / (std::abs(at.x) + std::abs(at.y));
  const float quarters = at.x >= 0 ? 1 + slope : 3 - slope;
  return std::min(kSectors - 1, static_cast<int>(quarters * (kSectors / 4.0F)));
}

Cell cell_of(glm::vec2 at) {
  return {ring_of(at), sector_of(at)};
}

/// An openness on a scale of kExposures steps, each of Feature::kWhole parts. The square root
/// spends the steps on nearly hidden discs, where they matter.
constexpr int kOpennessPerEntry = 16;
const auto kLaneSteps = [] {
  std::array<std::uint16_t, kWideOpen / kOpennessPerEntry + 1> steps{};
  for (std::size_t entry = 0; entry < steps.size(); ++entry) {
    const double open = static_cast<double>(entry) / static_cast<double>(steps.size() - 1);
    steps[entry] =
        static_cast<std::uint16_t>(std::sqrt(open) * ((kExposures - 1) * Feature::kWhole - 1));
  }
  return steps;
}();

class Describer {
 public:
  Describer(const Position& position, Features& features)
      : position_(position),
        sides_(position.lineup().sides),
        own_(position.side()),
        features_(features) {}

  void describe_disc(Side side, Cell cell, Openness openness, FinePlace at) {
    const auto [ring, sector] = cell;
    const int coarse = ring * kCoarseSectors + sector / (kSectors / kCoarseSectors);
    // The disc is shared between the two nearest steps.
    const int steps = kLaneSteps[static_cast<std::size_t>(openness) / kOpennessPerEntry];
    const int lane = first_row_of(side) + kLane + ring * kExposures + steps / Feature::kWhole;
    const int beyond = steps % Feature::kWhole;
    ++counts_[side];
    add_parts(first_row_of(side) + kCell + ring * kSectors + sector, Feature::kWhole);
    add_parts(first_row_of(side) + kCoarseCell + coarse, Feature::kWhole);
    add_parts(lane, Feature::kWhole - beyond);
    add_parts(lane + 1, beyond);
    if (side == own_) return;
    easiest_ = std::max(easiest_, (steps + Feature::kWhole / 2) / Feature::kWhole * kRings + ring);
    innermost_ = std::min(innermost_, coarse);
    for (const FinePlace other : targets_)
      nearest_squared_ = std::min(nearest_squared_, (other.x - at.x) * (other.x - at.x) +
                                                        (other.y - at.y) * (other.y - at.y));
    targets_.push_back(at);
  }

  /// Once each has been described.
  void describe_all_discs() {
    for (Side side = 0; side < sides_; ++side)
      add_for(side, kCount + std::min(counts_[side], kMostCounted));
    if (targets_.empty()) return add(kOpenBoard + int{position_.play_to_middle});
    add(kEasiestTarget + easiest_);
    add(kInnermostTarget + innermost_);
    if (targets_.size() == 1) return;
    const float nearest =
        std::sqrt(static_cast<float>(nearest_squared_)) / FinePlace::kStepsPerMillimetre;
    add(kNearestPair + std::clamp(static_cast<int>(nearest / kGapStep) - 1, 0, kGaps - 1));
  }

  void describe_score(const Scores& points) {
    const int phase = std::min(position_.shots_left(), kEndgameShots) - 1;
    for (Side side = 0; side < sides_; ++side) {
      if (side == own_) continue;
      const int lead = (points[own_] - points[side]) / 5;
      const int twenties = position_.twenties[own_] - position_.twenties[side];
      add_for(side, kLead, static_cast<float>(std::clamp(lead, -31, 31)) / 8);
      add_for(side, kTwentyLead, static_cast<float>(std::clamp(twenties, -7, 7)) / 2);
      add_for(side, kLeadStep + phase * (2 * kLeadSteps + 1) + kLeadSteps +
                        std::clamp(lead, -kLeadSteps, kLeadSteps));
      add_for(side, kTwentyStep + kTwentySteps + std::clamp(twenties, -kTwentySteps, kTwentySteps));
    }
  }

  void describe_table(const Material& table) {
    // About -1 to 1 over the tables that the weights were fitted on, and held there.
    const std::array<double, kTableRows> measures{std::log(table.friction / 0.1),
                                                  (table.disc_restitution - 0.78) / 0.18,
                                                  (table.peg_restitution - 0.6) / 0.3,
                                                  table.disc_grip / 0.3,
                                                  table.peg_grip / 0.8,
                                                  table.hole == HoleRule::lipped ? 1.0 : 0.0};
    int row = kTable;
    for (const double measure : measures)
      add(row++, static_cast<float>(std::clamp(measure, -1.0, 1.0)));
  }

  void describe_players(const PerPlayer<Skill>& skills) {
    const Lineup& lineup = position_.lineup();
    add(kShotsLeft + std::min(position_.shots_left(), kMostShots));
    // Only where seats are unevenly spaced does it matter which one shoots.
    if (lineup.players == 3) add(kTurn + static_cast<int>(position_.turn));

    PerSide<int> left{};
    for (Player player = 0; player < lineup.players; ++player)
      left[lineup.side[player]] += position_.left[player];
    for (Side side = 0; side < sides_; ++side) {
      if (left[side] != left[own_])
        add_for(side, kDiscsLeft, static_cast<float>(std::clamp(left[own_] - left[side], -2, 2)));
    }
    for (std::size_t ahead = 0, turn = position_.turn; ahead < lineup.turns; ++ahead) {
      const Player player = lineup.order[turn];
      const float discs = static_cast<float>(std::min(position_.left[player], kMostDiscsEach)) / 8;
      int row = kPlayers + static_cast<int>(ahead) * kPlayerRows;
      for (const float measure : skills[player].measures) {
        add(row++, measure);
        add(row++, measure * discs);
      }
      if (++turn == lineup.turns) turn = 0;
    }
  }

 private:
  [[nodiscard]] int first_row_of(Side side) const {
    return kPerSide + static_cast<int>(relative_side(side, own_, sides_)) * kSideRows;
  }
  void add_parts(int row, int parts) {
    features_.push_back({static_cast<std::uint16_t>(row), static_cast<std::int16_t>(parts)});
  }
  void add(int row, float weight = 1) {
    add_parts(row, static_cast<int>(weight * Feature::kWhole));
  }
  void add_for(Side side, int row, float weight = 1) { add(first_row_of(side) + row, weight); }

  const Position& position_;
  std::size_t sides_;
  Side own_;
  Features& features_;

  // Of the discs so far. The targets are the opposing ones.
  PerSide<int> counts_{};
  PerDisc<FinePlace> targets_;
  int nearest_squared_ = INT_MAX;
  int easiest_ = 0;
  int innermost_ = kRings * kCoarseSectors;
};

Seat seat_after_next(const Position& next) {
  const Lineup& lineup = next.lineup();
  return lineup.seat[lineup.order[(next.turn + 1) % lineup.turns]];
}

void for_each_disc(DiscSet discs, const auto& visit) {
  for (; discs != 0; discs &= discs - 1) visit(static_cast<DiscIndex>(std::countr_zero(discs)));
}

DiscSet only(DiscIndex disc) {
  return DiscSet{1} << disc;
}

}  // namespace

std::size_t feature_rows(Mode mode) {
  return kPerSide + lineup_of(mode).sides * kSideRows;
}

BoardMemory::BoardMemory(const Discs& discs, const Position& next)
    : own_(next.side()), seats_{next.seat(), seat_after_next(next)} {
  for (const Disc& disc : discs) {
    for (const std::size_t view : {0U, 1U})
      places_[view].push_back(FinePlace(seen_from(seats_[view], disc.at)));
  }
  resting_.reserve(discs.size());
  for (DiscIndex disc = 0; disc < discs.size(); ++disc) {
    const FinePlaces& places = places_[view_of(discs[disc].side)];
    const Lanes bare(places[disc]);
    DiscSet blockers = 0;
    for (DiscIndex other = 0; other < discs.size(); ++other) {
      if (other != disc && bare.past(places, only(other)).openness() < bare.openness())
        blockers |= only(other);
    }
    resting_.push_back({discs[disc].at, cell_of(seen_from(seats_[0], discs[disc].at)), blockers,
                        bare, bare.past(places, blockers)});
  }
}

Features BoardMemory::features_after(const PerDisc<RuledDisc>& ruled, const Position& next,
                                     const Scores& points) const {
  DiscSet present = 0;
  DiscSet unmoved = 0;
  for (DiscIndex disc = 0; disc < ruled.size(); ++disc)
    present |= DiscSet{ruled[disc].fate == Fate::board} << disc;
  for (DiscIndex disc = 0; disc < resting_.size(); ++disc)
    unmoved |= DiscSet{ruled[disc].at == resting_[disc].at} << disc;
  unmoved &= present;
  const DiscSet moved = present ^ unmoved;

  std::array<FinePlaces, 2> places = places_;
  for (FinePlaces& each : places) {
    while (each.size() < ruled.size()) each.grow();
  }
  std::array<Cell, kMaxDiscs> cells;
  std::array<Lanes, kMaxDiscs> fresh;
  for_each_disc(moved, [&](DiscIndex disc) {
    for (const std::size_t view : {0U, 1U})
      places[view][disc] = FinePlace(seen_from(seats_[view], ruled[disc].at));
    cells[disc] = cell_of(seen_from(seats_[0], ruled[disc].at));
    std::construct_at(&fresh[disc], places[view_of(ruled[disc].side)][disc]);
  });

  PerDisc<Lanes::Question> questions;
  for_each_disc(unmoved, [&](DiscIndex disc) {
    const Resting& resting = resting_[disc];
    const bool guarded = (resting.blockers & ~unmoved) == 0;
    cells[disc] = resting.cell;
    questions.push_back({guarded ? &resting.guarded : &resting.bare,
                         &places[view_of(ruled[disc].side)],
                         guarded ? moved : (resting.blockers & unmoved) | moved});
  });
  for_each_disc(moved, [&](DiscIndex disc) {
    questions.push_back({&fresh[disc], &places[view_of(ruled[disc].side)], present ^ only(disc)});
  });
  const PerDisc<Openness> answers = Lanes::answer(questions);

  Features features;
  Describer describer(next, features);
  const Openness* answer = answers.begin();
  for (const DiscSet discs : {unmoved, moved}) {
    for_each_disc(discs, [&](DiscIndex disc) {
      describer.describe_disc(ruled[disc].side, cells[disc], *answer++, places[0][disc]);
    });
  }
  describer.describe_all_discs();
  describer.describe_score(points);
  return features;
}

Features board_features(const Position& position, const Scores& points) {
  PerDisc<RuledDisc> discs;
  for (const Disc& disc : position.discs) discs.push_back({disc.at, disc.side, Fate::board});
  return BoardMemory({}, position).features_after(discs, position, points);
}

Features turn_features(const Position& position, const Cast& cast) {
  Features features;
  Describer describer(position, features);
  describer.describe_table(cast.table);
  describer.describe_players(cast.skills);
  return features;
}

}  // namespace crokinole
