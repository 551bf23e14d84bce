#include <fmt/format.h>

#include "src/coach/words/game_words.hpp"
#include "src/coach/words/player_words.hpp"
#include "src/coach/words/terms_words.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class SettingsScreen final : public Screen {
 public:
  SettingsScreen(const Services& services, const Game* game)
      : Screen("settings", Kind::dialog), game_(game) {
    if (std::ranges::count(hands_, services.settings.hand) == 0)
      hands_.push_back(services.settings.hand);
    for (const Hand& each : hands_)
      hand_names_.push_back(each == Hand{} ? "Exact"
                                           : percent(open_twenty_rate(each)) + " open 20s");
  }

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      flow.side_by_side(
          0.5, 320, [&](Flow& half) { play_settings(context, half); },
          [&](Flow& half) { machine_settings(context, half); });
    };
    draw_dialog(context, {"Settings", 940}, body,
                {{"Your table…", [&] { context.push(your_table_screen(context)); }},
                 {"Keys…", [&] { context.push(keys_screen()); }},
                 context.back("Done", Look::primary)});
  }

 private:
  void play_settings(Context& context, Flow& flow) {
    Widgets& widgets = context.widgets;
    Settings& settings = context.settings;
    flow.caption("Play");
    choose_release(context, flow);
    choose_help(context, flow);
    widgets.slider(flow.next(), "Pace", settings.pace, kPaceRange, 0.25,
                   fmt::format("{}×", settings.pace));
    widgets.toggle(flow.next(), "Instant replays", settings.instant_replays);
    widgets.toggle(flow.next(), "Turn the board, from above", settings.turn_board);

    widgets.toggle(flow.next(), "A gamepad each", settings.gamepad_each);
  }

  void choose_release(Context& context, Flow& flow) {
    Settings& settings = context.settings;
    if (game_ != nullptr && game_->contested())
      return flow.aside(refusal_words("Changing the way to shoot", *game_));
    context.widgets.choose(flow.next(), "Way to shoot", settings.release, kReleaseTitles);
    flow.aside(kReleaseExplained[index_of(settings.release)]);
    if (settings.release == Release::flick &&
        context.widgets.button(flow.next(), "Find my strength"))
      context.push(trial_flicks_screen(context, context.roster.current().id));
    if (settings.release == Release::dice) choose_hand(context, flow.next());
  }

  void choose_help(Context& context, Flow& flow) const {
    constexpr std::array<std::string_view, 3> kAimHelps{"None", "To first contact", "Whole result"};
    Widgets& widgets = context.widgets;
    Settings& settings = context.settings;
    if (game_ != nullptr && !game_->help().coaching) {
      if (AimHelp help = std::min(settings.aim_help, AimHelp::first_contact);
          widgets.choose(flow.next(), "Aim help", help, std::span(kAimHelps).first(2)))
        settings.aim_help = help;
      return flow.aside(
          "This game has no odds or hints, and the aim line ends at its first contact.");
    }
    widgets.choose(flow.next(), "Aim help", settings.aim_help, kAimHelps);
    widgets.toggle(flow.next(), "Live odds while aiming", settings.live_odds);
    widgets.slider(
        flow.next(), "Hint unasked after", settings.advice_delay, kAdviceDelayRange, 5,
        settings.advice_delay > 0 ? fmt::format("{:.0f} s", settings.advice_delay) : "Never");
    if (settings.advice_delay > 0)
      flow.aside("A game with a hint is left out of your statistics. A rated one gets none.");
  }

  void choose_hand(Context& context, Rect row) {
    Hand& hand = context.settings.hand;

    auto chosen = static_cast<std::size_t>(std::ranges::find(hands_, hand) - hands_.begin());
    if (context.widgets.choice(row, "Hand for dice", chosen, hand_names_)) hand = hands_[chosen];
  }

  static void machine_settings(Context& context, Flow& flow) {
    Widgets& widgets = context.widgets;
    Settings& settings = context.settings;
    flow.caption("Sound and display");
    if (widgets.slider(flow.next(), "Volume", settings.volume, {0, 1}, 0.05,
                       percent(settings.volume)))
      context.speaker.play({EventKind::disc_hit, 1500}, 0);
    widgets.toggle(flow.next(), "Mute", settings.muted);
    widgets.toggle(flow.next(), "Full screen", settings.full_screen);
    // Not a slider, which would move under the pointer as it was dragged.
    constexpr std::array<double, 5> kScales{kInterfaceScaleRange.low, 0.9, 1, 1.125,
                                            kInterfaceScaleRange.high};
    auto scale = static_cast<std::size_t>(
        std::ranges::lower_bound(kScales, settings.interface_scale) - kScales.begin());
    if (widgets.choose(
            flow.next(), "Interface size", scale,
            std::array<std::string_view, 5>{"Smallest", "Smaller", "Usual", "Larger", "Largest"}))
      settings.interface_scale = kScales[scale];
    widgets.toggle(flow.next(), "Reduced motion", settings.reduced_motion);
    flow.aside("Under Players, each person can have a way to shoot and a steadiness of their own.");
  }

  const Game* game_;
  std::vector<Hand> hands_{levels()[0].hand, levels()[1].hand,     levels()[2].hand,
                           kPersonHand,      strongest_bot().hand, {}};
  std::vector<std::string> hand_names_;
};

}  // namespace

ScreenPtr settings_screen(const Services& services, const Game* game) {
  return std::make_unique<SettingsScreen>(services, game);
}

}  // namespace crokinole
