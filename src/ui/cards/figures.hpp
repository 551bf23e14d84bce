#pragma once

#include "src/ui/form.hpp"

namespace crokinole {

/// A table of figures with a row for each side or player.
struct Figures {
  struct Cell {
    std::string text;
    Colour colour = kText;
    Type type = Type::body;
  };
  struct Row {
    /// For the disc beside the name.
    std::optional<Side> side;
    std::string name;
    std::vector<Cell> cells;
    /// For a badge there: see draw_badge.
    std::optional<std::string> badge;
  };

  std::string caption;
  std::vector<std::string> heads;
  std::vector<Row> rows;
};

/// Columns that do not fit go on in another block below.
void add_figures(Form& form, Figures figures);

}  // namespace crokinole
