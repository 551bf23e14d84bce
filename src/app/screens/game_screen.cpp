#include <fmt/core.h>

#include "src/app/debug/debug_panel.hpp"
#include "src/app/screens.hpp"
#include "src/app/setups.hpp"
#include "src/app/table/table_cards.hpp"
#include "src/store/autosaver.hpp"
#include "src/store/library.hpp"
#include "src/store/statistics.hpp"
#include "src/ui/layout.hpp"
#include "src/words/control_words.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

class GameScreen final : public Screen {
 public:
  GameScreen(Game game, GameOptions options)
      : Screen("game", Kind::table), options_(std::move(options)), play_(std::move(game)) {
    play_.wants_hint = options_.start_with_hint;
  }
  ~GameScreen() override { save_changes(); }

  [[nodiscard]] const Play* play() const override { return &play_; }

  void frame(Context& context) override {
    if (!options_.practice && !saver_) saver_.emplace(context.folders.data, options_.opened_from);
    TableLayout layout =
        lay_out(context.canvas, kColumnWidth, play_.debugging ? DebugPanel::kWidth : kColumnWidth);
    play_.draw_board(context, layout.board);
    const Format& format = play_.game().setup.format;
    draw_heading(context.canvas, layout.left, round_heading(format, play_.shown.standing),
                 format_summary(format));
    draw_scores(context, play_, layout.left);
    play_.run_phase(context);
    if (play_.debugging) debug_.draw_overlays(context, play_);

    draw_buttons(context, layout.right);
    draw_power(context, play_, layout.right);
    if (!play_.debugging) {
      draw_notes(context, layout.right);
    } else if (!context.covered) {
      debug_.frame(context, play_, layout.right);
    }
    if (waiting())
      play_.hints = "Paused at an earlier shot  ·  " +
                    control_name(Action::shoot, context.input.device, context.settings) +
                    " plays on from here";
    context.canvas.text(layout.hints, play_.hints, Type::small, kQuiet, Align::centre);

    if (context.input.press) obey(context, *context.input.press);
    keep_records(context);
  }

 private:
  [[nodiscard]] bool over() const {
    return play_.phase() == Phase::Kind::resting && play_.shown.standing.over;
  }
  [[nodiscard]] bool waiting() const { return play_.phase() == Phase::Kind::resting && !over(); }
  [[nodiscard]] ScreenPtr menu() {
    return over() ? game_end_screen(play_, options_.practice)
                  : pause_screen(play_, options_.practice);
  }

  void draw_notes(Context& context, Rect column) {
    const bool hinting = !play_.advice.empty();
    if (play_.shooter() && (!hinting || column.h > 520))
      draw_note(context.canvas, column, "To be valid", validity_words(play_.shown));
    draw_coaching(context, play_, column);
    if (const std::optional<Announcement>& said = play_.announcement;
        said &&
        column.h > 60 + context.canvas.paragraph_height(column.w - 34, said->words, Type::body)) {
      const std::string caption =
          said->side ? fmt::format("Last shot · {}", kColourNames[*said->side]) : said->title;
      draw_note(context.canvas, column, caption, said->words,
                said->foul ? kBad : (said->title.empty() ? kQuiet : kAccent));
    }
  }

  void draw_buttons(Context& context, Rect& column) {
    Widgets& widgets = context.widgets;
    const Game& game = play_.game();
    const Look undoable = enabled_if(play_.last_own_turn().has_value());
    const Rect row = column.cut_bottom(40, kGap);
    if (widgets.button(row.column(0, 3), "Hint", enabled_if(play_.phase() == Phase::Kind::aiming)))
      play_.wants_hint = true;
    if (widgets.button(row.column(1, 3), "Undo", undoable)) play_.undo(false);
    if (widgets.button(row.column(2, 3), "Menu")) context.push(menu());

    const Rect upper = column.cut_bottom(40, 12);
    const bool ahead = game.tree.next(game.cursor).has_value();
    const std::size_t count = ahead ? 3 : 2;
    if (widgets.button(upper.column(0, count), "Replay", enabled_if(game.tree.size() > 1)))
      context.push(replay_screen(play_));
    if (widgets.button(upper.column(1, count), "Retry", undoable)) play_.undo(true);
    if (ahead && widgets.button(upper.column(2, count), "Redo")) forward();
    if (waiting() && widgets.button(column.cut_bottom(kRowHeight, 12), "Play on", Look::primary))
      play_.play_on();
  }

  void forward() {
    if (const std::optional<NodeId> next = play_.game().tree.next(play_.game().cursor)) {
      play_.go_to(*next);
      if (!play_.game().tree.next(*next)) play_.play_on();
    }
  }

  void obey(Context& context, const Press& press) {
    const Game& game = play_.game();
    switch (press.action) {
      case Action::cancel:
        if (!press.pad) context.push(menu());
        break;
      case Action::menu: context.push(menu()); break;
      case Action::shoot: play_.play_on(); break;
      case Action::hint: play_.wants_hint = play_.phase() == Phase::Kind::aiming; break;
      case Action::undo: play_.undo(false); break;
      case Action::retry: play_.undo(true); break;
      case Action::back:
        if (game.cursor != kRoot) play_.go_to(game.tree.parent(game.cursor));
        break;
      case Action::forward:
        if (!play_hint(play_)) forward();
        break;
      case Action::replay:
        if (game.tree.size() > 1) context.push(replay_screen(play_));
        break;
      case Action::debug_panel:
        play_.debugging = !play_.debugging;
        play_.time_scale = 1;
        break;
      case Action::copy: copy_position(context, play_.shown.position); break;
      case Action::paste: open_pasted_position(context); break;
      case Action::save: context.push(save_screen(game)); break;
      default: break;
    }
  }

  void save_changes() {
    if (saver_ && play_.game().tree.size() > 1 &&
        std::exchange(saved_revision_, play_.revision()) != play_.revision())
      saver_->save(play_.game());
  }

  void keep_records(Context& context) {
    if (saver_) {
      if (std::optional<std::string> failure = saver_->take_failure())
        context.notices.push_back(*failure);
      save_changes();
      context.moving = context.moving || saver_->busy();
    }
    if (context.covered || std::exchange(was_over_, over()) || !over()) return;
    if (!options_.practice && play_.revision() > 0) {
      const std::string date = time_text(std::chrono::system_clock::now(), "%Y-%m-%d");
      update_statistics(context.folders.data, context.notices, [&](Statistics& statistics) {
        count_game(play_.game(), date, statistics);
      });
    }
    context.push(menu());
  }

  GameOptions options_;
  Play play_;
  DebugPanel debug_;
  std::optional<Autosaver> saver_;
  std::size_t saved_revision_ = 0;
  bool was_over_ = false;
};

}  // namespace

ScreenPtr game_screen(Game game, const GameOptions& options) {
  return std::make_unique<GameScreen>(std::move(game), options);
}

}  // namespace crokinole
