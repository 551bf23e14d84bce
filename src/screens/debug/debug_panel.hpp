#pragma once

#include "src/screens/debug/bot_tab.hpp"
#include "src/screens/debug/lab_tab.hpp"

namespace crokinole {

/// Tuning and looking inside. Each tab is a file in this folder.
class DebugPanel {
 public:
  static constexpr Units kWidth = 372;

  DebugPanel(const Services& services, OpenGame& game)
      : open_(game), tuner_(services, game), lab_(tuner_, services.jobs) {}

  /// Returns whether something is being worked out.
  bool update() { return lab_.update(tab_ == Tab::lab); }
  void fill(Form& form);
  /// Adds the overlays that are turned on.
  void mark(BoardScene& scene);

 private:
  enum class Tab : std::uint8_t { hands, table, bot, lab };

  OpenGame& open_;
  Tab tab_ = Tab::hands;
  Tuner tuner_;
  std::string hand_name_;
  BotTab bot_{tuner_};
  LabTab lab_;
};

}  // namespace crokinole
