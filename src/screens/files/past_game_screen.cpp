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

class PastGameScreen final : public Screen {
 public:
  PastGameScreen(const Services& services, ShelvedGame shelved)
      : Screen(services, "past-game", Kind::pop_up), shelved_(std::move(shelved)) {
    try {
      game_ = open_own_game(services.storage, shelved_.file);
    } catch (const InputError& error) {
      fault_ = tr(error.message());
    }
  }

  Page page(const Viewport& /*viewport*/) override {
    const GameSummary summary =
        game_ ? summary_of(*game_) : GameSummary{printable(shelved_.file.file)};
    const bool at_stake = game_ && game_->contested() && shelved_.file.shelf == Shelf::autosaves;
    Dialog dialog{
        .title = summary.players,
        .footer = {go.back(msg("Back"), Look::primary),
                   button(msg("Export"), enabled_if(game_.has_value()), [this] { give(); }),
                   button(at_stake ? msg("Give up") : msg("Delete"),
                          [this] { go.run(delete_past_game, shelved_); })}};
    dialog.body.text(game_ ? summary.state + " · " + summary.score : printable(fault_, 400));
    dialog.body.aside(
        at_stake ? tr("Deleting a rated game gives it up.") + " " + concession_words(*game_)
                 : tr("A deleted game can be restored. Any result stays in the statistics."));
    return dialog;
  }

 private:
  void give() {
    const Game copy = copy_of(game_.value());
    const std::string& file = shelved_.file.file;
    go.run(give_file,
           NamedBytes{copy == game_ ? file : tr("Copy of {file}", file), write_record(copy)});
    go.pop();
  }

  ShelvedGame shelved_;
  std::optional<Game> game_;
  std::string fault_;
};

}  // namespace

ScreenPtr past_game_screen(const Services& services, const ShelvedGame& game) {
  return std::make_unique<PastGameScreen>(services, game);
}

}  // namespace crokinole
