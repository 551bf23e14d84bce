#include "src/screens/game/setup_fields.hpp"

#include "src/career/seating/board_offer.hpp"
#include "src/coach/words/titles.hpp"
#include "src/room/setups.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

/// A game's length: a number of rounds, or a target.
using Length = std::pair<int, Points>;

std::vector<Length> lengths_for(const Format& format) {
  if (format.scoring != Scoring::tournament) return {{0, 50}, {0, 100}, {0, 150}, {0, 200}};
  const Length usual{usual_format(format.mode).rounds, 0};
  if (format.sides() > 2) return {usual, {1, 0}};
  return {usual, {1, 0}, {0, 5}, {0, 7}, {0, 9}, {0, 11}};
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

void choose_mode(Form& form, GameSetup& setup) {
  Format& format = setup.format;
  form.columns(2, 290);
  form.add(choice(msg("Mode"), titles_of<Mode>(kModeNames.size()), index_of(format.mode),
                  [&setup](std::size_t mode) {
                    setup.format.mode = static_cast<Mode>(mode);
                    setup.format.discs_each = lineup_of(setup.format.mode).usual_discs;
                    reset_length(setup.format);
                    name_players(setup);
                  }));
  form.add(
      number(msg("Discs each"), format.discs_each, 1, kMostDiscsEach, sets(format.discs_each)));
}

void choose_board(Form& form, Material& material, const Settings& settings, Navigator& go) {
  const std::vector<NamedBoard> boards = boards_on_offer(settings, material);
  Options titles;
  for (const NamedBoard& board : boards) titles.push_back(verbatim(board.title));
  const std::size_t chosen = place_in(boards, material, &NamedBoard::material);
  form.columns(2, 290);
  form.add(choice(msg("Board"), titles, chosen,
                  [&material, boards](std::size_t index) { material = boards[index].material; }));
  form.add(button(msg("Match my board"), go.to(match_board_screen, sets(material))));
  form.columns(1);
  form.aside(boards[chosen].about);
}

void choose_format(Form& form, Format& format) {
  form.columns(2, 290);
  form.add(choice(msg("Scoring"), titles_of<Scoring>(kScoringNames.size()),
                  index_of(format.scoring), [&format](std::size_t scoring) {
                    format.scoring = static_cast<Scoring>(scoring);
                    reset_length(format);
                  }));
  const std::vector<Length> lengths = lengths_for(format);
  Options names;
  for (const auto& [rounds, target] : lengths)
    names.push_back(rounds > 0 ? msg_n("{count} round", "{count} rounds", rounds)
                               : msg("First to {points}", target));
  form.add(choice(msg("Length"), names, place_in(lengths, Length(format.rounds, format.target)),
                  [&format, lengths](std::size_t index) {
                    std::tie(format.rounds, format.target) = lengths[index];
                  }));
  form.add(choice(msg("If level"), {msg("A draw"), msg("Sudden death"), msg("Shoot-out")},
                  format.tie_break));
  form.add(toggle(msg("Play to the middle"), format.play_to_middle));

  constexpr std::array kExplained{
      msgid("Rounds are ranked: with two sides, 2 points for a win and 1 for a tie."),
      msgid("A round's winner scores its lead over the runner-up."),
      msgid("Each side adds up its own points.")};
  form.columns(1);
  form.aside(tr(kExplained[index_of(format.scoring)]));
}

}  // namespace crokinole
