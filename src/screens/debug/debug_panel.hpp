#pragma once

#include "src/screens/debug/bot_tab.hpp"
#include "src/screens/debug/hands_tab.hpp"
#include "src/screens/debug/lab_tab.hpp"

namespace crokinole {

/// Tuning and looking inside. Each tab is a file in this folder.
class DebugPanel {
 public:
  static constexpr Units kWidth = 372;

  DebugPanel(OpenGame& game, Jobs& jobs);

  /// Returns whether something is being worked out.
  bool update() { return lab_.update(player_, tab_ == Tab::lab); }
  void draw(Context& context, Flow& flow);
  /// Adds the overlays that are turned on.
  void mark(BoardScene& scene);

 private:
  enum class Tab : std::uint8_t { hands, table, bot, lab };

  void time_controls(Context& context, Flow& flow);
  void table_tab(DebugControls& controls);

  OpenGame& open_;
  Tab tab_ = Tab::hands;
  /// Whose hand is being tuned. It starts as the lone person, if there is one.
  Player player_;
  std::optional<TypedValue> typed_;
  HandsTab hands_;
  BotTab bot_;
  LabTab lab_;
};

}  // namespace crokinole
