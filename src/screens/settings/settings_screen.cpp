#include <fmt/format.h>

#include "ai/bot.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/terms_words.hpp"
#include "src/coach/words/titles.hpp"
#include "src/screens/screens.hpp"
#include "src/screens/settings/shooting_choices.hpp"
#include "src/store/languages.hpp"

namespace crokinole {

namespace {

class SettingsScreen final : public Screen {
 public:
  SettingsScreen(const Services& services, const Game* game)
      : Screen(services, "settings", Kind::dialog),
        settings_(services.settings),
        speaker_(services.speaker),
        own_id_(services.roster.current().id),
        game_(game),
        offers_reader_(services.shell.site() || settings_.screen_reader) {
    if (std::ranges::count(hands_, settings_.hand) == 0) hands_.push_back(settings_.hand);
    for (const Hand& each : hands_)
      hand_names_.push_back(
          each == Hand{} ? msg("Exact") : msg("{rate} open 20s", percent(open_twenty_rate(each))));
  }

  Page page(const Viewport& /*viewport*/) override {
    Dialog dialog{
        .title = tr("Settings"),
        .width = 940,
        .footer = {button(msg("Your table…"), go.to(your_table_screen)),
                   button(msg("Keys…"), go.to(keys_screen)), go.back(msg("Done"), Look::primary)}};
    dialog.body.side_by_side(0.5, 320, play_settings(), machine_settings());
    return dialog;
  }

 private:
  Control language_choice() {
    Options names{msg("As the system")};
    for (const Language& each : languages()) names.push_back(verbatim(each.name));
    const std::size_t chosen = settings_.language.empty()
                                   ? 0
                                   : 1 + place_in(languages(), settings_.language, &Language::code);
    return choice(msg("Language"), names, chosen, [this](std::size_t index) {
      settings_.language = index == 0 ? "" : languages()[index - 1].code;
    });
  }

  Form play_settings() {
    Form form;
    form.add(language_choice());
    form.caption(tr("Play"));
    choose_release(form);
    if (const Seconds lag = settings_.beat_lag; lag != 0)
      form.add(
          button(msg("Stop allowing for a lag of {time} ms", std::lround(1000 * lag)), [this, lag] {
            go.run(correct_lag, -lag);
          }).known_as(in_english(msg("Stop allowing for a lag"))));
    choose_help(form);
    form.add(slider(msg("Pace"), settings_.pace, kPaceRange, 0.25, tr("{times}×", settings_.pace),
                    sets(settings_.pace)));
    form.add(toggle(msg("Instant replays"), settings_.instant_replays));
    form.add(toggle(msg("Turn the board to face me"), settings_.turn_board));
    form.add(toggle(msg("A gamepad each"), settings_.gamepad_each));
    return form;
  }

  void choose_release(Form& form) {
    if (game_ != nullptr && game_->contested())
      return form.aside(refusal_words(Withheld::changing_release, *game_));
    const ReleaseTraits& traits = traits_of(settings_.release);
    form.add(
        choice(msg("Way to shoot"), titles_of<Release>(kReleaseNames.size()), settings_.release));
    form.aside(tr(traits.explanation));
    if (traits.stroked)
      form.add(button(msg("Find my strength"), go.to(trial_flicks_screen, own_id_, nullptr)));
    if (!traits.own_error)
      form.add(choice(msg("Accuracy"), hand_names_, place_in(hands_, settings_.hand),
                      [this](std::size_t index) { settings_.hand = hands_[index]; }));
  }

  void choose_help(Form& form) {
    const bool coached = game_ == nullptr || game_->help().coaching;
    Options helps{msg("None"), msg("To first contact")};
    if (coached) helps.push_back(msg("Whole result"));
    form.add(choice(msg("Aim help"), helps, settings_.aim_help));
    if (!coached)
      return form.aside(
          tr("This game has no odds or hints, and the aim line ends at its first contact."));
    form.add(toggle(msg("Live odds while aiming"), settings_.live_odds));
    Seconds& delay = settings_.advice_delay;
    form.add(slider(msg("Automatic hint after"), delay, kAdviceDelayRange, 5,
                    delay > 0 ? tr("{seconds} s", std::lround(delay)) : tr("Never"), sets(delay)));
    if (delay > 0)
      form.aside(tr("A game with a hint is left out of your statistics. A rated one gets none."));
  }

  Form machine_settings() {
    Form form;
    form.caption(tr("Sound and display"));
    form.add(slider(msg("Volume"), settings_.volume, {0, 1}, 0.05, percent(settings_.volume),
                    [this](double volume) {
                      settings_.volume = volume;
                      speaker_.play({EventKind::disc_hit, 1500}, 0);
                    }));
    form.add(toggle(msg("Mute"), settings_.muted));
    form.add(toggle(msg("Full screen"), settings_.full_screen));
    // Not a slider, which would move under the pointer as it was dragged.
    static constexpr std::array kScales{kInterfaceScaleRange.low, 0.9, 1.0, 1.125, 1.25, 1.5,
                                        kInterfaceScaleRange.high};
    Options sizes;
    for (const double each : kScales) sizes.push_back(verbatim(percent(each)));
    const auto scale =
        std::ranges::lower_bound(kScales, settings_.interface_scale) - kScales.begin();
    form.add(choice(msg("Interface size"), sizes, static_cast<std::size_t>(scale),
                    [this](std::size_t index) { settings_.interface_scale = kScales[index]; }));
    form.add(toggle(msg("Reduced motion"), settings_.reduced_motion));
    if (offers_reader_) form.add(toggle(msg("Screen reader"), settings_.screen_reader));
    static constexpr std::array<Seconds, 4> kScanTimes{0, 0.8, 1.5, 3};
    const auto scan =
        std::ranges::lower_bound(kScanTimes.begin(), kScanTimes.end() - 1, settings_.scan_time) -
        kScanTimes.begin();
    form.add(choice(msg("One switch"),
                    {msg("Off"), msg("Quick scan"), msg("Usual scan"), msg("Slow scan")},
                    static_cast<std::size_t>(scan),
                    [this](std::size_t index) { settings_.scan_time = kScanTimes[index]; }));
    if (settings_.scan_time > 0)
      form.aside(tr("The focus moves by itself. Space, Enter or a gamepad's A uses it."));
    form.aside(
        tr("Under Players, each person can have a way to shoot and a steadiness of their own."));
    if (game_ == nullptr) form.add(button(msg("Players"), go.to(players_screen)));
    return form;
  }

  Settings& settings_;
  SoundOutput& speaker_;
  ProfileId own_id_;
  const Game* game_;
  bool offers_reader_;
  std::vector<Hand> hands_{levels()[0].hand, levels()[1].hand,     levels()[2].hand,
                           kPersonHand,      strongest_bot().hand, {}};
  Options hand_names_;
};

}  // namespace

ScreenPtr settings_screen(const Services& services, const Game* game) {
  return std::make_unique<SettingsScreen>(services, game);
}

}  // namespace crokinole
