#include "src/screens/debug/sliders.hpp"

#include <fmt/format.h>
#include <sstream>

#include "src/ui/widgets.hpp"
#include "text/text.hpp"

namespace crokinole {

std::optional<double> Sliders::take_typed() {
  const auto [label, typed] = std::exchange(typed_, std::nullopt).value_or(Typed{});
  std::string text = canonical_name(typed);
  std::ranges::replace(text, ',', '.');
  std::istringstream digits(text);
  digits.imbue(std::locale::classic());
  if (double number = 0; digits >> number && digits.eof()) return number;
  go_.tell(tr("{label}: \"{text}\" is not a number.", label, printable(text)));
  return std::nullopt;
}

Control Sliders::make(const SliderSpec& spec, double value, const Setter<double>& set) {
  const double shown = value * spec.scale;
  const auto set_shown = [this, spec, set](double number) {
    last_moved_ = spec;
    set(std::clamp(number, spec.range.low, spec.range.high) / spec.scale);
  };
  const double step = std::pow(10.0, -spec.decimals);
  const std::string words = fmt::format("{:.{}f}{}", shown, spec.decimals, tr(spec.unit));
  Control control = spec.logarithmic
                        ? slider(spec.label, std::log(shown),
                                 {std::log(spec.range.low), std::log(spec.range.high)}, 0.01, words,
                                 [set_shown, step](double power) {
                                   set_shown(std::round(std::exp(power) / step) * step);
                                 })
                        : slider(spec.label, shown, spec.range, step, words, set_shown);
  std::get<role::Slider>(control.role).type_in = [this, spec, shown] {
    typed_ = {spec.label, fmt::format("{:.6g}", shown)};
  };
  if (typed_ && typed_->label == spec.label)
    control = text_field(spec.label, typed_->text, 20)
                  .when_done(
                      [this, set_shown](bool /*entered*/) {
                        if (const std::optional<double> number = take_typed()) set_shown(*number);
                      },
                      true);
  return control;
}

void Sliders::add(Form& form, const SliderSpec& spec, double value, const Setter<double>& set) {
  form.add(make(spec, value, set), kRowHeight, 2);
  form.aside(tr(spec.tip));
}

void Sliders::add_in_pairs(Form& form, Controls sliders) const {
  const bool moved_here =
      last_moved_ && std::ranges::count(sliders, tr(last_moved_->label), &Control::label) > 0;
  form.add(std::move(sliders), [](const Ui& ui, Flow& flow, std::span<const Control> own) {
    // By the widest value that may come, so that none moves as it is dragged.
    const Units beside = ui.canvas.text_width("-30.0%", Type::small) + 34;
    Units widest = 0;
    for (const Control& each : own)
      widest = std::max(widest, ui.canvas.text_width(each.label, Type::small) + beside);
    flow.columns(2, std::max(150.0, widest));
    for (const Control& each : own) ui.draw(flow.next(kRowHeight, 4), each);
    flow.columns(1);
  });
  // Its room is kept, so that the buttons under it hold still.
  form.picture(
      [tip = moved_here ? tr(last_moved_->tip) : tr("Move a slider to be told what it does.")](
          const Ui& ui, Flow& flow) {
        const Units height = std::max(2 * ui.canvas.height_of(Type::small),
                                      ui.canvas.paragraph_height(flow.width(), tip, Type::small));
        ui.canvas.paragraph(flow.next(height, 4), tip, Type::small, kQuiet);
      });
}

}  // namespace crokinole
