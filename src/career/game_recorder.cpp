#include "src/career/game_recorder.hpp"

#include "src/career/results.hpp"

namespace crokinole {

GameRecorder::GameRecorder(Storage& storage, Notices& notices,
                           const std::optional<StoredName>& opened_from)
    : storage_(storage), notices_(notices), saver_(storage, opened_from, notices) {}

void GameRecorder::follow(const Event& event, const Game& game) {
  const bool ended = std::holds_alternative<event::GameEnded>(event);
  const bool changed = !ended && !std::holds_alternative<event::RoundEnded>(event) &&
                       !std::holds_alternative<event::Aimed>(event) &&
                       !std::holds_alternative<event::Refused>(event);
  if (changed) save(game);
  const bool has_result = ended || std::holds_alternative<event::MadeFriendly>(event) ||
                          std::holds_alternative<event::Resigned>(event);
  if (has_result && !(parted() && game.setup.terms.strict()))
    record_result(storage_, notices_, game);
}

}  // namespace crokinole
