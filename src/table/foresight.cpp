#include "src/table/foresight.hpp"

#include "game/input_error.hpp"

namespace crokinole {

bool Foresight::matches(const Turn& turn) const {
  constexpr Millimetres kUnseen = 0.2;
  const Turn& foreseen = game.tree.turn(game.cursor);
  return turn.executed == foreseen.executed && turn.ruling.reason == foreseen.ruling.reason &&
         std::ranges::equal(turn.ruling.discs, foreseen.ruling.discs,
                            [](const RuledDisc& a, const RuledDisc& b) {
                              return a.fate == b.fate && glm::distance(a.at, b.at) < kUnseen;
                            });
}

std::optional<Foresight> foresee(const Game& game, const command::Shoot& shot) {
  if (!shot.own) return std::nullopt;
  try {
    Session session(game);
    Events events = session.apply(shot);
    return Foresight{session.game(), std::move(std::get<event::TurnPlayed>(events[0]).trace)};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace crokinole
