#pragma once

#include "game/tree.hpp"
#include "src/ui/widgets.hpp"

namespace crokinole {

/// A card with the turns of `line` round the one at `index`, left to right, and the other choices
/// at each point hanging below. Returns the turn that was clicked, if any.
std::optional<NodeId> draw_tree_view(const Ui& ui, Flow& flow, const GameTree& tree,
                                     std::span<const NodeId> line, std::size_t index);

}  // namespace crokinole
