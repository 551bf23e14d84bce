#pragma once

#include <array>
#include <cstdint>

#include "physics/board.hpp"
#include "physics/disc.hpp"
#include "physics/floats4.hpp"

namespace crokinole {

/// The pegs and the resting discs, laid out to test four at a time against a slide.
class Obstacles {
 public:
  /// One bit for each obstacle: the pegs, then the discs from kFirstDisc.
  using Set = std::uint64_t;
  static constexpr std::size_t kFirstDisc = kPegs.size();

  explicit Obstacles(const Discs& discs) : blocks_((kFirstDisc + discs.size() + kWidth) / kWidth) {
    for (std::size_t peg = 0; peg < kPegs.size(); ++peg) put(peg, kPegs[peg]);
    x_[blocks_ - 1] = y_[blocks_ - 1] = Floats4{};
    for (DiscIndex disc = 0; disc < discs.size(); ++disc) put(kFirstDisc + disc, discs[disc].at);
    present_ = (Set{1} << (kFirstDisc + discs.size())) - 1;
  }

  void set_down(DiscIndex disc, Vec2 at) {
    put(kFirstDisc + disc, at);
    present_ |= bit(disc);
  }
  void pick_up(DiscIndex disc) { present_ &= ~bit(disc); }

  /// Every obstacle that a disc may touch within `length`, and perhaps a few that it just misses.
  [[nodiscard]] Set near_path(Vec2 from, Vec2 heading, Millimetres length) const {
    constexpr Millimetres kRounding = 0.01;
    const auto hx = static_cast<float>(heading.x);
    const auto hy = static_cast<float>(heading.y);
    const auto farthest = static_cast<float>(length + kDiscDiameter);
    Set found = 0;
    for (std::size_t block = 0; block < blocks_; ++block) {
      const Millimetres reach = block < kFirstDisc / kWidth ? kPegReach : kDiscDiameter;
      const Floats4 dx = x_[block] - static_cast<float>(from.x);
      const Floats4 dy = y_[block] - static_cast<float>(from.y);
      const Floats4 along = dx * hx + dy * hy;
      const Floats4 across = dy * hx - dx * hy;
      const Flags4 hit = (across * across < static_cast<float>(square(reach + kRounding))) &
                         (along > static_cast<float>(-kRounding)) & (along < farthest);
      found |= Set{to_bits(hit)} << (block * kWidth);
    }
    return found & present_;
  }

 private:
  static constexpr std::size_t kWidth = 4;

  static Set bit(DiscIndex disc) { return Set{1} << (kFirstDisc + disc); }

  void put(std::size_t index, Vec2 at) {
    x_[index / kWidth][index % kWidth] = static_cast<float>(at.x);
    y_[index / kWidth][index % kWidth] = static_cast<float>(at.y);
  }

  /// Enough for the discs given and the shooter.
  std::size_t blocks_;
  Set present_ = 0;
  std::array<Floats4, (kFirstDisc + kMaxDiscs) / kWidth> x_;
  std::array<Floats4, (kFirstDisc + kMaxDiscs) / kWidth> y_;
};

}  // namespace crokinole
