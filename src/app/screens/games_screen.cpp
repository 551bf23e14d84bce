#include "game/input_error.hpp"
#include "game/record.hpp"
#include "game/text.hpp"
#include "src/app/opening.hpp"
#include "src/app/screens.hpp"
#include "src/store/library.hpp"
#include "src/table/game_summary.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class GamesScreen final : public Screen {
 public:
  explicit GamesScreen(const Services& services)
      : Screen("past games", Kind::dialog),
        games_(shelved_games(services.storage)),
        reader_(services.jobs) {}

  void set_covered(bool covered) override { stale_ = !covered; }

  /// Reads the games that are in view, one at a time.
  bool update(Context& context) override {
    if (std::exchange(stale_, false)) {
      reader_.cancel();
      summaries_.clear();
      wanted_.reset();
      games_ = shelved_games(context.storage);
    }
    if (std::optional<GameSummary> summary = reader_.take())
      summaries_[reading_] = std::move(*summary);
    if (!reader_.busy() && wanted_ && !summaries_.contains(*wanted_)) {
      reading_ = *wanted_;
      try {
        reader_.start({context.storage.read(games_[reading_].file, kMaxRecordBytes)});
      } catch (const InputError&) {
        summaries_[reading_] = {};
      }
    }
    return wanted_.has_value();
  }

  void draw(Context& context) override {
    wanted_.reset();
    const auto body = [&](Flow& flow) {
      if (games_.empty()) flow.text("No games yet. Each game is saved as you play.");
      for (std::size_t index = 0; index < games_.size(); ++index)
        draw_game(context, flow.next(80), index);
    };
    draw_dialog(context, {"Past games", 720}, body,
                {{"Export or import…", [&] { context.push(files_screen()); }}, context.back()});
  }

 private:
  void draw_game(Context& context, Rect row, std::size_t index) {
    const Canvas& canvas = context.canvas;
    const ShelvedGame& game = games_[index];
    if (context.widgets.tile(row, game.file.file)) open_stored_game(context, game.file);
    if (!row.meets(canvas.visible())) return;
    const auto found = summaries_.find(index);
    if (found == summaries_.end()) wanted_ = wanted_.value_or(index);
    GameSummary summary = found == summaries_.end() ? GameSummary{} : found->second;
    if (found != summaries_.end() && summary.state.empty())
      summary = {printable(game.file.file), "Cannot be opened: choose it to see why"};

    row = row.inset(14, 8);
    Rect top = row.cut_top(24);
    canvas.text(top.cut_right(canvas.text_width(summary.score, Type::strong), kGap), summary.score,
                Type::strong);
    canvas.name(top, game.name.empty() ? summary.players : game.name + ": " + summary.players,
                Type::body, game.name.empty() ? kText : kAccent);
    canvas.name(row.cut_top(20), summary.state, Type::small, kQuiet);
    canvas.text(row,
                game.saved ? time_text(*game.saved, "%Y-%m-%d %H:%M") : "Its date is in the future",
                Type::small, kQuiet);
  }

  std::vector<ShelvedGame> games_;
  std::map<std::size_t, GameSummary> summaries_;
  /// The first game in view that has no summary.
  std::optional<std::size_t> wanted_;
  std::size_t reading_ = 0;
  bool stale_ = false;
  Job<SummaryRequest> reader_;
};

}  // namespace

ScreenPtr games_screen(const Services& services) {
  return std::make_unique<GamesScreen>(services);
}

}  // namespace crokinole
