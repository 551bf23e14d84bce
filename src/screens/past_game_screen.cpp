#include "src/career/game_summary.hpp"
#include "src/career/saved_games.hpp"
#include "src/coach/words/terms_words.hpp"
#include "src/screens/importing.hpp"
#include "src/screens/screens.hpp"
#include "src/store/game_file.hpp"
#include "src/ui/dialog.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

class PastGameScreen final : public Screen {
 public:
  PastGameScreen(const Services& services, ShelvedGame shelved)
      : Screen("past game", Kind::pop_up), shelved_(std::move(shelved)) {
    try {
      game_ = open_own_game(services.storage, shelved_.file);
    } catch (const InputError& error) {
      fault_ = error.what();
    }
  }

  void draw(Context& context) override {
    const GameSummary summary =
        game_ ? summary_of(*game_) : GameSummary{printable(shelved_.file.file)};
    const auto body = [&](Flow& flow) {
      flow.text(game_ ? summary.state + " · " + summary.score : printable(fault_, 400));
      flow.aside(is_rated_and_open()
                     ? "Deleting a rated game gives it up. " + concession_words(*game_)
                     : "A deleted game can be restored. Any result stays in the statistics.");
    };
    const auto give = [&] {
      const Game copy = copy_of(game_.value());
      give_file(context,
                {(copy == game_ ? "" : "Copy of ") + shelved_.file.file, write_record(copy)});
      context.pop();
    };
    draw_dialog(context, {summary.players}, body,
                {context.back("Back", Look::primary),
                 {"Export", give, enabled_if(game_.has_value())},
                 {is_rated_and_open() ? "Give up" : "Delete", [&] { remove(context); }}});
  }

 private:
  [[nodiscard]] bool is_rated_and_open() const {
    return game_ && game_->contested() && shelved_.file.shelf == Shelf::autosaves;
  }

  void remove(Context& context) const {
    try {
      delete_game(context.storage, context.notices, shelved_);
      context.notices.emplace_back("It is now under Deleted games.");
    } catch (const InputError& error) {
      context.notices.emplace_back(error.what());
    }
    context.pop();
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
