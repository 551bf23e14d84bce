#pragma once

#include <bitset>

#include "game/turn.hpp"
#include "text/message.hpp"

namespace crokinole {

/// What a valid shot can achieve. Named shots and the goals of drills are both made of these.
enum class Feat : std::uint8_t {
  valid,
  twenty,
  takeout,
  double_takeout,
  triple_takeout,
  stick,
  ricochet_twenty,
  follow_through_twenty,
  hanger_sunk,
  hanger_left,
  combination,
  carom,
};
inline constexpr std::array<std::string_view, 12> kFeatNames{
    "valid",       "twenty",      "takeout",         "double",
    "triple",      "stick",       "ricochet-twenty", "follow-through-twenty",
    "hanger-sunk", "hanger-left", "combination",     "carom"};

class Feats {
 public:
  void set(Feat feat, bool done = true) { bits_[index_of(feat)] = done; }
  [[nodiscard]] bool has(Feat feat) const { return bits_[index_of(feat)]; }
  [[nodiscard]] bool has_all(const Feats& wanted) const {
    return (bits_ & wanted.bits_) == wanted.bits_;
  }

 private:
  std::bitset<kFeatNames.size()> bits_;
};

/// None for a foul. A triple is also a double and a takeout.
Feats feats_of(const Position& before, const Ruling& ruling, const Trace& trace);

/// What a player would call the shot, such as "Ricochet 20". Nothing for an ordinary one.
std::optional<Message> shot_title(const Feats& feats);

}  // namespace crokinole
