#include <fmt/core.h>
#include <imgui.h>

#include "game/text.hpp"
#include "src/app/debug/debug_panel.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

/// In the order of kHandFields, over the part of each range that is of use at the board.
struct HandSlider {
  const char* label;
  Range range;
  const char* format;
};
constexpr std::array<HandSlider, kHandFields.size()> kSliders{{{"Angle", {0, 8}, "%.2f°"},
                                                               {"Speed", {0, 0.4}, "%.3f"},
                                                               {"Place", {0, 20}, "%.1f mm"},
                                                               {"Angle bias", {-5, 5}, "%.2f°"},
                                                               {"Speed bias", {-0.3, 0.3}, "%.3f"},
                                                               {"Growth", {0, 2}, "%.2f"}}};

/// A row of a list whose text is only text, whatever it holds.
bool list_item(std::size_t index, const std::string& text) {
  ImGui::PushID(static_cast<int>(index));
  const bool chosen = ImGui::Selectable("##item");
  ImGui::SameLine(ImGui::GetStyle().WindowPadding.x);
  ImGui::TextUnformatted(printable(text, 30).c_str());
  ImGui::PopID();
  return chosen;
}

}  // namespace

std::vector<NamedHand> known_hands(const Settings& settings) {
  std::vector<NamedHand> hands;
  for (const Bot& level : levels()) hands.push_back({capitalised(level.name), level.hand});
  hands.push_back({"Exact", {}});
  hands.push_back({"Careful person", kPersonHand});
  hands.insert(hands.end(), settings.named_hands.begin(), settings.named_hands.end());
  return hands;
}

void DebugPanel::choose_player(const Play& play) {
  const GameSetup& setup = play.game().setup;
  const Lineup& lineup = lineup_of(setup.format.mode);
  for (Player player = 0; player < lineup.players; ++player) {
    if (player > 0) ImGui::SameLine();
    if (ImGui::RadioButton(capitalised(kSeatNames[index_of(lineup.seat[player])]).c_str(),
                           player == player_))
      player_ = player;
  }
  const Controller& who = setup.players[player_];
  debug_text(fmt::format("{}: {} of open 20s", printable(who.name, 20),
                         percent(open_twenty_rate(who.hand, setup.material))));
}

void DebugPanel::set_hand(Play& play, const Hand& hand) const {
  Controller who = play.game().setup.players[player_];
  if (std::exchange(who.hand, hand) != hand) play.tune(command::SetController{player_, who});
}

void DebugPanel::hands_tab(Context& context, Play& play) {
  choose_player(play);
  const Controller who = play.game().setup.players[player_];
  Hand hand = who.hand;
  for (std::size_t field = 0; field < kSliders.size(); ++field) {
    debug_slider(context, kSliders[field].label, hand.*kHandFields[field].value,
                 kSliders[field].range, kSliders[field].format);
  }
  if (debug_button(context, "Presets")) ImGui::OpenPopup("presets");
  if (ImGui::BeginPopup("presets")) {
    context.widgets.reserve(context.canvas.bounds(), "");
    const std::vector<NamedHand> hands = known_hands(context.settings);
    for (std::size_t i = 0; i < hands.size(); ++i) {
      if (list_item(i, hands[i].name)) hand = hands[i].hand;
    }
    ImGui::EndPopup();
  }
  ImGui::SameLine();
  const std::optional<Bot> bot = find_bot(who.bot);
  if (debug_button(context, "Reset")) hand = bot ? bot->hand : kPersonHand;
  ImGui::SameLine();
  if (debug_button(context, "Use for new games")) {
    context.settings.hand = hand;
    context.notices.emplace_back("People will start new games with this hand.");
  }
  set_hand(play, hand);
  ImGui::Separator();
  named_hands(context, play);
}

void DebugPanel::named_hands(Context& context, Play& play) {
  debug_text("A saved hand joins the presets, for any player or bot.", true);
  std::array<char, 41> buffer{};
  hand_name_.copy(buffer.data(), buffer.size() - 1);
  ImGui::SetNextItemWidth(static_cast<float>(196 * context.canvas.scale()));
  if (ImGui::InputTextWithHint("##name", "Name", buffer.data(), buffer.size()))
    hand_name_ = buffer.data();

  std::vector<NamedHand>& saved = context.settings.named_hands;
  const bool known = std::ranges::count(saved, hand_name_, &NamedHand::name) > 0;
  const auto button = [&](const char* label, bool enabled) {
    ImGui::SameLine();
    ImGui::BeginDisabled(!enabled);
    const bool pressed = debug_button(context, label);
    ImGui::EndDisabled();
    return pressed;
  };
  const bool saving =
      button("Save", !hand_name_.empty() && (known || saved.size() < kMostNamedHands));
  if (button("Delete", known) || saving)
    std::erase_if(saved, [&](const NamedHand& each) { return each.name == hand_name_; });
  if (saving) saved.push_back({hand_name_, play.game().setup.players[player_].hand});
}

}  // namespace crokinole
