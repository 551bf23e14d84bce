#pragma once

#include "game/tree.hpp"
#include "src/ui/form.hpp"

namespace crokinole {

/// A card with the turns of `line` round the one at `index`, left to right, and the other choices
/// at each point hanging below. `show` is given a turn that is clicked.
void add_tree_view(Form& form, const GameTree& tree, std::span<const NodeId> line,
                   std::size_t index, const Setter<NodeId>& show);

}  // namespace crokinole
