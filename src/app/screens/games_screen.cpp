#include <fmt/ranges.h>

#include "game/input_error.hpp"
#include "src/app/screens.hpp"
#include "src/app/setups.hpp"
#include "src/platform/worker.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

constexpr std::size_t kPerPage = 6;

struct Summary {
  std::string players;
  std::string state;
  std::string score;
};

Summary summarise(const Path& path) {
  try {
    const Game game = open_game(path);
    const GameSetup& setup = game.setup;
    const Standing& standing = game.match().standing;
    std::vector<std::string> names;
    for (Side side = 0; side < setup.format.sides(); ++side)
      names.push_back(side_name(setup, side));
    const std::string state =
        standing.over ? result_words(setup, standing) : round_heading(setup.format, standing);
    return {fmt::format("{}", fmt::join(names, " v ")),
            state + (game.assisted ? " · assisted" : ""),
            score_words(standing.score, setup.format.sides())};
  } catch (const InputError&) {
    return {shown(path.filename()), "Cannot be opened: choose it to see why", ""};
  }
}

class GamesScreen final : public Screen {
 public:
  GamesScreen() : Screen("past games", Kind::dialog) {}

  void frame(Context& context) override {
    if (!std::exchange(listed_, true)) {
      games_ = shelved_games(context.folders.data);
      turn_to(0);
    }
    if (auto summaries = reader_.take()) summaries_ = std::move(*summaries);
    context.moving = reader_.busy();

    Rect area = draw_dialog(context.canvas, 820, 620, "Past games");
    const Rect buttons = area.cut_bottom(48, kGap);
    context.canvas.text(area.cut_bottom(26),
                        "A saved game from elsewhere opens when you drop its file on this window.",
                        Type::small, kQuiet);
    if (games_.empty())
      context.canvas.text(area, "No games yet. Each game is saved as you play.", Type::body, kQuiet,
                          Align::centre);
    for (std::size_t i = 0; i < on_page().size(); ++i)
      draw_game(context, area.cut_top(62, kGap), i);

    const std::size_t pages = (games_.size() + kPerPage - 1) / kPerPage;
    if (pages > 1 && context.widgets.one_of(buttons.column(0, 2), "Page", page_, pages))
      turn_to(page_);
    if (context.back_button(pages > 1 ? buttons.column(1, 2) : buttons)) context.pop();
  }

 private:
  [[nodiscard]] std::span<const ShelvedGame> on_page() const {
    return std::span(games_).subspan(page_ * kPerPage,
                                     std::min(kPerPage, games_.size() - page_ * kPerPage));
  }

  void turn_to(std::size_t page) {
    page_ = page;
    summaries_.clear();
    reader_.start(
        [games = std::vector(on_page().begin(), on_page().end())](const std::stop_token& stop) {
          std::vector<Summary> summaries;
          for (const ShelvedGame& game : games) {
            if (!stop.stop_requested()) summaries.push_back(summarise(game.path));
          }
          return summaries;
        });
  }

  void draw_game(Context& context, Rect row, std::size_t index) const {
    const ShelvedGame& game = on_page()[index];
    if (context.widgets.tile(row, game.path.filename().string()))
      open_saved_game(context, game.path);
    const Summary summary = index < summaries_.size() ? summaries_[index] : Summary{};
    row = row.inset(16, 8);
    context.canvas.text(row.cut_right(170, 8), summary.score, Type::heading, kText, Align::right);
    context.canvas.text(row.cut_top(24),
                        game.name.empty() ? summary.players : game.name + ": " + summary.players,
                        Type::body, game.name.empty() ? kText : kAccent);
    context.canvas.text(row, time_text(game.saved, "%Y-%m-%d %H:%M") + "  ·  " + summary.state,
                        Type::small, kQuiet);
  }

  bool listed_ = false;
  std::vector<ShelvedGame> games_;
  std::size_t page_ = 0;
  std::vector<Summary> summaries_;
  Worker<std::vector<Summary>> reader_;
};

}  // namespace

ScreenPtr games_screen() {
  return std::make_unique<GamesScreen>();
}

}  // namespace crokinole
