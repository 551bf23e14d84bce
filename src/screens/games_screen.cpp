#include "src/screens/game_list.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class GamesScreen final : public Screen {
 public:
  explicit GamesScreen(const Services& services)
      : Screen("past games", Kind::dialog), list_(services, shelved_games) {}

  void set_covered(bool covered) override {
    if (covered) return;
    list_.refresh();
    has_deleted_.reset();
  }

  bool update(Context& context) override { return list_.update(context.storage); }

  void draw(Context& context) override {
    if (!has_deleted_) has_deleted_ = !deleted_games(context.storage).empty();
    const auto body = [&](Flow& flow) {
      if (list_.games().empty()) flow.text("No games yet. Each game is saved as you play.");
      for (std::size_t index = 0; index < list_.games().size(); ++index)
        draw_game(context, flow.next(kGameRowHeight), index);
    };
    draw_dialog(context, {"Past games", 720}, body,
                {{"Export or import…", [&] { context.push(files_screen()); }},
                 {"Deleted games", [&] { context.push(deleted_games_screen(context)); },
                  enabled_if(*has_deleted_)},
                 context.back()});
  }

 private:
  void draw_game(Context& context, Rect row, std::size_t index) {
    const ShelvedGame& game = list_.games()[index];
    const Rect more = row.cut_right(kLeastTarget, 4);
    if (list_.draw_row(context, row, index)) open_stored_game(context, game.file);
    if (context.widgets.tile(more, "More for " + game.file.file))
      when_loaded(context, game.file,
                  [game](Context& then) { then.push(past_game_screen(then, game)); });
    for (const Units down : {-7.0, 0.0, 7.0}) {
      if (more.meets(context.canvas.visible()))
        context.canvas.dot(more.centre() + Vec2(0, down), 2, kText);
    }
  }

  GameList list_;
  std::optional<bool> has_deleted_;
};

}  // namespace

ScreenPtr games_screen(const Services& services) {
  return std::make_unique<GamesScreen>(services);
}

}  // namespace crokinole
