#pragma once

#include <cstdint>
#include <optional>

#include "physics/disc.hpp"
#include "physics/shot.hpp"
#include "text/message.hpp"

namespace crokinole {

/// The idea behind a sampled shot.
enum class ShotKind : std::uint8_t {
  at_hole,
  direct,
  ricochet,
  double_hit,
  combination,
  carom,
  raise,
  quiet,
  wild
};
inline constexpr std::array kShotKindTitles{
    msgid("at the hole"), msgid("direct"), msgid("ricochet"), msgid("double"), msgid("combination"),
    msgid("carom"),       msgid("raise"),  msgid("quiet"),    msgid("wild")};

struct Candidate {
  Shot shot;
  /// Where the shooter's centre is when it meets its target.
  Vec2 end{0, 0};
  /// The disc that it is meant to meet first.
  std::optional<DiscIndex> target;
  ShotKind kind = ShotKind::wild;
};

}  // namespace crokinole
