#include "src/career/saved_games.hpp"
#include "src/screens/files/game_list.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

void show_more_for(const Services& services, const ShelvedGame& game) {
  when_loaded(services, game.file, services.go.to(past_game_screen, game));
}

void draw_three_dots(const Ui& ui, Rect rect) {
  if (!rect.meets(ui.canvas.visible())) return;
  for (const Units down : {-7.0, 0.0, 7.0}) ui.canvas.dot(rect.centre() + Vec2(0, down), 2, kText);
}

class GamesScreen final : public Screen {
 public:
  explicit GamesScreen(const Services& services)
      : Screen(services, "past-games", Kind::dialog),
        list_(services, shelved_games),
        deleted_(services, deleted_games) {}

  void set_covered(bool covered) override {
    if (covered) return;
    list_.refresh();
    deleted_.refresh();
  }
  bool update(const Input& /*input*/, Seconds /*elapsed*/) override {
    deleted_.update();
    return list_.update();
  }

  Page page(const Viewport& /*viewport*/) override {
    Dialog dialog{.title = tr("Past games"),
                  .width = 720,
                  .footer = {button(msg("Export or import…"), go.to(files_screen)),
                             button(msg("Deleted games"), go.to(deleted_games_screen),
                                    enabled_if(!deleted_.games().empty())),
                             go.back()}};
    if (list_.games().empty())
      dialog.body.text(tr("No games yet. Each game is saved as you play."));
    for (std::size_t index = 0; index < list_.games().size(); ++index) {
      const ShelvedGame& game = list_.games()[index];
      dialog.body.add({list_.row(index, [this, &game] { go.run(open_stored_game, game.file); }),
                       button(msg("More for {file}", game.file.file),
                              [this, &game] { go.run(show_more_for, game); })
                           .with_face(draw_three_dots)},
                      [](const Ui& ui, Flow& flow, std::span<const Control> own) {
                        Rect row = flow.next(kGameRowHeight);
                        const Rect more = row.cut_right(kLeastTarget, 4);
                        ui.draw(row, own[0]);
                        ui.draw(more, own[1]);
                      });
    }
    return dialog;
  }

 private:
  GameList list_;
  GameList deleted_;
};

}  // namespace

ScreenPtr games_screen(const Services& services) {
  return std::make_unique<GamesScreen>(services);
}

}  // namespace crokinole
