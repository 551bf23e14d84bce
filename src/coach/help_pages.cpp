#include "src/coach/help_pages.hpp"

#include <fmt/ranges.h>
#include "rules/placement.hpp"
#include "src/platform/language.hpp"

namespace crokinole {

namespace {

Position board_with(std::initializer_list<Disc> discs) {
  Position position = opening_position(Mode::singles);
  position.discs = discs;
  return position;
}

std::string paragraphs(std::initializer_list<std::string> each) {
  return fmt::format("{}", fmt::join(each, "\n\n"));
}

Shot shot_from(Degrees place, Vec2 target, MmPerSecond speed) {
  return shot_towards(start_at(Seat::south, to_radians(place)), target, speed);
}

}  // namespace

std::vector<HelpPage> help_pages(const Instructions& controls) {
  return {
      {tr("Scoring"),
       paragraphs({tr("Take turns to flick a disc from your part of the outer line."),
                   tr("The hole is worth 20, and that disc is lifted out and is safe. When all "
                      "discs are shot, the rings score 15, 10 and 5."),
                   tr("A disc that touches a line takes the lower value. One on the outer line is "
                      "out, even if it is knocked back in.")}),
       board_with(
           {{{0, 0}, 0}, {{-58, -40}, 1}, {{140, 55}, 0}, {{-215, 130}, 1}, {{92, -178}, 0}}),
       std::nullopt, true},
      {tr("Taking a shot"),
       paragraphs({controls.place, controls.aim, controls.weigh + " " + controls.release,
                   tr("The pale cone shows where your shots tend to go.")}),
       board_with({}), shot_from(-4, {0, 0}, 875)},
      {tr("You must hit"),
       paragraphs({tr("If an opposing disc is on the board, your shot must hit one: directly, off "
                      "a peg, or through your own discs."),
                   tr("If it does not, that is a foul. Your disc comes off, with every disc that "
                      "it struck and any 20 that it made.")}),
       board_with({{{128, -70}, 1}}), shot_from(22, {136, -70}, 1400)},
      {tr("Play to the middle"),
       paragraphs({tr("With no opposing disc to hit, your disc, or one that it strikes, must end "
                      "in the hole, in the 15 or touching its line."),
                   tr("So you cannot hide at the edge. Most players go for the 20.")}),
       board_with({}), shot_from(2, {14, -40}, 720)},
      {tr("Winning"),
       paragraphs({tr("The side with more points wins the round. In tournament scoring that is "
                      "worth 2, and a tie 1, over four rounds."),
                   tr("The round's last shot is the hammer, and it moves on each round."),
                   tr("When ahead, clear the board. When behind, keep discs on it, behind pegs.")}),
       board_with({{{-52, -128}, 0}, {{170, -60}, 1}}), shot_from(24, {170, -60}, 1600)},
  };
}

}  // namespace crokinole
