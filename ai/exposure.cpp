#include "ai/exposure.hpp"

#include <algorithm>
#include <bit>

#include "ai/vector_targets.hpp"
#include "rules/placement.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ai/exposure.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace crokinole::HWY_NAMESPACE {

namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::int16_t fine(Millimetres length) {
  return static_cast<std::int16_t>(length * FinePlace::kStepsPerMillimetre);
}

// The networks are fitted to exposures measured with these numbers. Changing one needs a new fit.

/// Starts tried, evenly along the arc from end to end. With fewer, a narrow lane can fall between
/// two of them.
constexpr std::size_t kStarts = 12;

/// A lane with this much to spare is fully open; one short by as much is shut. Smaller calls a disc
/// hidden that a thin hit can reach; larger blurs open and hidden together.
constexpr Millimetres kMargin = 12;

/// Along the lane from the target's centre. A body at least this far in front blocks in full, and
/// the lane gains twice what it is short of that. Smaller lets a neighbour at the target's side
/// hide it; larger overlooks a guard close in front.
constexpr Millimetres kFullyInFront = kDiscRadius;

constexpr std::size_t kSlots = Lanes::PerStart().size();
constexpr hn::CappedTag<std::int16_t, kSlots> kTag;
constexpr std::size_t kAtOnce = hn::MaxLanes(kTag);
using Vector = hn::Vec<decltype(kTag)>;

/// From the south.
constexpr std::array<FinePlace, kPegs.size()> kPegsInOrder = [] {
  std::array<FinePlace, kPegs.size()> pegs{};
  for (std::size_t peg = 0; peg < pegs.size(); ++peg) pegs[peg] = FinePlace(kPegs[peg]);
  std::ranges::sort(pegs, {}, &FinePlace::y);
  return pegs;
}();

/// Lanes while bodies are put in their way, in the vector registers.
class OpenLanes {
 public:
  explicit OpenLanes(const Lanes::Numbers& lanes) : target_(lanes.target) {
    for (std::size_t part = 0; part < kParts; ++part) {
      x_[part] = Load(kTag, &lanes.x[part * kAtOnce]);
      y_[part] = Load(kTag, &lanes.y[part * kAtOnce]);
      room_[part] = Load(kTag, &lanes.room[part * kAtOnce]);
    }
  }

  /// A body that is farther north is behind the target from nearly every start, and is left out.
  /// That is half of them at random, so it is done without a branch.
  void block(FinePlace body, Millimetres reach) {
    const Vector east = Set(kTag, static_cast<std::int16_t>(body.x - target_.x));
    const Vector north = Set(kTag, static_cast<std::int16_t>(body.y - target_.y));
    const Vector clear = IfThenElse(Gt(north, Zero(kTag)), Set(kTag, fine(2 * kMargin)),
                                    Set(kTag, fine(kMargin - reach)));
    for (std::size_t part = 0; part < kParts; ++part) {
      const Vector along = Add(MulFixedPoint15(east, x_[part]), MulFixedPoint15(north, y_[part]));
      const Vector across = Sub(MulFixedPoint15(east, y_[part]), MulFixedPoint15(north, x_[part]));
      const Vector setback = Max(Sub(Set(kTag, fine(kFullyInFront)), along), Zero(kTag));
      room_[part] =
          Min(room_[part], SaturatedAdd(Add(Abs(across), clear), SaturatedAdd(setback, setback)));
    }
  }

  void block(const FinePlaces& discs, DiscSet blockers) {
    for (; blockers != 0; blockers &= blockers - 1)
      block(discs[static_cast<std::size_t>(std::countr_zero(blockers))], kDiscDiameter);
  }

  void store_room(Lanes::PerStart& room) const {
    for (std::size_t part = 0; part < kParts; ++part)
      Store(room_[part], kTag, &room[part * kAtOnce]);
  }

  [[nodiscard]] Openness openness() const {
    static_assert(kWideOpen == kStarts * fine(2 * kMargin));
    Vector sum = Zero(kTag);
    for (const Vector& room : room_) sum = Add(sum, Max(room, Zero(kTag)));
    return GetLane(SumOfLanes(kTag, sum));
  }

 private:
  static constexpr std::size_t kParts = kSlots / kAtOnce;

  FinePlace target_;
  // On ARM, std::array cannot make a vector, as its code is not compiled for the vectors' target.
  // NOLINTBEGIN(*-avoid-c-arrays)
  Vector x_[kParts];
  Vector y_[kParts];
  Vector room_[kParts];
  // NOLINTEND(*-avoid-c-arrays)
};

}  // namespace

void lay_lanes(const std::array<std::array<float, kSlots>, 2>& starts, Lanes::Numbers& lanes) {
  // Just short of 1, which does not fit.
  constexpr float kUnit = 32766;
  const auto east = static_cast<float>(lanes.target.x);
  const auto north = static_cast<float>(lanes.target.y);
  for (std::size_t start = 0; start < kSlots; ++start) {
    const float dx = starts[0][start] - east;
    const float dy = starts[1][start] - north;
    const float scale = kUnit / std::sqrt(dx * dx + dy * dy + 1);
    lanes.x[start] = static_cast<std::int16_t>(dx * scale);
    lanes.y[start] = static_cast<std::int16_t>(dy * scale);
  }
  lanes.room = {};
  std::fill_n(lanes.room.begin(), kStarts, fine(2 * kMargin));
  OpenLanes open(lanes);
  for (std::size_t peg = 0; peg < kPegs.size() && kPegsInOrder[peg].y <= lanes.target.y; ++peg)
    open.block(kPegsInOrder[peg], kPegReach);
  open.store_room(lanes.room);
}

void narrow_lanes(Lanes::Numbers& lanes, const FinePlaces& discs, DiscSet blockers) {
  OpenLanes open(lanes);
  open.block(discs, blockers);
  open.store_room(lanes.room);
}

void answer_all(const PerDisc<Lanes::Question>& questions, PerDisc<Openness>& answers) {
  for (const Lanes::Question& question : questions) {
    OpenLanes open(question.lanes->numbers());
    open.block(*question.discs, question.blockers);
    answers.push_back(open.openness());
  }
}

}  // namespace crokinole::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace crokinole {

namespace {

HWY_EXPORT(lay_lanes);
HWY_EXPORT(narrow_lanes);
HWY_EXPORT(answer_all);

/// Each start's x, and then each one's y, in the steps of a FinePlace.
const auto kSouthStarts = [] {
  using HWY_NAMESPACE::kStarts;
  std::array<std::array<float, HWY_NAMESPACE::kSlots>, 2> starts{};
  for (std::size_t each = 0; each < kStarts; ++each) {
    const FinePlace start(
        start_at(Seat::south, kHalfArc * (2.0 * static_cast<double>(each) / (kStarts - 1) - 1)));
    starts[0][each] = start.x;
    starts[1][each] = start.y;
  }
  return starts;
}();

}  // namespace

Lanes::Lanes(FinePlace target) {
  numbers_.target = target;
  HWY_DYNAMIC_DISPATCH(lay_lanes)(kSouthStarts, numbers_);
}

Lanes Lanes::past(const FinePlaces& discs, DiscSet blockers) const {
  Lanes narrowed = *this;
  HWY_DYNAMIC_DISPATCH(narrow_lanes)(narrowed.numbers_, discs, blockers);
  return narrowed;
}

Openness Lanes::openness() const {
  const FinePlaces none;
  return answer({{this, &none, 0}})[0];
}

PerDisc<Openness> Lanes::answer(const PerDisc<Question>& questions) {
  PerDisc<Openness> answers;
  HWY_DYNAMIC_DISPATCH(answer_all)(questions, answers);
  return answers;
}

float exposure(const Discs& discs, DiscIndex target, Seat seat) {
  FinePlaces seen;
  for (const Disc& disc : discs) seen.push_back(FinePlace(seen_from(seat, disc.at)));
  const DiscSet others = ((DiscSet{1} << discs.size()) - 1) ^ (DiscSet{1} << target);
  return static_cast<float>(Lanes(seen[target]).past(seen, others).openness()) / kWideOpen;
}

}  // namespace crokinole
#endif
