#pragma once

#include <optional>
#include <string>
#include <vector>
#include "physics/shot.hpp"
#include "rules/position.hpp"

namespace crokinole {

/// A sentence on how to do each part of a shot.
struct Instructions {
  std::string place;
  std::string aim;
  std::string weigh;
  std::string release;
};

/// A page of How to play, and what its picture shows.
struct HelpPage {
  std::string title;
  std::string text;
  Position position;
  std::optional<Shot> shot;
  /// Each disc is labelled with its points.
  bool scored = false;
};

std::vector<HelpPage> help_pages(const Instructions& controls);

}  // namespace crokinole
