#include "src/coach/puzzle.hpp"

#include "game/json_writer.hpp"
#include "game/position_code.hpp"
#include "game/released_boards.hpp"
#include "game/value_reader.hpp"
#include "src/coach/advisor.hpp"
#include "src/coach/spread.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/titles.hpp"
#include "src/platform/language.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

Probability value_in(const Puzzle& puzzle, const Shot& shot) {
  return spread_of(puzzle_situation(puzzle), shot).appraisal.value;
}

}  // namespace

Situation puzzle_situation(const Puzzle& puzzle) {
  const Hand hand = find_bot("expert").value().hand;
  return {
      .position = puzzle.position, .hands = {hand, hand, hand, hand}, .material = puzzle.material};
}

std::optional<Puzzle> find_puzzle(const Position& given, const std::stop_token& stop,
                                  const std::function<bool(Plan)>& wanted) {
  constexpr double kClear = 0.06;
  // As it will be stored.
  const Position position = position_from_code(position_code(given));
  if (!position.must_hit() || FreeArc(position).blocked()) return std::nullopt;
  const Situation situation = puzzle_situation({.position = position});
  std::optional<Puzzle> puzzle;
  for (const int effort : {1, 10}) {
    const Advice advice = advise(situation, static_cast<Seed>(effort), stop, effort);
    if (advice.size() < 2 || (puzzle && puzzle->plan != advice[0].plan)) return std::nullopt;
    const Appraisal& best = advice[0].appraisal;
    puzzle = {position, advice[0].plan, best.shot, best.value,
              best.value - advice[1].appraisal.value};
    if (puzzle->margin < kClear || (wanted && !wanted(puzzle->plan))) return std::nullopt;
  }
  // Other draws may find a better shot of another plan.
  for (const Seed seed : {11U, 12U}) {
    for (const Suggestion& each : advise(situation, seed, stop, 10)) {
      if (each.plan != puzzle->plan)
        puzzle->margin = std::min(puzzle->margin, puzzle->value - each.appraisal.value);
    }
    if (puzzle->margin < kClear) return std::nullopt;
  }
  return puzzle;
}

bool solves(const Puzzle& puzzle, const Shot& intended) {
  return value_in(puzzle, intended) > value_in(puzzle, puzzle.answer) - puzzle.margin / 2;
}

Exercise exercise_of(const Puzzle& stored, const std::string& name, const std::string& group) {
  Puzzle puzzle = stored;
  // Another release's evaluator may have given the stored value.
  puzzle.value = value_in(puzzle, puzzle.answer);
  puzzle.margin = std::min(puzzle.margin, puzzle.value);
  const Situation situation = puzzle_situation(puzzle);
  const auto judge = [puzzle, situation](const Turn& turn) {
    const Spread spread = spread_of(situation, turn.intended);
    const std::string chance = percent(spread.appraisal.value);
    if (solves(puzzle, turn.intended))
      return Verdict{true, tr("{plan}: that wins the round {chance} of the time.",
                              title_of(spread.plan()), chance)};
    const std::string best = percent(puzzle.value);
    return Verdict{false, spread.plan() == puzzle.plan
                              ? tr("The right plan, but not the best way: that wins {chance}, and "
                                   "the best wins {best}.",
                                   chance, best)
                              : tr("Not that plan: that wins {chance}, and the best wins {best}.",
                                   chance, best)};
  };
  return {
      .drill = {name, group, tr("One plan is clearly best. Your choice is judged, not your luck."),
                puzzle.position},
      .hand = situation.hand(),
      .material = puzzle.material,
      .judge = judge,
      .answer = puzzle.answer,
      .shows_odds = false,
      .puzzle = std::make_shared<Puzzle>(puzzle)};
}

Json json_of(const Puzzle& puzzle) {
  const auto rounded = [](double value) { return std::round(1e4 * value) / 1e4; };
  return {{"position", position_code(puzzle.position)}, {"plan", kPlanNames[index_of(puzzle.plan)]},
          {"answer", json_of(puzzle.answer)},           {"value", rounded(puzzle.value)},
          {"margin", rounded(puzzle.margin)},           {"table", json_of(puzzle.material)}};
}

Puzzle read_puzzle(const Field& field) {
  const Field code = field.at("position");
  const Position position = read_position(code);
  if (const auto fault = shooter_fault(position)) code.fail(*fault);
  return {position,
          field.at("plan").choice<Plan>(kPlanNames, msgid("plan")),
          read_shot(field.at("answer"), position),
          field.at("value").number({0, 1}),
          field.at("margin").number({0, 1}),
          field.find("table") ? read_table(field) : released_material(Board::tournament)};
}

}  // namespace crokinole
