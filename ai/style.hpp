#pragma once

#include "rules/referee.hpp"

namespace crokinole {

/// What a bot likes, beside winning. A style changes only which shot is chosen: the same shots are
/// proposed, and their stated odds and values are true.
enum class Style : std::uint8_t { balanced, twenties, hider, peeler, ricochet };
inline constexpr std::array<std::string_view, 5> kStyleNames{"balanced", "twenties", "hider",
                                                             "peeler", "ricochet"};

/// A disc is hidden when less than this share of the arc has a lane to it.
inline constexpr float kLittleLane = 0.3F;
/// Whether the shooter stays on the board, hidden from the next player.
bool hides_shooter(const Ruling& ruling);

/// Whether a shot that had a disc to hit shows a style's mark:
/// - `twenties`: it scores a 20;
/// - `hider`: the shooter stays, and the next player has little lane to it;
/// - `peeler`: it takes a disc out, and the shooter leaves the board too;
/// - `ricochet`: the shooter bounces at least twice, off discs or pegs, and is not lost.
bool shows_style(Style style, const Position& before, const Outcome& outcome, const Ruling& ruling);

/// How many points a style would give up for a shot to turn out so.
double liking(Style style, const Position& before, const Outcome& outcome, const Ruling& ruling);

}  // namespace crokinole
