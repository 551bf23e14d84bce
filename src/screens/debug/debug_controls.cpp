#include "src/screens/debug/debug_controls.hpp"

#include <fmt/format.h>

#include <sstream>

#include "src/coach/measured_hand.hpp"
#include "src/coach/words/game_words.hpp"
#include "text/text.hpp"

namespace crokinole {

bool DebugControls::slider(const SliderSpec& spec, double& value) {
  double shown = value * spec.scale;
  const bool changed = slide(spec, shown);
  if (changed) value = shown / spec.scale;
  flow.aside(spec.tip);
  return changed;
}

bool DebugControls::slide(const SliderSpec& spec, double& value) {
  const double before = value;
  const Rect rect = flow.next(kRowHeight, 2);
  if (typed && typed->label == spec.label) {
    context.widgets.text_field(rect, spec.label, typed->text, 20,
                               !std::exchange(typed->started, true));
    if (context.widgets.typing()) return false;
    std::string text = canonical_name(std::exchange(typed, std::nullopt)->text);
    std::ranges::replace(text, ',', '.');
    std::istringstream digits(text);
    digits.imbue(std::locale::classic());
    if (double number = 0; digits >> number && digits.eof()) {
      value = std::clamp(number, spec.range.low, spec.range.high);
    } else {
      context.notices.push_back(
          fmt::format("{}: \"{}\" is not a number.", spec.label, printable(text)));
    }
    return value != before;
  }

  const double step = std::pow(10.0, -spec.decimals);
  const std::string shown = fmt::format("{:.{}f}{}", value, spec.decimals, spec.unit);
  if (!spec.logarithmic) {
    context.widgets.slider(rect, spec.label, value, spec.range, step, shown);
  } else if (double power = std::log(value); context.widgets.slider(
                 rect, spec.label, power, {std::log(spec.range.low), std::log(spec.range.high)},
                 0.01, shown)) {
    value = std::clamp(std::round(std::exp(power) / step) * step, spec.range.low, spec.range.high);
  }
  const Input& input = context.input;
  if (input.control && input.has(PointerEvent::Kind::release) &&
      rect.within(context.canvas.visible()).holds(input.pointer)) {
    typed = {std::string(spec.label), fmt::format("{:.6g}", value)};
    context.widgets.lay_out_again();
  }
  return value != before;
}

bool DebugControls::button(std::string_view label, bool enabled) {
  return context.widgets.button(flow.next(kRowHeight, 6), label, enabled_if(enabled));
}

bool DebugControls::toggle(std::string_view label, bool& value) {
  return context.widgets.toggle(flow.next(kRowHeight, 6), label, value);
}

void DebugControls::choose_player() {
  const GameSetup& setup = open.game().setup;
  const Lineup& lineup = lineup_of(setup.format.mode);
  flow.columns(lineup.players);
  for (Player each = 0; each < lineup.players; ++each) {
    if (context.widgets.button(flow.next(), capitalised(kSeatNames[index_of(lineup.seat[each])]),
                               selected_if(each == player)))
      player = each;
  }
  flow.columns(1);
  flow.text(fmt::format("{}: {} of open 20s", printable(who().name, 20),
                        percent(open_twenty_rate(who().hand, setup.material))),
            Type::small);
}

void DebugControls::set_controller(Controller changed) {
  if (changed.is_person()) {
    const Profile* profile = context.roster.find(changed.profile);
    const Controller usual =
        controller_of(profile != nullptr ? *profile : Profile{}, context.settings);
    changed.tuned = changed.technique != usual.technique ||
                    (usual.technique.release == Release::dice && changed.hand != usual.hand);
  } else {
    changed.tuned = is_tuned_bot(changed);
  }
  open.presenter().request(command::SetController{player, changed});
}

void DebugControls::set_hand(const Hand& hand) {
  Controller changed = who();
  if (std::exchange(changed.hand, hand) != hand) set_controller(changed);
}

void DebugControls::set_technique(const Technique& technique) {
  Controller changed = who();
  if (std::exchange(changed.technique, technique) == technique) return;
  changed.hand = technique.release == Release::dice
                     ? context.settings.hand
                     : measured_hand(technique, misses_of(context.roster, open.game(), player,
                                                          technique.release));
  set_controller(changed);
}

bool is_tuned_bot(const Controller& who) {
  return who.samples > 0 || who.hand != bot_of(who).hand;
}

std::vector<NamedHand> known_hands(const Settings& settings) {
  std::vector<NamedHand> hands;
  for (const Bot& level : levels()) hands.push_back({capitalised(level.name), level.hand});
  hands.push_back({"Exact", {}});
  hands.push_back({"Careful person", kPersonHand});
  hands.insert(hands.end(), settings.named_hands.begin(), settings.named_hands.end());
  return hands;
}

std::vector<std::string> names_of(const std::vector<NamedHand>& hands) {
  std::vector<std::string> names;
  for (const NamedHand& each : hands) names.push_back(printable(each.name, 30));
  return names;
}

Colour heat(double share) {
  constexpr Colour kCold = Colour::hex(0x2c4fb0);
  constexpr Colour kMild = Colour::hex(0xf5e04a);
  constexpr Colour kHot = Colour::hex(0xd21f12);
  return share < 0.5 ? kCold.towards(kMild, 2 * share) : kMild.towards(kHot, 2 * share - 1);
}

}  // namespace crokinole
