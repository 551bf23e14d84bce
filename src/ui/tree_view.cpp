#include "src/ui/tree_view.hpp"

namespace crokinole {

std::optional<NodeId> draw_tree_view(const Ui& ui, const Input& input, Rect rect,
                                     const GameTree& tree, std::span<const NodeId> line,
                                     std::size_t index) {
  constexpr Units kStep = 28;
  constexpr Units kRadius = 8;
  const auto columns = static_cast<std::size_t>(rect.w / kStep);
  const std::size_t first =
      std::min(index - std::min(index, columns / 2), line.size() - std::min(line.size(), columns));
  const Colour link = kQuiet.faded(0.5);

  std::optional<NodeId> clicked;
  const auto draw_turn = [&](NodeId node, Vec2 at) {
    if (tree.next(node))
      ui.canvas.line(at, at + Vec2(at.y < rect.y + kStep ? kStep - kRadius : kRadius + 6, 0), link,
                     2);
    ui.painter.disc_icon(at, kRadius, tree.before(node).position.side());
    if (node == line[index]) ui.canvas.ring(at, kRadius + 4, kAccent, 2);
    ui.widgets.reserve(Rect::around(at, kStep, kStep), "Turn " + std::to_string(node));
    if (input.has(PointerEvent::Kind::press) && Rect::around(at, kStep, kStep).holds(input.pointer))
      clicked = node;
  };
  for (std::size_t i = first; i < std::min(line.size(), first + columns); ++i) {
    const Vec2 top(rect.x + kStep * (static_cast<double>(i - first) + 0.5), rect.y + kStep / 2);
    Vec2 at = top;
    for (const NodeId other : tree.children(tree.parent(line[i]))) {
      if (other == line[i] || at.y + 1.5 * kStep > rect.bottom()) continue;
      at.y += kStep;
      ui.canvas.path(std::array{top - Vec2(kStep / 2, 0), at - Vec2(kStep / 2, 0), at}, link, 2);
      draw_turn(other, at);
    }
    draw_turn(line[i], top);
  }
  return clicked;
}

}  // namespace crokinole
