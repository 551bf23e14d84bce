#pragma once

#include <gmock/gmock.h>
#include <algorithm>
#include <sstream>
#include "game/json_writer.hpp"
#include "tests/support/games.hpp"
#include "tests/support/program.hpp"

namespace crokinole {

// For tests that run the real program, and read what it says.

inline std::vector<Json> lines_of(const std::string& text) {
  std::vector<Json> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(Json::parse(line));
  return lines;
}

inline Json reply_to(const std::string& arguments, const std::string& input = "") {
  const Ran ran = run_program(arguments, input);
  EXPECT_EQ(ran.status, 0) << ran.err;
  return lines_of(ran.out).at(0);
}

inline void expect_refusal(const std::string& arguments, const std::string& input,
                           const std::string& message) {
  const Ran ran = run_program(arguments, input);
  EXPECT_TRUE(ran.status == 1 || ran.status == 2) << input.substr(0, 200);
  EXPECT_THAT(ran.err, testing::HasSubstr(message));
  EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1) << ran.err;
}

inline const std::string kShot = R"("shot": {"x": 0, "y": -304.8, "vx": 0, "vy": 875})";

/// A request to play that shot in a position.
inline std::string shoot_in(const std::string& position) {
  return "{\"position\": " + position + ", " + kShot + "}";
}

}  // namespace crokinole
