#include <fmt/core.h>

#include "game/score_card.hpp"
#include "game/text.hpp"
#include "src/app/screens.hpp"
#include "src/app/setups.hpp"
#include "src/app/table/play.hpp"
#include "src/store/statistics.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

constexpr Units kLine = 32;
constexpr Units kNameWidth = 250;
constexpr Seconds kDeafTime = 0.7;

class GameEndScreen final : public Screen {
 public:
  GameEndScreen(Play& play, bool practice)
      : Screen("game end", Kind::dialog),
        play_(play),
        practice_(practice),
        card_(score_card(play.game().tree, play.game().cursor)) {}

  /// A key that was meant to skip the tally must not start a rematch.
  [[nodiscard]] bool wants_menu_keys() const override { return quiet_for_ > kDeafTime; }

  void frame(Context& context) override {
    const bool still_tapping = !wants_menu_keys() && context.input.menu_key == MenuKey::accept;
    quiet_for_ = still_tapping ? 0 : quiet_for_ + context.elapsed;
    context.moving = !wants_menu_keys();
    const GameSetup& setup = play_.game().setup;
    const Lineup& lineup = lineup_of(setup.format.mode);
    if (!next_rung_) next_rung_ = find_next_rung(context);
    const Units height = 316 + kLine * static_cast<double>(lineup.sides + lineup.players);
    Rect area = draw_dialog(context.canvas, 820, height, result_words(setup, card_.standing));
    context.canvas.text({area.x, area.y - 18, area.w, 20},
                        format_summary(setup.format) + (play_.game().assisted ? " · assisted" : ""),
                        Type::small, kQuiet);
    area.cut_top(12);
    draw_rounds(context, area);
    area.cut_top(16);
    draw_players(context, area);
    draw_buttons(context, area);
  }

 private:
  /// The ladder's next bot, after a win over the one below it; kLevels if there is none.
  [[nodiscard]] std::size_t find_next_rung(Context& context) const {
    const GameSetup& setup = play_.game().setup;
    const std::optional<Player> person = only_person(setup);
    if (practice_ || !person || setup.format.mode != Mode::singles ||
        card_.standing.contenders != SideSet().set(*person))
      return kLevels;
    const std::size_t rung = load_statistics(context.folders.data, context.notices).ladder;
    return rung > 0 && setup.players[1 - *person].bot == levels()[rung - 1].name ? rung : kLevels;
  }

  static void draw_name(Context& context, Rect& row, Side side, const std::string& name) {
    Rect cell = row.cut_left(kNameWidth);
    context.painter.disc_icon(cell.cut_left(22, 10).centre(), 10, side);
    context.canvas.text(cell, name, Type::body);
  }

  void draw_rounds(Context& context, Rect& area) const {
    constexpr std::size_t kMostRounds = 8;
    const Canvas& canvas = context.canvas;
    const GameSetup& setup = play_.game().setup;
    const std::span rounds =
        std::span(card_.rounds).last(std::min(card_.rounds.size(), kMostRounds));
    const std::size_t columns = std::max<std::size_t>(rounds.size() + 1, 5);
    Rect head = area.cut_top(26);
    draw_caption(canvas, head.cut_left(kNameWidth), "Points by round");
    for (std::size_t i = 0; i < rounds.size(); ++i) {
      canvas.text(head.column(i, columns),
                  rounds[i].stage == Stage::regular ? std::to_string(rounds[i].number) : "EXTRA",
                  Type::label, kQuiet, Align::right);
    }
    canvas.text(head, "SCORE", Type::label, kQuiet, Align::right);
    for (Side side = 0; side < setup.format.sides(); ++side) {
      Rect row = area.cut_top(kLine);
      draw_name(context, row, side, side_name(setup, side));
      for (std::size_t i = 0; i < rounds.size(); ++i) {
        const bool led = lead_of(side, rounds[i].points, setup.format.sides()) >= 0;
        canvas.text(row.column(i, columns), std::to_string(rounds[i].points[side]), Type::body,
                    led ? kText : kQuiet, Align::right);
      }
      canvas.text(row, std::to_string(card_.standing.score[side]), Type::heading,
                  card_.standing.contenders[side] ? kAccent : kText, Align::right);
    }
  }

  void draw_players(Context& context, Rect& area) const {
    constexpr std::array<std::string_view, 5> kHeads{"SHOTS", "20s", "OPEN 20s", "TAKEOUTS",
                                                     "FOULS"};
    const GameSetup& setup = play_.game().setup;
    const Lineup& lineup = lineup_of(setup.format.mode);
    Rect head = area.cut_top(26);
    draw_caption(context.canvas, head.cut_left(kNameWidth), "Players");
    for (std::size_t i = 0; i < kHeads.size(); ++i)
      context.canvas.text(head.column(i, kHeads.size()), kHeads[i], Type::label, kQuiet,
                          Align::right);
    for (Player player = 0; player < lineup.players; ++player) {
      const ShotCounts& counts = card_.players[player];
      const std::array cells{std::to_string(counts.shots), std::to_string(counts.twenties),
                             fmt::format("{} of {}", counts.open_twenties, counts.open_shots),
                             fmt::format("{} of {}", counts.takeouts, counts.hit_shots),
                             std::to_string(counts.fouls)};
      Rect row = area.cut_top(kLine);
      draw_name(context, row, lineup.side[player], printable(setup.players[player].name));
      for (std::size_t i = 0; i < cells.size(); ++i)
        context.canvas.text(row.column(i, cells.size()), cells[i], Type::body, kText, Align::right);
    }
  }

  void draw_buttons(Context& context, Rect area) {
    Widgets& widgets = context.widgets;
    const GameSetup& setup = play_.game().setup;
    const Rect lower = area.cut_bottom(kRowHeight, kGap);
    const Rect upper = area.cut_bottom(kRowHeight);
    const std::size_t rung = next_rung_.value_or(kLevels);
    if (rung < kLevels &&
        widgets.button(upper.column(0, 3), "Next: " + capitalised(levels()[rung].name),
                       Look::primary)) {
      context.open(game_screen(Game(ladder_setup(rung, context.settings.hand))));
    }
    if (rung == kLevels && widgets.button(upper.column(0, 3), "Rematch", Look::primary))
      context.open(game_screen(Game(rematch_of(setup))));
    if (widgets.button(upper.column(1, 3), "Review the game"))
      context.push(review_screen(play_.game()));
    if (widgets.button(upper.column(2, 3), "New game"))
      context.push(new_game_screen(rematch_of(setup)));
    if (context.back_button(lower.column(0, 3), "See the board")) context.pop();
    if (widgets.button(lower.column(1, 3), "Save as…")) context.push(save_screen(play_.game()));
    if (!widgets.button(lower.column(2, 3), practice_ ? "Free table" : "Title screen")) return;
    if (practice_) return context.pop(2);
    context.open(title_screen());
  }

  Play& play_;
  bool practice_;
  ScoreCard card_;
  Seconds quiet_for_ = 0;
  std::optional<std::size_t> next_rung_;
};

}  // namespace

ScreenPtr game_end_screen(Play& play, bool practice) {
  return std::make_unique<GameEndScreen>(play, practice);
}

}  // namespace crokinole
