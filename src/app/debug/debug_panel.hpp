#pragma once

#include "src/app/table/play.hpp"
#include "src/coach/error_lab.hpp"

namespace crokinole {

/// Tuning and looking inside, in Dear ImGui. Each tab is a file in this folder.
class DebugPanel {
 public:
  static constexpr Units kWidth = 372;

  void frame(Context& context, Play& play, Rect rect);
  /// Draws on the board, over the discs.
  void draw_overlays(Context& context, const Play& play) const;

 private:
  void time_controls(Context& context, Play& play) const;
  void hands_tab(Context& context, Play& play);
  void named_hands(Context& context, Play& play);
  void table_tab(Context& context, Play& play) const;
  void bot_tab(Context& context, Play& play);
  void lab_tab(Context& context, Play& play);
  void quick_match_section(Context& context, const Play& play);
  void draw_bot_overlays(Context& context, const Play& play) const;
  void draw_lab_overlays(Context& context, const Play& play) const;

  void choose_player(const Play& play);
  void set_hand(Play& play, const Hand& hand) const;
  /// The chosen player's open-20 rates as the error is scaled, kept until the hand or the table
  /// changes.
  const std::vector<Probability>& rate_curve(Context& context, const Play& play);

  /// Whose hand is being tuned. It starts as the lone person, if there is one.
  Player player_ = 0;
  bool opened_ = false;
  std::string hand_name_;

  bool show_paths_ = false;
  bool show_obstructed_ = false;
  bool show_rests_ = false;
  bool show_execution_ = false;
  bool show_cloud_ = false;
  bool show_heat_ = false;

  double real_rate_ = 50;
  std::optional<std::pair<Hand, Material>> curve_for_;
  std::vector<Probability> curve_;
  Worker<std::vector<Probability>> curve_worker_;
  std::optional<std::pair<Situation, Shot>> map_for_;
  AimMap map_;
  Worker<AimMap> map_worker_;
  std::size_t rival_ = 2;
  std::optional<ContestTotals> match_;
  Worker<ContestTotals> match_worker_;
};

// Dear ImGui's controls, made known to Widgets so that a click on one is not taken for a shot.
bool debug_slider(Context& context, const char* label, double& value, Range range,
                  const char* format, bool logarithmic = false);
bool debug_button(Context& context, const char* label);
void debug_check(Context& context, const char* label, bool& value);
void debug_text(const std::string& text, bool quiet = false);

/// The presets, and then the hands that the player has saved.
std::vector<NamedHand> known_hands(const Settings& settings);

/// From blue for the worst, through yellow, to red for the best.
Colour heat(double share);

}  // namespace crokinole
