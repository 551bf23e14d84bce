#include "src/ui/cards/bracket.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "src/career/tournament/entrants.hpp"
#include "src/platform/language.hpp"
#include "src/ui/cards/badge.hpp"
#include "src/ui/cards/trophies.hpp"
#include "src/ui/style.hpp"

namespace crokinole {

namespace {

constexpr Units kBracketGame = 72;

/// One of the two places in a game.
struct Slot {
  std::string words;
  /// Null while it is open.
  const Entrant* entrant = nullptr;
  std::optional<Points> score;
  bool lost = false;
};
using Pairing = std::array<Slot, 2>;

Slot slot_of(const Entrant& entrant) {
  return {tr(name_of(entrant, 24)), &entrant};
}

/// Any semi-finals, and then the final.
std::vector<Pairing> pairings_of(const Tournament& tournament) {
  const auto seed = [](int place) { return Slot{tr("Place {number}", place)}; };
  std::vector<Pairing> games{{seed(1), seed(2)}};
  if (tournament.qualifiers() == 4)
    games = {{seed(1), seed(4)}, {seed(2), seed(3)}, {Slot{tr("Winner")}, Slot{tr("Winner")}}};
  const std::vector<Fixture> fixtures = tournament.fixtures();
  std::size_t game = 0;
  for (std::size_t fixture = 0; fixture < fixtures.size(); ++fixture) {
    if (!is_knock_out(fixtures[fixture].heat)) continue;
    const auto result = tournament.results.find(fixture);
    for (const Side side : {0U, 1U}) {
      const Entrant& entrant = tournament.entrants[fixtures[fixture].entrants[side]];
      Slot& slot = games.at(game)[side] = slot_of(entrant);
      if (result == tournament.results.end()) continue;
      slot.score = result->second.score[side];
      slot.lost = result->second.winner != side;
      if (!slot.lost && fixtures[fixture].heat == Heat::semi_final)
        games.back()[game] = slot_of(entrant);
    }
    ++game;
  }
  return games;
}

void draw_pairing(const Canvas& canvas, Rect rect, const Pairing& game) {
  canvas.fill(rect, kControl, kRounding);
  canvas.line(rect.at(0, 0.5), rect.at(1, 0.5), kPanel);
  for (const Slot& slot : game) {
    Rect row = rect.cut_top(kBracketGame / 2).inset(6, 0);
    const Vec2 badge = row.cut_left(26, 6).centre();
    if (slot.entrant == nullptr) canvas.ring(badge, 12, kQuiet.faded(0.4), 1);
    if (slot.entrant != nullptr) draw_badge(canvas, badge, 13, slot.entrant->bot);
    if (slot.score)
      canvas.text(row.cut_right(16, 2), std::to_string(*slot.score), Type::small,
                  slot.lost ? kQuiet : kAccent, Align::centre);
    canvas.name(row, slot.words, Type::small,
                slot.lost || slot.entrant == nullptr ? kQuiet : kText);
  }
}

}  // namespace

void draw_bracket(const Canvas& canvas, Flow& flow, const Tournament& tournament) {
  constexpr Units kLink = 20;
  const std::vector<Pairing> games = pairings_of(tournament);
  const bool semis = games.size() > 1;
  const bool decided = tournament.due().empty();
  const Rect heads = flow.next(20, 4);
  const Rect all = flow.next(semis ? 2 * kBracketGame + 16 : kBracketGame, 16);
  Rect left = all.column(0, 2, kLink);
  const Rect right = Rect::around(all.column(1, 2, kLink).centre(), left.w, kBracketGame);
  const Colour link = kQuiet.faded(0.6);
  if (!semis) {
    Rect final = all;
    const Rect cup = final.cut_right(64, 2 * kLink);
    draw_caption(canvas, heads, tr("Final"));
    draw_pairing(canvas, final, games.back());
    canvas.line(final.at(1, 0.5), cup.at(0, 0.5), link, 2);
    return draw_cup(canvas, cup.centre(), 26, decided);
  }
  draw_caption(canvas, heads.column(0, 2, kLink), tr("Semi-finals"));
  draw_caption(canvas, heads.column(1, 2, kLink), tr("Final"));
  for (const std::size_t semi : {0U, 1U}) {
    const Rect game = left.cut_top(kBracketGame, 16);
    const Vec2 from = game.at(1, 0.5);
    const Vec2 to = right.at(0, semi == 0 ? 0.25 : 0.75);
    canvas.path(std::array{from, from + Vec2(kLink / 2, 0), to - Vec2(kLink / 2, 0), to}, link, 2);
    draw_pairing(canvas, game, games[semi]);
  }
  draw_pairing(canvas, right, games.back());
  draw_cup(canvas, right.at(0.5, 0) - Vec2(0, 21), 17, decided);
}

}  // namespace crokinole
