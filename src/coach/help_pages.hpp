#pragma once

#include <optional>
#include <string>
#include <vector>
#include "rules/position.hpp"
#include "src/play/aiming/control_words.hpp"

namespace crokinole {

/// A page of How to play, and what its picture shows.
struct HelpPage {
  std::string_view title;
  std::string text;
  Position position;
  std::optional<Shot> shot;
  /// Each disc is labelled with its points.
  bool scored = false;
};

std::vector<HelpPage> help_pages(const Instructions& controls);

}  // namespace crokinole
