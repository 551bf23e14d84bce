#include "game/released_boards.hpp"

#include "rules/mode.hpp"

namespace crokinole {

Material released_material(Board board) {
  constexpr std::array<Material, kBoardNames.size()> kReleased{{{},
                                                                {0.1, 0.8, 0.7, 0.12, 0.4},
                                                                {0.065, 0.83, 0.72, 0.09, 0.4},
                                                                {0.16, 0.72, 0.5, 0.18, 0.2}}};
  return kReleased[index_of(board)];
}

Material todays_board(const Material& material) {
  for (const Board board : {Board::waxed, Board::old}) {
    if (material == released_material(board)) return material_of(board);
  }
  // A matched board has its own slide and bounce, with the grip of `tournament` and either's pegs.
  const auto matched = [&material](Material pegs, const Material& tournament) {
    pegs.friction = material.friction;
    pegs.disc_restitution = material.disc_restitution;
    pegs.disc_grip = tournament.disc_grip;
    return pegs;
  };
  for (const Board pegs : {Board::tournament, Board::old}) {
    if (material == matched(released_material(pegs), released_material(Board::tournament)))
      return matched(material_of(pegs), material_of(Board::tournament));
  }
  return material;
}

}  // namespace crokinole
