// The core by itself in WebAssembly, for core.test.js and measure.js.

#include <emscripten/bind.h>

#include "ai/bot.hpp"
#include "game/json_writer.hpp"
#include "game/position_code.hpp"
#include "game/value_reader.hpp"
#include "physics/predictor.hpp"
#include "physics/table.hpp"
#include "src/coach/daily_five.hpp"
#include "text/input_error.hpp"

namespace crokinole {
namespace {

/// As `crokinole shoot`.
std::string shoot(const std::string& text, bool on_table) {
  Document request(text);
  const Position position = read_position_to_shoot(request.root());
  const Shot shot = read_shot(request.root().at("shot"), position);
  const Material material = read_table(request.root());
  return one_line(json_of(rule(position, on_table ? play_on_table(position.discs, shot, material)
                                                  : predict(position.discs, shot, material))));
}

std::string code_of(const std::string& position) {
  return position_code(read_position(Document(position).root()));
}

std::string position_of(const std::string& code) {
  try {
    return one_line(json_of(position_from_code(code)));
  } catch (const InputError& error) {
    return one_line({{"error", error.what()}});
  }
}

/// As `crokinole think`. Returns how many shots it simulated.
double think(const std::string& text) {
  Document request(text);
  Situation situation{.position = read_position_to_shoot(request.root()),
                      .material = read_table(request.root())};
  situation.hands.fill(strongest_bot().hand);
  return static_cast<double>(decide(strongest_bot(), situation, 1).simulations);
}

/// A day's positions, and whether each one's best shot is made on the table.
std::string daily_five(const std::string& date) {
  const Day day = day_in(date).value();
  Json json;
  for (std::size_t shot = 0; shot < kDailyShots; ++shot) {
    json["positions"].push_back(position_code(daily_position(day, shot)));
    json["made"].push_back(daily_answer(day, shot).mark.made);
  }
  return one_line(json);
}

}  // namespace

EMSCRIPTEN_BINDINGS(probe) {
  emscripten::function("shoot", shoot);
  emscripten::function("codeOf", code_of);
  emscripten::function("positionOf", position_of);
  emscripten::function("dailyFive", daily_five);
  emscripten::function("think", think);
}

}  // namespace crokinole
