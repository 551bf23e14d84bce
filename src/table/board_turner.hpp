#pragma once

#include "src/table/table.hpp"

namespace crokinole {

/// Turns the board so that the person who shoots sits at the bottom.
class BoardTurner {
 public:
  /// Returns whether it is still turning.
  bool update(const Table& table, const Settings& settings, Seconds elapsed);
  [[nodiscard]] Radians turn() const { return turn_.value_or(0); }

 private:
  /// Nothing before the first frame, which starts where it should be.
  std::optional<Radians> turn_;
};

}  // namespace crokinole
