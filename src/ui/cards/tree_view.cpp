#include "src/ui/cards/tree_view.hpp"

namespace crokinole {

namespace {

std::string id_of_turn(NodeId node) {
  return "turn-" + std::to_string(node);
}

void draw_tree_view(const Ui& ui, Flow& flow, const GameTree& tree, std::span<const NodeId> line,
                    std::size_t index, std::span<const Control> spots) {
  constexpr Units kStep = kLeastTarget;
  constexpr Units kRadius = 10;
  constexpr std::size_t kMostRows = 5;
  const auto columns = static_cast<std::size_t>((flow.width() - 2 * kCardPadding.x) / kStep);
  const std::size_t first =
      std::min(index - std::min(index, columns / 2), line.size() - std::min(line.size(), columns));
  const std::span shown = line.subspan(first, std::min(columns, line.size() - first));
  std::size_t rows = 1;
  for (const NodeId node : shown)
    rows = std::clamp(tree.children(tree.parent(node)).size(), rows, kMostRows);

  Rect rect =
      draw_card(ui.canvas, flow.next(kStep * static_cast<double>(rows) + 18 + 2 * kCardPadding.y));
  draw_caption(ui.canvas, rect.cut_top(18), tr("Variations"));
  const Colour link = kQuiet.faded(0.5);
  const auto draw_turn = [&](NodeId node, Vec2 at) {
    if (tree.next(node))
      ui.canvas.line(at, at + Vec2(at.y < rect.y + kStep ? kStep - kRadius : kRadius + 6, 0), link,
                     2);
    ui.painter.disc_icon(at, kRadius, tree.before(node).position.side());
    if (node == line[index]) ui.canvas.ring(at, kRadius + 4, kAccent, 2);
    if (const auto spot = std::ranges::find(spots, id_of_turn(node), &Control::id);
        spot != spots.end())
      ui.draw(Rect::around(at, kStep, kStep), *spot);
  };
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const Vec2 top(rect.x + kStep * (static_cast<double>(i) + 0.5), rect.y + kStep / 2);
    Vec2 at = top;
    for (const NodeId other : tree.children(tree.parent(shown[i]))) {
      if (other == shown[i] || at.y + kStep > rect.bottom()) continue;
      at.y += kStep;
      ui.canvas.path(std::array{top - Vec2(kStep / 2, 0), at - Vec2(kStep / 2, 0), at}, link, 2);
      draw_turn(other, at);
    }
    draw_turn(shown[i], top);
  }
}

}  // namespace

void add_tree_view(Form& form, const GameTree& tree, std::span<const NodeId> line,
                   std::size_t index, const Setter<NodeId>& show) {
  // No card has room for turns farther off than this.
  constexpr std::size_t kReach = 16;
  Controls spots;
  for (std::size_t place = index - std::min(index, kReach);
       place < std::min(line.size(), index + kReach); ++place) {
    for (const NodeId node : tree.children(tree.parent(line[place])))
      spots.push_back(make_control(msg("Turn {number}", node),
                                   role::Spot{[show, node](double /*across*/) { show(node); }})
                          .known_as(id_of_turn(node)));
  }
  form.add(std::move(spots),
           [&tree, line, index](const Ui& ui, Flow& flow, std::span<const Control> own) {
             draw_tree_view(ui, flow, tree, line, index, own);
           });
}

}  // namespace crokinole
