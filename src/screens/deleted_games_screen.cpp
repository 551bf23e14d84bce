#include "src/career/saved_games.hpp"
#include "src/screens/game_list.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

class DeletedGamesScreen final : public Screen {
 public:
  explicit DeletedGamesScreen(const Services& services)
      : Screen("deleted games", Kind::dialog), list_(services, deleted_games) {}

  bool update(Context& context) override { return list_.update(context.storage); }

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      flow.aside(list_.games().empty() ? "There are none." : "Choose a game to put it back.");
      for (std::size_t index = 0; index < list_.games().size(); ++index) {
        if (list_.draw_row(context, flow.next(kGameRowHeight), index))
          restore(context, list_.games()[index]);
      }
    };
    draw_dialog(
        context, {"Deleted games", 720}, body,
        {{"Erase them all", [&] { ask_to_erase(context); }, enabled_if(!list_.games().empty())},
         context.back("Back", Look::primary)});
  }

 private:
  void restore(Context& context, const ShelvedGame& game) {
    when_loaded(context, game.file, [this, game](Context& then) {
      try {
        restore_game(then.storage, game);
        then.notices.emplace_back("It is back under Past games.");
      } catch (const InputError& error) {
        then.notices.emplace_back(error.what());
      }
      list_.refresh();
    });
  }

  void ask_to_erase(Context& context) {
    context.push(question_screen(
        {"Erase them for good?", "They can then not be restored.", "Erase", [this](Context& then) {
           for (const ShelvedGame& game : list_.games()) then.storage.remove(game.file);
           list_.refresh();
         }}));
  }

  GameList list_;
};

}  // namespace

ScreenPtr deleted_games_screen(const Services& services) {
  return std::make_unique<DeletedGamesScreen>(services);
}

}  // namespace crokinole
