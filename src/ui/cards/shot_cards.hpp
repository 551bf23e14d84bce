#pragma once

#include "src/coach/advisor.hpp"
#include "src/ui/form.hpp"

namespace crokinole {

// The cards about the shot being lined up. `brief` ones are for a small screen.

/// `best` is the best shot, once a hint has told it.
void draw_odds(const Canvas& canvas, Flow& flow, const Appraisal& aimed,
               const std::optional<Appraisal>& best, bool brief, bool with_win);

struct PowerReading {
  /// None when nobody is aiming.
  std::optional<MmPerSecond> speed;
  MmPerSecond open_twenty = 0;
  std::optional<MmPerSecond> last;
  /// Whether the speed is also given as a number.
  bool in_figures = false;
};
inline constexpr Units kPowerCardHeight = 96;
void draw_power_row(const Canvas& canvas, Rect row, const PowerReading& reading);
/// At the foot of the flow.
void draw_power_card(const Canvas& canvas, Flow& flow, const PowerReading& reading);
/// Room for two lines of a prompt, and the power.
inline constexpr Units kPullPadHeight = 54;
/// The rest of the flow: a place for a finger to pull in without hiding the board, with as much of
/// `prompt` as fits, and then the power.
void draw_pull_pad(const Canvas& canvas, Flow& flow, const PowerReading& reading,
                   std::string_view prompt);

/// `play` is the button that plays the shot, which a timed player must hold.
void add_shot_on_offer(Form& form, std::string words, Control play);
void add_advice(Form& form, const Advice& advice, std::size_t chosen, Control play, bool brief,
                bool with_reason);

}  // namespace crokinole
