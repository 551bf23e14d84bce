#pragma once

#include "rules/referee.hpp"

namespace crokinole {

/// What a shot sets out to do, or how one turned out, as a player would name it.
enum class Plan : std::uint8_t {
  give_up,
  twenty,
  double_takeout,
  stick,
  roll_in,
  roll_away,
  peel,
  bump,
  middle,
};
inline constexpr std::array<std::string_view, 9> kPlanNames{
    "give-up", "twenty", "double", "stick", "roll-in", "roll-away", "peel", "bump", "middle"};

template <typename Value>
using PerPlan = std::array<Value, kPlanNames.size()>;

/// Whether it is one of the ways to take a disc out with no 20.
inline bool is_takeout(Plan result) {
  return result >= Plan::double_takeout && result <= Plan::peel;
}

/// Every result is of exactly one kind. A 20 outranks all else that the shot did.
Plan result_of(const Position& before, const Ruling& ruling);

}  // namespace crokinole
