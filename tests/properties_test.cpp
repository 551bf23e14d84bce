#include <gmock/gmock.h>

#include <rapidcheck/gtest.h>
#include "ai/scenes.hpp"
#include "game/position_code.hpp"
#include "game/record.hpp"
#include "tests/fuzz/readers.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/games.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

RC_GTEST_PROP(Record, AnyGameSurvivesSaveAndLoad, (Seed seed)) {
  const Game game = tangled_game(seed);
  const Game loaded = read_record(write_record(game));
  RC_ASSERT(loaded == game);
  RC_ASSERT(loaded.tree.end_of_line(kRoot) == game.tree.end_of_line(kRoot));
}

RC_GTEST_PROP(PositionCode, AnyPositionSurvivesItsCode, (Seed seed)) {
  Random random(seed);
  const std::size_t discs = random.below(kMaxDiscs);
  Position position = random_position(kModes[random.below(kModes.size())], discs, random);
  position.twenties[1] = static_cast<int>(random.below(30));
  position.play_to_middle = random.chance(0.5);
  const std::string code = position_code(position);
  Position read = position_from_code(" \r\n" + canonical_name(code) + "\n");
  RC_ASSERT(position_code(read) == code);
  RC_ASSERT(round_points(read) == round_points(position));
  for (DiscIndex disc = 0; disc < read.discs.size(); ++disc) {
    RC_ASSERT(glm::distance(std::exchange(read.discs[disc].at, position.discs[disc].at),
                            position.discs[disc].at) < 0.003);
  }
  RC_ASSERT(read == position);
}

TEST(Fuzzing, TheKeptInputsAreReadOrRefusedCleanly) {
  int inputs = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(fixture(""))) {
    if (!entry.is_regular_file()) continue;
    ++inputs;
    for (const auto reader : {fuzz_request, fuzz_record, fuzz_code})
      EXPECT_NO_THROW(reader(contents(entry.path()))) << entry.path();
  }
  EXPECT_GT(inputs, 5);
}

}  // namespace

}  // namespace crokinole
