#include "src/screens/files/game_list.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

void show_more_for(const Services& services, const ShelvedGame& game) {
  when_loaded(services, game.file, services.go.to(past_game_screen, game));
}

bool any_game_is_deleted(const Services& services) {
  return !deleted_games(services.storage).empty();
}

class GamesScreen final : public Screen {
 public:
  explicit GamesScreen(const Services& services)
      : Screen(services, "past-games", Kind::dialog),
        list_(
            services, shelved_games,
            [this](const ShelvedGame& game) { go.run(open_stored_game, game.file); },
            [this](const ShelvedGame& game) { go.run(show_more_for, game); }),
        any_deleted_(any_game_is_deleted(services)) {}

  void set_covered(bool covered) override {
    if (covered) return;
    list_.refresh();
    any_deleted_ = go.run(any_game_is_deleted);
  }
  bool update(const Input& /*input*/, Seconds /*elapsed*/) override { return list_.update(); }

  Page page(const Viewport& /*viewport*/) override {
    Dialog dialog{.title = tr("Your games"),
                  .width = 720,
                  .footer = {button(msg("Export or import…"), go.to(files_screen)),
                             button(msg("Deleted games"), enabled_if(any_deleted_),
                                    go.to(deleted_games_screen)),
                             go.back()},
                  .rows = list_.rows()};
    if (list_.games().empty())
      dialog.body.text(tr("No games yet. Each game is saved as you play."));
    return dialog;
  }

 private:
  GameList list_;
  bool any_deleted_;
};

}  // namespace

ScreenPtr games_screen(const Services& services) {
  return std::make_unique<GamesScreen>(services);
}

}  // namespace crokinole
