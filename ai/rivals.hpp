#pragma once

#include "ai/bot.hpp"

namespace crokinole {

/// What a rival is poor at for its strength, and so how to beat it.
enum class Weakness : std::uint8_t {
  none,
  /// Its line is loose, so it misses hits.
  line,
  /// Its weight is uncertain, so it sinks few open 20s.
  weight,
  /// Its line goes as a shot gets harder, so it hits softly.
  power,
  /// It counts the points on the board and looks no further, so its shooter is left in the open.
  foresight,
};

/// A bot with a character that a player can learn.
struct Rival {
  std::string_view name;
  /// The size of its errors, as a multiple of `club`'s.
  double unsteadiness = 1;
  int simulations = 0;
  Style style = Style::balanced;
  Weakness weakness = Weakness::none;
  /// From `arena`: the place of a level that is near it, and its share of rounds against that.
  std::size_t near_level = 0;
  Probability share = 0.5;
  /// In the log-odds of a round: how far the evaluator overrates a hand as poor and as lopsided.
  double odd_hand = 0;

  [[nodiscard]] Bot bot() const;
  /// Among `rivals`, from 0.
  [[nodiscard]] std::size_t place() const;
};

inline constexpr std::size_t kRivalCount = 12;
/// From the weakest.
std::span<const Rival> rivals();
/// Null for any other bot.
const Rival* find_rival(std::string_view name);
/// A level or a rival, and not a yardstick. Its value for a shot is a chance of winning.
bool is_opponent(const Bot& bot);

}  // namespace crokinole
