#include <fmt/core.h>

#include "ai/bot.hpp"
#include "src/app/screens.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

class SettingsScreen final : public Screen {
 public:
  SettingsScreen() : Screen("settings", Kind::dialog) {}

  void frame(Context& context) override {
    Rect area = draw_dialog(context.canvas, 940, 612, "Settings");
    const Rect buttons = area.cut_bottom(48);
    play_settings(context, area.column(0, 2, 24));
    machine_settings(context, area.column(1, 2, 24));
    if (context.widgets.button(buttons.column(0, 2, 24), "Keys…")) context.push(keys_screen());
    if (context.back_button(buttons.column(1, 2, 24), "Done", Look::primary)) context.pop();
  }

 private:
  void play_settings(Context& context, Rect area) {
    Widgets& widgets = context.widgets;
    Settings& settings = context.settings;
    draw_caption(context.canvas, area.cut_top(20, kGap), "Play");
    widgets.choose(next_row(area), "Aim help", settings.aim_help,
                   std::array<std::string_view, 3>{"None", "To first contact", "Whole result"});
    widgets.toggle(next_row(area), "Live odds while aiming", settings.live_odds);
    widgets.slider(
        next_row(area), "Hint unasked after", settings.advice_delay, kAdviceDelayRange, 5,
        settings.advice_delay > 0 ? fmt::format("{:.0f} s", settings.advice_delay) : "Never");
    choose_hand(context, next_row(area));
    widgets.slider(next_row(area), "Pace", settings.pace, kPaceRange, 0.25,
                   fmt::format("{}×", settings.pace));
    widgets.toggle(next_row(area), "Turn the board to the shooter", settings.turn_board);
    widgets.toggle(next_row(area), "Flick through the disc to shoot", settings.flick);
    widgets.toggle(next_row(area), "A gamepad each", settings.gamepad_each);
  }

  void choose_hand(Context& context, Rect row) {
    Hand& hand = context.settings.hand;
    if (hands_.empty()) {
      hands_ = {levels()[0].hand, levels()[1].hand,     levels()[2].hand,
                kPersonHand,      strongest_bot().hand, {}};
      if (std::ranges::count(hands_, hand) == 0) hands_.push_back(hand);
      for (const Hand& each : hands_)
        hand_names_.push_back(each == Hand{} ? "Exact"
                                             : percent(open_twenty_rate(each)) + " open 20s");
    }
    auto chosen = static_cast<std::size_t>(std::ranges::find(hands_, hand) - hands_.begin());
    if (context.widgets.choice(row, "Hand in new games", chosen, hand_names_))
      hand = hands_[chosen];
  }

  static void machine_settings(Context& context, Rect area) {
    Widgets& widgets = context.widgets;
    Settings& settings = context.settings;
    draw_caption(context.canvas, area.cut_top(20, kGap), "Sound and display");
    if (widgets.slider(next_row(area), "Volume", settings.volume, {0, 1}, 0.05,
                       percent(settings.volume)))
      context.speaker.play(EventKind::disc_hit, 1500, 0);
    widgets.toggle(next_row(area), "Mute", settings.muted);
    widgets.toggle(next_row(area), "Full screen", settings.full_screen);
    // Not a slider, which would move under the pointer as it was dragged.
    constexpr std::array<double, 5> kScales{kInterfaceScaleRange.low, 0.9, 1, 1.125,
                                            kInterfaceScaleRange.high};
    auto scale = static_cast<std::size_t>(
        std::ranges::lower_bound(kScales, settings.interface_scale) - kScales.begin());
    if (widgets.choose(
            next_row(area), "Interface size", scale,
            std::array<std::string_view, 5>{"Smallest", "Smaller", "Usual", "Larger", "Largest"}))
      settings.interface_scale = kScales[scale];
    widgets.toggle(next_row(area), "Reduced motion", settings.reduced_motion);
    area.cut_top(kGap);
    context.canvas.paragraph(
        area,
        "Your hand is the error in your shots, drawn as the cone when you aim. Without one, every "
        "open 20 would drop. A shakier hand is a handicap for a stronger player.",
        Type::small, kQuiet);
  }

  std::vector<Hand> hands_;
  std::vector<std::string> hand_names_;
};

}  // namespace

ScreenPtr settings_screen() {
  return std::make_unique<SettingsScreen>();
}

}  // namespace crokinole
