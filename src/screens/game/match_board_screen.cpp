#include "physics/board_match.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

Message likeness(const Material& mine) {
  constexpr Range kRealFriction{0.03, 0.3};
  constexpr double kLeastRealBounce = 0.55;
  if (!kRealFriction.holds(mine.friction))
    return msg("Few boards slide like that. Check the time.");
  if (mine.disc_restitution < kLeastRealBounce)
    return msg("Few discs are that dead. Check that the hit was straight.");
  const double ratio = mine.friction / material_of(Board::tournament).friction;
  if (ratio < 0.9) return msg("That is faster than our tournament board.");
  return ratio > 1.1 ? msg("That is slower than our tournament board.")
                     : msg("That is about as fast as our tournament board.");
}

}  // namespace

ScreenPtr match_board_screen(const Services& services, Setter<Material> matched) {
  std::optional<BoardMeasures>& stored = services.settings.my_board;
  const auto describe = [&go = services.go, &stored, matched = std::move(matched),
                         measures = stored.value_or(BoardMeasures{})]() mutable {
    const auto use = go.closing([&stored, &matched, &measures] {
      stored = measures;
      matched(matched_board(measures));
    });
    Dialog dialog{
        .title = tr("Match my board"),
        .width = 640,
        .footer = {go.back(msg("Cancel")), button(msg("Use this board"), Look::primary, use)}};
    Form& body = dialog.body;
    const auto measure = [&](std::size_t index, const Message& label, double step,
                             bool time = false) {
      double& value = measures.*kMeasureFields[index].value;
      body.add(slider(label, value, kMeasureFields[index].range, step,
                      time ? tr("{time:.4g} s", value) : tr("{length:.4g} mm", value),
                      sets(value)));
    };
    body.caption(tr("A free slide"));
    body.aside(
        tr("Flick a disc so that it stops on the board and touches nothing. A phone's video gives "
           "the best time."));
    measure(0, msg("Its length"), 5);
    measure(1, msg("Its time"), 0.01, true);
    body.caption(tr("A dead-straight hit"));
    body.aside(tr("Hit one disc squarely with another, and measure how far each goes from there."));
    measure(2, msg("The shooter"), 0.5);
    measure(3, msg("The target"), 5);
    body.add(toggle(msg("Bare wooden pegs"), measures.wooden_pegs));
    const Material mine = matched_board(measures);
    body.text(tr("Friction {friction:.3f}, bounce {bounce:.2f}. {verdict}", mine.friction,
                 mine.disc_restitution, likeness(mine)));
    return dialog;
  };
  return dialog_screen(services, "match-my-board", Screen::Kind::dialog, describe);
}

}  // namespace crokinole
