#pragma once

#include "game/tree.hpp"
#include "src/ui/ui.hpp"

namespace crokinole {

/// The turns of `line` round the one at `index`, left to right, with the other choices at each
/// point hanging below. Returns the turn that was clicked, if any.
std::optional<NodeId> draw_tree_view(const Ui& ui, const Input& input, Rect rect,
                                     const GameTree& tree, std::span<const NodeId> line,
                                     std::size_t index);

}  // namespace crokinole
