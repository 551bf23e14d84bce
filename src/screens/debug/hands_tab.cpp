#include "src/screens/debug/hands_tab.hpp"

#include "src/coach/words/titles.hpp"
#include "src/ui/cards/scatter.hpp"

namespace crokinole {

namespace {

void tune_release(Form& form, Tuner& tuner) {
  const auto tune = [&](const SliderSpec& spec, auto part, auto field) {
    tuner.add_slider(form, spec, tuner.who().technique.*part.*field,
                     [&tuner, part, field](double value) {
                       Technique technique = tuner.who().technique;
                       technique.*part.*field = value;
                       tuner.set_technique(technique);
                     });
  };
  if (tuner.who().technique.traits().stroked) {
    tune({msgid("Strength"), kStrengthRange, 2, kTimesSign,
          msgid("The shot's speed, for each unit of your stroke's."), 1, true},
         &Technique::flick, &FlickFeel::strength);
    tune(in_percent(msgid("Steadying"), {0, 100},
                    msgid("How far your line is drawn towards the aim that you tapped.")),
         &Technique::flick, &FlickFeel::steadying);
  }
  tune({msgid("Sway of the line"), kSwayAngleRange, 1, kDegreeSign,
        msgid("How far a held shot swings to each side.")},
       &Technique::sway, &Sway::angle);
  tune(in_percent(msgid("Sway of the weight"), {0, 100 * kSwaySpeedRange.high},
                  msgid("How far it swings light and heavy.")),
       &Technique::sway, &Sway::speed);
  tune({msgid("One swing takes"), kSwayPeriodRange, 2, msgid(" s"),
        msgid("There and back. Slower is easier to time.")},
       &Technique::sway, &Sway::period);
  tune({msgid("Sway's growth"),
        {0, 100 * kSwayGrowthRange.high},
        0,
        msgid("% per m/s"),
        msgid("How much wider it swings in shots over 1 m/s."),
        100},
       &Technique::sway, &Sway::growth);
  add_row(form, button(msg("Reset"), [&tuner] {
            Profile usual = tuner.profile();
            usual.release = tuner.who().technique.release;
            tuner.set_technique(controller_of(usual, tuner.settings).technique);
          }));
}

void tune_dice(Form& form, Tuner& tuner) {
  for (std::size_t field = 0; field < kHandFields.size(); ++field)
    tuner.add_hand_slider(form, field);
  const KnownHands known = known_hands(tuner.settings);
  const auto reset = [&tuner] {
    const std::optional<Bot> bot = find_bot(tuner.who().bot);
    tuner.set_hand(bot ? bot->hand : kPersonHand);
  };
  const auto keep = [&tuner] {
    tuner.settings.hand = tuner.who().hand;
    tuner.go.tell(tr("People who shoot with dice will start new games with this hand."));
  };
  form.buttons({menu(msg("Presets"), known.names,
                     [&tuner, known](std::size_t preset) { tuner.set_hand(known.hands[preset]); }),
                button(msg("Reset"), reset), button(msg("Use for new games"), keep)},
               3, 104);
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
    form.add(
        choice(msg("Way to shoot"), titles_of<Release>(kReleaseNames.size()),
               index_of(technique.release), [&tuner, technique](std::size_t way) {
                 tuner.set_technique({static_cast<Release>(way), technique.sway, technique.flick});
               }));
  if (!technique.traits().own_error) {
    tune_dice(form, tuner);
    return name_hands(form, tuner, hand_name);
  }
  form.picture([technique, recent = tuner.recent_shots()](const Ui& ui, Flow& flow) {
    draw_recent_shots(ui.canvas, flow, technique, recent);
  });
  tune_release(form, tuner);
}

}  // namespace crokinole
