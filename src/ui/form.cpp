#include "src/ui/form.hpp"

#include <algorithm>
#include <iterator>

#include "src/ui/buttons.hpp"

namespace crokinole {

void Form::add(Controls controls, Placing placing) {
  parts_.push_back({controls.size(), std::move(placing)});
  std::ranges::move(controls, std::back_inserter(controls_));
}

void Form::add(Control control, Units height, Units gap) {
  controls_.push_back(std::move(control));
  parts_.push_back({1, [height, gap](const Ui& ui, Flow& flow, std::span<const Control> own) {
                      ui.draw(flow.next(ui.canvas.roomier(height), gap), own[0]);
                    }});
}

void Form::add(Form form) {
  std::ranges::move(form.parts_, std::back_inserter(parts_));
  std::ranges::move(form.controls_, std::back_inserter(controls_));
}

void Form::share_row(Controls controls, double share) {
  add(std::move(controls), [share](const Ui& ui, Flow& flow, std::span<const Control> own) {
    Rect row = flow.next();
    const Rect second =
        row.cut_right(own.size() > 1 ? share * row.w - kGap / 2 : 0, own.size() > 1 ? kGap : 0);
    ui.draw(row, own[0]);
    if (own.size() > 1) ui.draw(second, own[1]);
  });
}

void Form::buttons(Controls controls, std::size_t across, Units least) {
  add(std::move(controls), [across, least](const Ui& ui, Flow& flow, std::span<const Control> own) {
    flow.columns(1);
    const auto room =
        static_cast<std::size_t>((flow.width() + kGap) / (least * ui.canvas.enlargement() + kGap));
    const std::size_t fitting =
        buttons_across(ui.canvas, flow.width(), own, std::clamp<std::size_t>(room, 1, across));
    draw_buttons(ui, flow.next(buttons_height(own.size(), fitting)), own, fitting);
  });
}

void Form::picture(Drawing drawing) {
  add({}, [drawing = std::move(drawing)](const Ui& ui, Flow& flow,
                                         std::span<const Control> /*none*/) { drawing(ui, flow); });
}

void Form::text(std::string words, Type type, Colour colour, Align align) {
  picture([=, words = std::move(words)](const Ui& /*ui*/, Flow& flow) {
    flow.text(words, type, colour, align);
  });
}

void Form::caption(std::string words, Colour colour) {
  picture(
      [=, words = std::move(words)](const Ui& /*ui*/, Flow& flow) { flow.caption(words, colour); });
}

void Form::note(std::string title, std::string words, Colour colour, std::string who) {
  picture([colour, title = std::move(title), words = std::move(words), who = std::move(who)](
              const Ui& /*ui*/, Flow& flow) { flow.note(title, words, colour, who); });
}

void Form::columns(std::size_t most, Units least) {
  picture([=](const Ui& /*ui*/, Flow& flow) { flow.columns(most, least); });
}

void Form::skip(Units height) {
  picture([=](const Ui& /*ui*/, Flow& flow) { flow.skip(height); });
}

void Form::side_by_side(double share, Units least, Form first, Form second) {
  const std::size_t firsts = first.controls_.size();
  std::ranges::move(second.controls_, std::back_inserter(first.controls_));
  add(std::move(first.controls_),
      [share, least, firsts, left = std::move(first.parts_), right = std::move(second.parts_)](
          const Ui& ui, Flow& flow, std::span<const Control> own) {
        flow.side_by_side(
            share, least, [&](Flow& half) { draw(left, ui, half, own.first(firsts)); },
            [&](Flow& half) { draw(right, ui, half, own.subspan(firsts)); });
      });
}

void Form::draw(const std::vector<Part>& parts, const Ui& ui, Flow& flow,
                std::span<const Control> controls) {
  for (const Part& part : parts) {
    part.placing(ui, flow, controls.first(part.controls));
    controls = controls.subspan(part.controls);
  }
}

}  // namespace crokinole
