#include "src/play/autosaved_game.hpp"

#include <utility>

#include "src/career/saved_games.hpp"
#include "src/platform/language.hpp"
#include "src/room/local_game.hpp"
#include "src/store/library.hpp"

namespace crokinole {

namespace {

class AutosavedGame final : public LocalGame {
 public:
  AutosavedGame(const Game& game, Jobs& jobs, std::unique_ptr<GameRecorder> recorder,
                Notices& notices)
      : LocalGame(game, jobs), recorder_(std::move(recorder)), notices_(notices) {
    add_listener([this](const Event& event, const Game& now) { recorder_->follow(event, now); });
  }

  [[nodiscard]] GameStatus status() const override {
    GameStatus status = LocalGame::status();
    status.saved = true;
    return status;
  }

  bool update_saving() override {
    if (recorder_->parted() && game().contested() && !std::exchange(parting_told_, true))
      notices_.push_back(tr("This game went on in another tab, so here it no longer counts."));
    return recorder_->update();
  }

 private:
  std::unique_ptr<GameRecorder> recorder_;
  Notices& notices_;
  bool parting_told_ = false;
};

/// Its end stands, so play goes on in a game that does not count.
void reopen(Game& game) {
  game.claimed.reset();
  game.resigned.reset();
  game.given_up = false;
  game.assisted = true;
}

}  // namespace

std::unique_ptr<GameLink> autosaved_game(Game game, GameOrigin origin, Jobs& jobs, Storage& storage,
                                         Notices& notices) {
  if (game.cut_short()) {
    reopen(game);
    origin = {.copy = true};
  }
  auto recorder = std::make_unique<GameRecorder>(storage, notices, origin.opened_from);
  const StoredName file = recorder->file();
  const bool own = origin.opened_from ? file == origin.opened_from : !origin.copy;
  if (!own || origin.copy || game.setup.terms.kind == GameKind::online) {
    if (game.contested())
      notices.push_back(tr("This is a copy of that game, so it is a friendly."));
    game = copy_of(std::move(game));
  }
  // A copy is saved only once it is played on, so that looking at a game leaves nothing behind.
  if (own && !game.decided()) {
    drop_unplayed_last_game(storage, file);
    // Writing it again would take it from another tab that is playing it.
    if (storage.has(file)) {
      note_played(storage, file, game);
    } else {
      recorder->save(game);
    }
  }
  return std::make_unique<AutosavedGame>(game, jobs, std::move(recorder), notices);
}

std::unique_ptr<GameLink> practice_game(Game game, Jobs& jobs) {
  if (game.cut_short()) reopen(game);
  game.setup.terms = {GameKind::practice};
  return local_game(game, jobs);
}

}  // namespace crokinole
