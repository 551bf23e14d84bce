#pragma once

#include "src/coach/accuracy.hpp"
#include "src/ui/form.hpp"

namespace crokinole {

/// A game's shots as a review has judged them so far.
struct GraphReading {
  const GameTree& tree;
  std::span<const ShotReview> judged;
  /// Of the whole game.
  std::size_t shots = 0;
  std::size_t chosen = 0;
  /// Whose chance of each round is drawn.
  Side side = 0;
  std::string title;
};

/// With a mark on each mistake, miss and fine shot. `choose` is given a shot that is pointed at.
void add_review_graph(Form& form, const GraphReading& reading, Setter<std::size_t> choose);

Colour colour_of(Grade grade);

/// The best shot's marks on the board.
inline constexpr Colour kBestInk = Colour::hex(0x13753f);
/// Says which marks on the board are the shot that this side played, and which the best.
void draw_picture_key(const Ui& ui, Flow& flow, Side side);

}  // namespace crokinole
