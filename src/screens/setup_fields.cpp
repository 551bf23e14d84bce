#include "src/screens/setup_fields.hpp"

#include <fmt/format.h>
#include "src/career/seating/board_offer.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/room/setups.hpp"

namespace crokinole {

namespace {

/// A game's length: a number of rounds, or a target.
using Length = std::pair<int, Points>;

std::vector<Length> lengths_for(const Format& format) {
  if (format.scoring != Scoring::tournament) return {{0, 50}, {0, 100}, {0, 150}, {0, 200}};
  const Length usual{usual_format(format.mode).rounds, 0};
  if (format.sides() > 2) return {usual};
  return {usual, {0, 5}, {0, 7}, {0, 9}, {0, 11}};
}

void reset_length(Format& format) {
  const Format usual = usual_format(format.mode, format.scoring);
  format.rounds = usual.rounds;
  format.target = usual.target;
}

}  // namespace

void offer_a_listed_length(Format& format) {
  if (std::ranges::count(lengths_for(format), Length(format.rounds, format.target)) == 0)
    reset_length(format);
}

void choose_mode(Context& context, Flow& flow, GameSetup& setup) {
  Widgets& widgets = context.widgets;
  Format& format = setup.format;
  flow.columns(2, 290);
  if (widgets.choose(flow.next(), "Mode", format.mode, kModeTitles)) {
    format.discs_each = lineup_of(format.mode).usual_discs;
    reset_length(setup.format);
    name_players(setup);
  }
  widgets.number(flow.next(), "Discs each", format.discs_each, 1, kMostDiscsEach);
}

void choose_board(Context& context, Flow& flow, GameSetup& setup) {
  std::vector<NamedBoard> boards = boards_on_offer(context.settings, setup.material);
  std::vector<std::string> titles;
  for (const NamedBoard& board : boards) titles.emplace_back(board.title);
  auto chosen = static_cast<std::size_t>(
      std::ranges::find(boards, setup.material, &NamedBoard::material) - boards.begin());
  flow.columns(2, 290);
  if (context.widgets.choice(flow.next(), "Board", chosen, titles))
    setup.material = boards[chosen].material;
  if (context.widgets.button(flow.next(), "Match my board"))
    context.push(match_board_screen(context.settings,
                                    [&setup](const Material& mine) { setup.material = mine; }));
  flow.columns(1);
  flow.aside(boards[chosen].about);
}

void choose_format(Context& context, Flow& flow, GameSetup& setup) {
  Widgets& widgets = context.widgets;
  Format& format = setup.format;
  flow.columns(2, 290);

  if (widgets.choose(flow.next(), "Scoring", format.scoring,
                     std::array<std::string_view, 3>{"Tournament", "Traditional", "Totals"}))
    reset_length(setup.format);
  const std::vector<Length> lengths = lengths_for(format);
  std::vector<std::string> names;
  names.reserve(lengths.size());
  for (const auto& [rounds, target] : lengths)
    names.push_back(rounds > 0 ? fmt::format("{} rounds", rounds)
                               : fmt::format("First to {}", target));
  auto length = static_cast<std::size_t>(
      std::ranges::find(lengths, Length(format.rounds, format.target)) - lengths.begin());
  if (widgets.choice(flow.next(), "Length", length, names))
    std::tie(format.rounds, format.target) = lengths[length];

  widgets.choose(flow.next(), "If level", format.tie_break,
                 std::array<std::string_view, 3>{"A draw", "Sudden death", "Shoot-out"});
  widgets.toggle(flow.next(), "Play to the middle", format.play_to_middle);
  constexpr std::array<std::string_view, 3> kExplained{
      "Rounds are ranked: with two sides, 2 points for a win and 1 for a tie.",
      "A round's winner scores its lead over the runner-up.", "Each side adds up its own points."};
  flow.columns(1);
  flow.aside(kExplained[index_of(format.scoring)]);
}

}  // namespace crokinole
