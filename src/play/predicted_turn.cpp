#include "src/play/predicted_turn.hpp"

#include "text/input_error.hpp"

namespace crokinole {

bool PredictedTurn::matches(const Turn& turn) const {
  constexpr Millimetres kUnseen = 0.2;
  const Turn& predicted = game.tree.turn(game.cursor);
  return turn.executed == predicted.executed && turn.ruling.reason == predicted.ruling.reason &&
         std::ranges::equal(turn.ruling.discs, predicted.ruling.discs,
                            [](const RuledDisc& a, const RuledDisc& b) {
                              return a.fate == b.fate && glm::distance(a.at, b.at) < kUnseen;
                            });
}

std::optional<PredictedTurn> predict_turn(const Game& game, const command::Shoot& shot) {
  if (!shot.own) return std::nullopt;
  try {
    Session session(game);
    for (Event& event : session.apply(shot)) {
      if (auto* played = std::get_if<event::TurnPlayed>(&event))
        return PredictedTurn{session.game(), std::move(played->trace)};
    }
  } catch (const InputError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace crokinole
