#include "src/screens/debug/hands_tab.hpp"

#include "ai/sampler.hpp"
#include "game/beat.hpp"
#include "src/coach/words/titles.hpp"
#include "src/room/situations.hpp"
#include "src/ui/cards/scatter.hpp"

namespace crokinole {

namespace {

Control keep_button(Tuner& tuner) {
  return button(msg("Keep as own"), enabled_if(tuner.can_keep()),
                [&tuner] { tuner.keep_as_own(); });
}

/// What the sliders come to, for a release that is a little out.
std::string effect_words(const Technique& technique, const Material& material) {
  constexpr Seconds kLate = 0.05;
  constexpr Degrees kWide = 4;
  if (technique.traits().stroked)
    return tr(
        "An open 20 takes a stroke of {speed:.2f} m/s. One {wide:.0f}° off its aim leaves "
        "{left:.1f}° off.",
        twenty_weight(kOuterLine, material) / technique.flick.strength / 1000, kWide,
        kWide * (1 - technique.flick.steadying));
  const Hand late = timed_hand(technique.sway, kLate / window_of(technique.sway));
  return tr(
      "{time:.0f} ms late is {angle:.1f}° wide, {hard:.1f}° at 2 m/s, and {weight:.0f}% heavy.",
      1000 * kLate, late.angle, late.angle_at(2000), 100 * late.speed);
}

void tune_release(Form& form, Tuner& tuner) {
  Controls sliders;
  const auto tune = [&](const SliderSpec& spec, auto part, auto field) {
    sliders.push_back(tuner.sliders.make(spec, tuner.who().technique.*part.*field,
                                         [&tuner, part, field](double value) {
                                           Technique technique = tuner.who().technique;
                                           technique.*part.*field = value;
                                           tuner.set_technique(technique);
                                         }));
  };
  if (tuner.who().technique.traits().stroked) {
    tune({msgid("Strength"), kStrengthRange, 2, kTimesSign,
          msgid("The shot's speed, for each unit of your stroke's."), 1, true},
         &Technique::flick, &FlickFeel::strength);
    tune(in_percent(msgid("Steadying"), {0, 100},
                    msgid("How far your line is drawn towards the aim that you tapped.")),
         &Technique::flick, &FlickFeel::steadying);
  } else {
    tune({msgid("Line"), kSwayAngleRange, 1, kDegreeSign,
          msgid("How far to either side a blind shot can go.")},
         &Technique::sway, &Sway::angle);
    tune(in_percent(msgid("Weight"), {0, 100 * kSwaySpeedRange.high},
                    msgid("From the lightest that a blind shot can be to the heaviest.")),
         &Technique::sway, &Sway::speed);
    tune({msgid("Period"), kSwayPeriodRange, 2, msgid(" s"), msgid("From one beat to the next.")},
         &Technique::sway, &Sway::period);
    tune(in_percent(msgid("Growth"), {0, 100 * kSwayGrowthRange.high},
                    msgid("How much wider the line's sway is for each m/s over 1.")),
         &Technique::sway, &Sway::growth);
  }
  tuner.sliders.add_in_pairs(form, std::move(sliders));
  const auto reset = [&tuner] {
    Profile usual = tuner.profile();
    usual.release = tuner.who().technique.release;
    tuner.set_technique(controller_of(usual, tuner.settings).technique);
  };
  form.buttons({button(msg("Reset"), reset), keep_button(tuner)}, 2, 104);
  form.aside(effect_words(tuner.who().technique, tuner.presenter.game().setup.material));
}

void tune_dice(Form& form, Tuner& tuner) {
  Controls sliders;
  for (std::size_t field = 0; field < kHandFields.size(); ++field)
    sliders.push_back(tuner.hand_slider(field));
  const KnownHands known = known_hands(tuner.settings);
  sliders.push_back(menu(msg("Presets"), known.names, [&tuner, known](std::size_t preset) {
    tuner.set_hand(known.hands[preset]);
  }));
  tuner.sliders.add_in_pairs(form, std::move(sliders));
  const auto reset = [&tuner] {
    const std::optional<Bot> bot =
        tuner.who().is_person() ? std::nullopt : std::optional(bot_of(tuner.who()));
    tuner.set_hand(bot ? bot->hand : handicap_of(tuner.profile(), tuner.settings).dice);
  };
  const auto keep = [&tuner] {
    tuner.settings.hand = tuner.who().hand;
    tuner.go.tell(tr("People who shoot with dice will start new games with this hand."));
  };
  form.buttons(
      {button(msg("Reset"), reset), keep_button(tuner), button(msg("Use for new games"), keep)}, 3,
      104);
}

void name_hands(Form& form, Tuner& tuner, std::string& name) {
  std::vector<NamedHand>& saved = tuner.settings.named_hands;
  const bool known = std::ranges::count(saved, name, &NamedHand::name) > 0;
  const auto forget = [&saved, &name] {
    std::erase_if(saved, [&](const NamedHand& each) { return each.name == name; });
  };
  const auto save = [&tuner, &saved, &name, forget] {
    forget();
    saved.push_back({name, tuner.who().hand});
  };
  form.aside(tr("A saved hand joins the presets, for any player or bot."));
  form.add({text_field(msg("Name"), name, 40),
            button(msg("Save"),
                   enabled_if(!name.empty() && (known || saved.size() < kMostNamedHands)), save),
            button(msg("Delete"), enabled_if(known), forget)},
           [](const Ui& ui, Flow& flow, std::span<const Control> own) {
             Rect row = flow.next();
             const Units each =
                 std::max({68.0, ui.canvas.text_width(own[1].label, Type::small) + 14,
                           ui.canvas.text_width(own[2].label, Type::small) + 14});
             const Rect buttons = row.cut_right(2 * each + kGap, kGap);
             ui.draw(row, own[0]);
             ui.draw(buttons.column(0, 2), own[1]);
             ui.draw(buttons.column(1, 2), own[2]);
           });
}

}  // namespace

void fill_hands_tab(Form& form, Tuner& tuner, std::string& hand_name) {
  tuner.choose_player(form);
  const Technique technique = tuner.who().technique;
  if (tuner.who().is_person())
    form.add(choice(msg("Way to shoot"), titles_of<Release>(kReleaseNames.size()),
                    index_of(technique.release), [&tuner, technique](std::size_t way) {
                      // Dice keep no sway or flick, so those come from the profile again.
                      Profile profile = tuner.profile();
                      profile.release = static_cast<Release>(way);
                      const bool both_own =
                          technique.traits().own_error && traits_of(*profile.release).own_error;
                      tuner.set_technique(
                          both_own ? Technique{*profile.release, technique.sway, technique.flick}
                                   : controller_of(profile, tuner.settings).technique);
                    }));
  if (!technique.traits().own_error) {
    tune_dice(form, tuner);
    return name_hands(form, tuner, hand_name);
  }
  tune_release(form, tuner);
  form.picture([technique, recent = tuner.recent_shots()](const Ui& ui, Flow& flow) {
    draw_recent_shots(ui.canvas, flow, technique, recent);
  });
}

}  // namespace crokinole
