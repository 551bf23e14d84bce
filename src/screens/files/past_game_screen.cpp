#include "game/record.hpp"
#include "src/career/game_summary.hpp"
#include "src/career/saved_games.hpp"
#include "src/coach/words/terms_words.hpp"
#include "src/screens/files/importing.hpp"
#include "src/screens/screens.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

void delete_past_game(const Services& services, const ShelvedGame& game) {
  services.go.or_tell_why([&] {
    delete_game(services.storage, services.notices, game);
    services.go.tell(tr("It is now under Deleted games."));
  });
  services.go.pop();
}

void export_past_game(const Services& services, const Game& game, const std::string& file) {
  const Game copy = copy_of(game);
  give_file(services, {copy == game ? file : tr("Copy of {file}", file), write_record(copy)});
}

}  // namespace

ScreenPtr past_game_screen(const Services& services, const ShelvedGame& shelved) {
  Navigator& go = services.go;
  std::shared_ptr<const Game> game;
  std::string fault;
  try {
    game = std::make_shared<const Game>(open_own_game(services.storage, shelved.file));
  } catch (const InputError& error) {
    fault = tr(error.message());
  }
  const Callback give =
      go.closing([&go, game, shelved] { go.run(export_past_game, *game, shelved.file.file); });
  const GameSummary summary = game ? summary_of(*game) : GameSummary{printable(shelved.file.file)};
  const bool at_stake = game && game->contested() && shelved.file.shelf == Shelf::autosaves;
  Dialog dialog{.title = summary.players,
                .footer = {go.back(msg("Back"), Look::primary),
                           button(msg("Export"), enabled_if(game != nullptr), give),
                           button(at_stake ? msg("Give up") : msg("Delete"),
                                  [&go, shelved] { go.run(delete_past_game, shelved); })}};
  dialog.body.text(game ? summary.state + " · " + summary.score : printable(fault, 400));
  dialog.body.aside(
      at_stake ? tr("Deleting a rated game gives it up.") + " " + concession_words(*game)
               : tr("A deleted game can be restored. Any result stays in the statistics."));
  return dialog_screen(services, "past-game", Screen::Kind::pop_up, std::move(dialog));
}

}  // namespace crokinole
