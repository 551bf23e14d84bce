#include "src/app/debug/hands_tab.hpp"

namespace crokinole {

void HandsTab::draw(DebugControls& controls) {
  Context& context = controls.context;
  controls.choose_player();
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
    context.notices.emplace_back("People will start new games with this hand.");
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
