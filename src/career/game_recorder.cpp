#include "src/career/game_recorder.hpp"

#include "src/career/results.hpp"

namespace crokinole {

GameRecorder::GameRecorder(Storage& storage, Notices& notices,
                           const std::optional<StoredName>& opened_from)
    : storage_(storage), notices_(notices), saver_(storage, opened_from, notices) {}

void GameRecorder::follow(const RoomEvent& event, const Game& game) {
  const bool ended = event.as<event::GameEnded>() != nullptr;
  if (!ended && event.as<news::RoundEnded>() == nullptr) save(game);
  const bool has_result = ended || event.as<command::MakeFriendly>() != nullptr;
  if (has_result && !(parted() && game.setup.terms.strict()))
    record_result(storage_, notices_, game);
}

void GameRecorder::note_claim(Side side, const Game& game) {
  if (std::exchange(claimed_, side) != side) save(game);
}

void GameRecorder::save(const Game& game) {
  Game marked = game;
  if (claimed_) marked.claimed = claimed_;
  saver_.save(marked);
}

bool GameRecorder::update() {
  saver_.update();
  return saver_.busy();
}

}  // namespace crokinole
