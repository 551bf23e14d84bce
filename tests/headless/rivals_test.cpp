#include "ai/rivals.hpp"

#include <gtest/gtest.h>

#include "physics/predictor.hpp"
#include "src/career/rating.hpp"
#include "src/coach/contest.hpp"
#include "src/room/setups.hpp"
#include "tests/support/thorough.hpp"

namespace crokinole {

namespace {

/// What one bot does with a disc to hit, in a short match.
struct Record {
  int hits = 0;
  int taken_out = 0;
  MmPerSecond speeds = 0;
  /// The shots that it meant to show each style's mark.
  std::array<int, kStyleNames.size()> meant{};

  void add(const Position& before, const Turn& turn) {
    ++hits;
    taken_out += int{turn.ruling.takeouts_by(before.side()) > 0};
    speeds += turn.intended.speed();
    const Outcome outcome = predict(before.discs, turn.intended, turn.material);
    for (std::size_t style = 0; style < meant.size(); ++style)
      meant[style] +=
          int{shows_style(static_cast<Style>(style), before, outcome, rule(before, outcome))};
  }
  [[nodiscard]] double marked(Style style) const { return rate(meant[index_of(style)], hits); }
  [[nodiscard]] double takeouts() const { return rate(taken_out, hits); }
  [[nodiscard]] MmPerSecond mean_hit() const { return speeds / hits; }
};

Record record_of(Rival rival, int rounds) {
  rival.simulations = std::min(rival.simulations, 1000);
  Bot other = levels()[1];
  other.thinking.simulations = 200;
  other.thinking.outlook = Outlook::winning;
  GameSetup setup{.material = material_of(kUsualBoard), .seed = 1};
  setup.format.rounds = 0;
  setup.players = {bot_controller(rival.bot()), bot_controller(other)};
  Record record;
  for (int number = 1; number <= rounds; ++number) {
    const Game game =
        play_contest_round(setup, number, {chooser_of(rival.bot()), chooser_of(other)}).game;
    for (const NodeId node : game.tree.line_to(game.cursor)) {
      const Position& before = game.tree.before(node).position;
      if (before.side() == 0 && before.must_hit()) record.add(before, game.tree.turn(node));
    }
  }
  return record;
}

/// Each is set beside itself with no habit, and with no weakness.
class Rivals : public testing::TestWithParam<std::size_t> {
 protected:
  const Rival rival_ = rivals()[GetParam()];
  /// These two weaknesses show only in a small share of the hits.
  const bool subtle_ = rival_.weakness == Weakness::line || rival_.weakness == Weakness::foresight;
  const int rounds_ = sample_size(subtle_ ? 90 : 30, 300);
};

TEST_P(Rivals, PlayAsTheirCardsSay) {
  const Record own = record_of(rival_, rounds_);
  if (const Style style = rival_.style; style != Style::balanced) {
    Rival plain = rival_;
    plain.style = Style::balanced;
    EXPECT_GT(own.marked(style), record_of(plain, rounds_).marked(style));
  }
  Rival sound = rival_;
  sound.weakness = Weakness::none;
  switch (rival_.weakness) {
    case Weakness::line: EXPECT_LT(own.takeouts(), record_of(sound, rounds_).takeouts()); break;
    case Weakness::weight:
      EXPECT_LT(open_twenty_rate(rival_.bot().hand), 0.9 * open_twenty_rate(sound.bot().hand));
      break;
    case Weakness::power: EXPECT_LT(own.mean_hit(), record_of(sound, rounds_).mean_hit()); break;
    case Weakness::foresight:
      EXPECT_LT(own.marked(Style::hider), record_of(sound, rounds_).marked(Style::hider));
      break;
    case Weakness::none: ADD_FAILURE() << "every rival has a weakness";
  }
}

TEST_P(Rivals, AreRatedInTheirOrder) {
  const double below =
      GetParam() > 0 ? rating_of(rivals()[GetParam() - 1].bot()).value().rating : 0;
  EXPECT_GT(rating_of(rival_.bot()).value().rating, below);
}

INSTANTIATE_TEST_SUITE_P(All, Rivals, testing::Range<std::size_t>(0, rivals().size()),
                         [](const auto& each) { return std::string(rivals()[each.param].name); });

}  // namespace

}  // namespace crokinole
