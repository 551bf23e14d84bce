#include "src/screens/debug/hands_tab.hpp"

#include "src/coach/words/player_words.hpp"
#include "src/ui/scatter.hpp"

namespace crokinole {

void tune_release(DebugControls& controls) {
  Technique technique = controls.who().technique;
  if (technique.release == Release::flick) {
    controls.slider({"Strength", kStrengthRange, 2, "×",
                     "The shot's speed, for each unit of your stroke's.", 1, true},
                    technique.flick.strength);
    controls.slider({"Steadying",
                     {0, 100},
                     0,
                     "%",
                     "How far your line is drawn towards the aim that you tapped.",
                     100},
                    technique.flick.steadying);
  }
  Sway& sway = technique.sway;
  controls.slider(
      {"Sway of the line", kSwayAngleRange, 1, "°", "How far a held shot swings to each side."},
      sway.angle);
  controls.slider({"Sway of the weight",
                   {0, 100 * kSwaySpeedRange.high},
                   0,
                   "%",
                   "How far it swings light and heavy.",
                   100},
                  sway.speed);
  controls.slider(
      {"One swing takes", kSwayPeriodRange, 2, " s", "There and back. Slower is easier to time."},
      sway.period);
  controls.slider({"Sway's growth",
                   {0, 100 * kSwayGrowthRange.high},
                   0,
                   "% per m/s",
                   "How much wider it swings in shots over 1 m/s.",
                   100},
                  sway.growth);
  if (controls.button("Reset")) {
    const Profile* profile = controls.context.roster.find(controls.who().profile);
    Profile usual = profile != nullptr ? *profile : Profile{};
    usual.release = technique.release;
    technique = controller_of(usual, controls.context.settings).technique;
  }
  controls.set_technique(technique);
}

void HandsTab::draw(DebugControls& controls) {
  controls.choose_player();
  Technique technique = controls.who().technique;
  if (controls.who().is_person() &&
      controls.context.widgets.choose(controls.flow.next(), "Way to shoot", technique.release,
                                      kReleaseTitles))
    controls.set_technique(technique);
  if (technique.release == Release::dice) return dice_hand(controls);
  draw_misses(
      controls.context.canvas, controls.flow, technique,
      misses_of(controls.context.roster, controls.open.game(), controls.player, technique.release));
  tune_release(controls);
}

void HandsTab::dice_hand(DebugControls& controls) {
  Context& context = controls.context;
  Hand hand = controls.who().hand;
  for (std::size_t field = 0; field < kHandSliders.size(); ++field)
    controls.slider(kHandSliders[field], hand.*kHandFields[field].value);

  controls.flow.columns(3, 104);
  const std::vector<NamedHand> hands = known_hands(context.settings);
  if (const auto preset = context.widgets.menu(controls.flow.next(), "Presets", names_of(hands)))
    hand = hands[*preset].hand;
  const std::optional<Bot> bot = find_bot(controls.who().bot);
  if (controls.button("Reset")) hand = bot ? bot->hand : kPersonHand;
  if (controls.button("Use for new games")) {
    context.settings.hand = hand;
    context.notices.emplace_back("People who shoot with dice will start new games with this hand.");
  }
  controls.flow.columns(1);
  controls.set_hand(hand);
  named_hands(controls);
}

void HandsTab::named_hands(DebugControls& controls) {
  Widgets& widgets = controls.context.widgets;
  controls.flow.aside("A saved hand joins the presets, for any player or bot.");
  Rect row = controls.flow.next();
  const Rect buttons = row.cut_right(144, kGap);
  widgets.text_field(row, "Name", name_, 40);
  std::vector<NamedHand>& saved = controls.context.settings.named_hands;
  const bool known = std::ranges::count(saved, name_, &NamedHand::name) > 0;
  const bool saving =
      widgets.button(buttons.column(0, 2), "Save",
                     enabled_if(!name_.empty() && (known || saved.size() < kMostNamedHands)));
  if (widgets.button(buttons.column(1, 2), "Delete", enabled_if(known)) || saving)
    std::erase_if(saved, [&](const NamedHand& each) { return each.name == name_; });
  if (saving) saved.push_back({name_, controls.who().hand});
}

}  // namespace crokinole
