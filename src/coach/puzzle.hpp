#pragma once

#include "game/json_fwd.hpp"
#include "src/coach/exercise.hpp"
#include "src/coach/plan.hpp"
#include "src/room/situations.hpp"

namespace crokinole {

/// A position in which one plan is clearly best. Every puzzle is for the same hand, and keeps the
/// board that it was found on, so it has one answer for everyone.
struct Puzzle {
  static constexpr std::size_t kMembers = 6;
  Position position;
  Plan plan = Plan::give_up;
  Shot answer;
  /// The answer's chance of the round, and how far the next plan is behind.
  Probability value = 0;
  double margin = 0;
  Material material = material_of(kUsualBoard);

  bool operator==(const Puzzle&) const = default;
};

/// Two experts, playing for the round.
Situation puzzle_situation(const Puzzle& puzzle);

/// The puzzle in a position on the usual board, if it has one that holds under ten times a hint's
/// search, three times over. `wanted` can turn a plan down before that is paid for.
std::optional<Puzzle> find_puzzle(const Position& given, const std::stop_token& stop = {},
                                  const std::function<bool(Plan)>& wanted = {});

/// Whether a choice is nearer to the answer in value than to the next plan.
bool solves(const Puzzle& puzzle, const Shot& intended);

Exercise exercise_of(const Puzzle& stored, const std::string& name, const std::string& group);

Json json_of(const Puzzle& puzzle);
/// Throws InputError.
Puzzle read_puzzle(const Field& field);

}  // namespace crokinole
