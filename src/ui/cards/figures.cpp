#include "src/ui/cards/figures.hpp"
#include "src/ui/cards/badge.hpp"

namespace crokinole {

namespace {

void draw_figures(const Ui& ui, Flow& flow, const Figures& figures) {
  const Canvas& canvas = ui.canvas;
  const Units names =
      std::max(std::min((figures.heads.size() > 3 ? 0.33 : 0.42) * flow.width(), 250.0),
               canvas.text_width(figures.caption, Type::label) * 1.25);
  const auto width_of = [&](std::size_t column) {
    Units width = canvas.text_width(figures.heads[column], Type::label) * 1.25;
    for (const Figures::Row& row : figures.rows)
      width = std::max(width, canvas.text_width(row.cells[column].text, row.cells[column].type));
    return width + 8;
  };
  for (std::size_t first = 0, end = 0; first < figures.heads.size(); first = end) {
    Units spare = flow.width() - names;
    while (end < figures.heads.size() && (end == first || width_of(end) <= spare))
      spare -= width_of(end++);
    const auto cut = [&](Rect& row, std::size_t column) {
      return row.cut_left(width_of(column) + spare / static_cast<double>(end - first));
    };

    Rect head = flow.next(24, 0);
    draw_caption(canvas, head.cut_left(names), figures.caption);
    for (std::size_t column = first; column < end; ++column)
      draw_caption(canvas, cut(head, column), figures.heads[column], kQuiet, Align::right);
    for (const auto& [side, name, cells, badge] : figures.rows) {
      Rect row = flow.next(30, 0);
      Rect who = row.cut_left(names);
      if (side) ui.painter.disc_icon(who.cut_left(22, 8).centre(), 10, *side);
      if (badge) draw_badge(canvas, who.cut_left(26, 8).centre(), 13, *badge);
      canvas.name(who, name, Type::body);
      for (std::size_t column = first; column < end; ++column)
        canvas.text(cut(row, column), cells[column].text, cells[column].type, cells[column].colour,
                    Align::right);
    }
    flow.skip(12);
  }
}

}  // namespace

void add_figures(Form& form, Figures figures) {
  form.picture([figures = std::move(figures)](const Ui& ui, Flow& flow) {
    draw_figures(ui, flow, figures);
  });
}

}  // namespace crokinole
