#include "src/career/saved_games.hpp"
#include "src/screens/files/game_list.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

class DeletedGamesScreen final : public Screen {
 public:
  explicit DeletedGamesScreen(const Services& services)
      : Screen(services, "deleted-games", Kind::dialog),
        storage_(services.storage),
        list_(services, deleted_games, [this](const ShelvedGame& game) { restore(game); }) {}

  bool update(const Input& /*input*/, Seconds /*elapsed*/) override { return list_.update(); }

  Page page(const Viewport& /*viewport*/) override {
    const bool any = !list_.games().empty();
    Dialog dialog{
        .title = tr("Deleted games"),
        .width = 720,
        .footer = {button(msg("Erase them all"), enabled_if(any), [this] { ask_to_erase(); }),
                   go.back(msg("Back"), Look::primary)},
        .rows = list_.rows()};
    dialog.body.aside(any ? tr("Choose a game to put it back.") : tr("There are none."));
    return dialog;
  }

 private:
  void restore(const ShelvedGame& game) {
    go.run(when_loaded, game.file, [this, game] {
      go.or_tell_why([&] {
        restore_game(storage_, game);
        go.tell(tr("It is back under Games."));
      });
      list_.refresh();
    });
  }

  void ask_to_erase() {
    go.ask({tr("Erase them for good?"), tr("They can then not be restored."), msg("Erase"), [this] {
              for (const ShelvedGame& game : list_.games()) storage_.remove(game.file);
              list_.refresh();
            }});
  }

  Storage& storage_;
  GameList list_;
};

}  // namespace

ScreenPtr deleted_games_screen(const Services& services) {
  return std::make_unique<DeletedGamesScreen>(services);
}

}  // namespace crokinole
