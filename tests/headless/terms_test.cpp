// What each kind of game allows, and what its result goes towards.

#include <gmock/gmock.h>

#include <fmt/format.h>

#include "ai/sampler.hpp"
#include "game/json_writer.hpp"
#include "game/record.hpp"
#include "physics/boards.hpp"
#include "src/career/game_recorder.hpp"
#include "src/career/practice/notebook_updater.hpp"
#include "src/career/rating.hpp"
#include "src/career/results.hpp"
#include "src/career/saved_games.hpp"
#include "src/career/seating/seating.hpp"
#include "src/coach/tour.hpp"
#include "src/coach/words/terms_words.hpp"
#include "src/room/local_game.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/support/games.hpp"
#include "tests/support/presenter_driver.hpp"

namespace crokinole {

namespace {

class GameTerms : public testing::Test, public Home {
 protected:
  static constexpr ProfileId kAnn = 71;
  static constexpr ProfileId kBo = 72;

  static GameSetup rated_setup(Profile person = {}, std::size_t level = 0) {
    person.id = kAnn;
    GameSetup setup = friendly_against(levels()[level], controller_of(person, {.hand = {}}));
    make_rated(setup);
    return setup;
  }

  /// The south sinks open 20s, and every other shot is a foul.
  static void play(Session& session, std::size_t turns = SIZE_MAX) {
    for (; turns > 0 && !session.game().match().standing.over; --turns) {
      const Position& position = session.game().match().position;
      const Shot shot =
          shot_towards(start_at(position.seat(), 0), {0, 0}, position.player() == 0 ? 875 : 100);
      const Release release = session.game().setup.players[position.player()].technique.release;
      session.apply(command::Shoot{shot, release == Release::dice
                                             ? std::nullopt
                                             : std::optional(OwnRelease{release, shot})});
    }
  }

  static Game won(const GameSetup& setup) {
    Session session(setup);
    play(session);
    return session.game();
  }

  Statistics after(const Game& game) {
    record_result(*storage, notices, game);
    return load_statistics(*storage, notices, kAnn);
  }
};

TEST_F(GameTerms, DecideWhatAResultGoesTowards) {
  std::vector<std::string> counted;
  for (const GameKind kind : {GameKind::friendly, GameKind::rated, GameKind::tournament,
                              GameKind::online, GameKind::practice}) {
    GameSetup setup = rated_setup();
    setup.terms = {kind};
    const Game game = won(setup);
    EXPECT_EQ(read_record(write_record(game)).setup.terms, setup.terms);
    Home home;
    for (int time = 0; time < 2; ++time) record_result(*home.storage, notices, game);
    const Statistics statistics = load_statistics(*home.storage, notices, kAnn);
    counted.push_back(fmt::format("{} {} {}", statistics.games.size(),
                                  rating_history(statistics).size() - 1,
                                  statistics.tour.next_rival()));
  }
  EXPECT_THAT(counted, testing::ElementsAre("1 0 0", "1 1 3", "1 1 3", "1 0 0", "0 0 0"));
}

TEST_F(GameTerms, AFriendlyCountsForNothingOnceHelpIsTaken) {
  GameSetup setup = rated_setup();
  setup.terms = {};
  setup.format.discs_each = 1;
  Session session(setup);
  session.apply(command::MarkAssisted{});
  play(session);
  EXPECT_EQ(after(session.game()), Statistics{});

  // A seed can be played twice, and one disc against a level earns no star.
  const Statistics statistics = after(won(setup));
  EXPECT_EQ(statistics.games.size(), 1);
  EXPECT_EQ(statistics.tour.next_rival(), 0);
  Session again(setup);
  const Shot wide = shot_towards(start_at(Seat::south, 0), {90, 0}, 500);
  again.apply(command::Shoot{wide, OwnRelease{Release::timed, wide}});
  play(again);
  EXPECT_EQ(after(again.game()).games.size(), 2);
}

TEST_F(GameTerms, EveryWayToShootEarnsStarsButOnlySkillIsRated) {
  const auto against = [](std::size_t rival, Profile person, GameKind kind = GameKind::rated) {
    person.id = kAnn;
    GameSetup setup = tour_setup(rivals()[rival], controller_of(person, {.hand = {}}), kind);
    // The shots in `play` are weighed for this board.
    setup.material = material_of(kUsualBoard);
    return setup;
  };
  EXPECT_EQ(after(won(against(0, {}, GameKind::friendly))).tour.count(), 0);
  after(won(against(0, {.steadiness = Steadiness::shaky})));
  after(won(against(0, {.steadiness = Steadiness::gentle})));
  after(won(against(1, {.steadiness = Steadiness::gentle})));
  const Statistics statistics = after(won(against(2, {.release = Release::dice})));
  using Stars = TourRecord::Stars;
  EXPECT_EQ(statistics.tour.stars[0], (Stars{Footing::skill, Footing::skill, std::nullopt}));
  EXPECT_EQ(statistics.tour.stars[1], (Stars{Footing::gentle, std::nullopt, Footing::gentle}));
  EXPECT_EQ(statistics.tour.stars[2][kWinStar], Footing::exact);
  EXPECT_TRUE(statistics.tour.may_enter_cup(Venue::kitchen));
  EXPECT_FALSE(statistics.tour.may_enter_cup(Venue::hall));
  EXPECT_EQ(rating_history(statistics).size(), 2);
  EXPECT_EQ(with_terms("Round 1", Game(against(0, {.steadiness = Steadiness::gentle}))),
            "Round 1 · for stars");
}

TEST_F(GameTerms, ATourGameThatIsGivenUpEarnsNoStar) {
  GameSetup setup = tour_setup(rivals()[0], controller_of({.id = kAnn}, {}));
  setup.material = material_of(kUsualBoard);
  Session session(setup);
  play(session, 20);
  ASSERT_TRUE(tour_game(session.game()).value().stars[1].met());
  session.apply(command::MakeFriendly{0});
  after(session.game());
  play(session);
  EXPECT_EQ(after(session.game()).tour.count(), 0);
}

TEST_F(GameTerms, AWinOverALevelStandsForTheRivalsBelowItUnlessItHasAStyle) {
  GameSetup styled = rated_setup({}, 2);
  styled.players[1].style = "hider";
  EXPECT_EQ(after(won(styled)).tour.count(), 0);
  EXPECT_EQ(after(won(rated_setup({}, 1))).tour.rival_to_play().name, "loon");
}

TEST_F(GameTerms, TwoPeopleAreEachRatedAgainstTheOtherAsTheyWere) {
  GameSetup setup = rated_setup();
  setup.players[1] = controller_of({.id = kBo}, {});
  const double ann = rating_history(after(won(setup))).back().rating;
  EXPECT_GT(ann, 1100);
  EXPECT_NEAR(ann + rating_history(load_statistics(*storage, notices, kBo)).back().rating, 2000,
              1e-6);
}

TEST_F(GameTerms, LeavingARatedGameIsOneLossOnceItsFirstRoundIsOver) {
  InstantJobs jobs;
  for (const std::size_t turns : {15, 16}) {
    Session session(rated_setup());
    play(session, turns);
    EXPECT_NE(error_of([&] { session.apply(command::GoTo{kRoot}); }), "no error");
    GameRecorder recorder(*storage, notices, {});
    LocalGame link(session.game(), jobs);
    link.send(command::MakeFriendly{side_to_concede(link.game())});
    while (const std::optional<Event> event = link.next()) recorder.follow(*event, link.game());
    EXPECT_EQ(link.game().help(), Help{});
    while (recorder.update()) {
    }
    Session rest(open_game(*storage, recorder.file()));
    play(rest);
    after(rest.game());
  }
  const Statistics statistics = load_statistics(*storage, notices, kAnn);
  ASSERT_EQ(statistics.games.size(), 2);
  EXPECT_TRUE(statistics.games[0].won && !statistics.games[0].rated);
  EXPECT_TRUE(!statistics.games[1].won && statistics.games[1].rated);
  EXPECT_EQ(statistics.tour.next_rival(), 0);
}

TEST_F(GameTerms, ACopyOfARatedGameIsAFriendlyThatCountsForNothing) {
  const Session original(rated_setup());
  Session session(copy_of(original.game()));
  EXPECT_NE(session.seed_for(Purpose::hand), original.seed_for(Purpose::hand));
  EXPECT_EQ(session.game().help(), Help{});
  play(session);
  EXPECT_EQ(after(session.game()), Statistics{});
}

TEST_F(GameTerms, OnlineOnlyAPersonsOwnShotsCount) {
  GameSetup setup = rated_setup();
  setup.terms = {GameKind::online};
  setup.format = {.discs_each = 3, .rounds = 1, .tie_break = TieBreak::draw};
  for (const bool comes_back : {false, true}) {
    Session session(setup);
    play(session, 2);
    session.apply(command::SetController{0, bot_controller(levels()[0])});
    play(session, comes_back ? 2 : 4);
    session.apply(command::SetController{0, setup.players[0]});
    play(session);
    after(read_record(write_record(session.game())));
    // Playing its end again changes nothing.
    session.apply(command::GoTo{2});
    play(session);
    const Statistics statistics = after(session.game());
    ASSERT_EQ(statistics.games.size(), comes_back ? 1 : 0);
    if (comes_back) EXPECT_EQ(statistics.games[0].counts.shots, 2);
  }
}

TEST_F(GameTerms, ARematchKeepsTheTermsAndTheTuning) {
  const Roster roster(*storage, notices);
  const auto again = [&](const GameSetup& setup) {
    return Game(rematch_of(seated_afresh(setup, roster, {})));
  };
  GameSetup setup = rated_setup();
  EXPECT_TRUE(again(setup).contested());
  setup.terms = {GameKind::practice};
  EXPECT_EQ(again(setup).setup.terms, setup.terms);

  setup.terms = {};
  Session session(setup);
  Controller person = setup.players[0];
  person.technique.sway.angle = 1;
  person.tuned = true;
  session.apply(command::SetController{0, person});
  session.apply(SearchTuning{.depth = 2});
  session.apply(command::SetMaterial{{0.2}});
  const Game rematch = again(read_record(write_record(session.game())).setup);
  EXPECT_EQ(rematch.setup.players[0], person);
  EXPECT_TRUE(rematch.setup.is_tuned(1));
  EXPECT_TRUE(rematch.assisted);
  EXPECT_EQ(with_terms("Round 1", rematch), "Round 1 · tuned table");
}

/// As release 2 saved it.
Game as_released(const GameSetup& setup, bool assisted = false) {
  Json json = Json::parse(write_record(Game(setup)));
  json.erase("terms");
  json["assisted"] = assisted;
  return read_record(json.dump());
}

TEST_F(GameTerms, AReleasedGameGetsThoseThatItWasPlayedOn) {
  GameSetup rated = rated_setup();
  rated.players[1].hand = {.angle = 4.1, .speed = 0.172, .growth = 1};
  const auto kind_with = [&](const std::function<void(GameSetup&)>& change) {
    GameSetup setup = rated;
    change(setup);
    return as_released(setup).setup.terms.kind;
  };
  EXPECT_EQ(kind_with([](GameSetup& each) { each.material = material_of(Board::waxed); }),
            GameKind::rated);
  EXPECT_EQ(as_released(rated, true).setup.terms.kind, GameKind::friendly);
  EXPECT_EQ(kind_with([](GameSetup& each) { each.format.discs_each = 1; }), GameKind::friendly);
  EXPECT_EQ(kind_with([](GameSetup& each) { each.players[1].hand.angle = 9; }), GameKind::friendly);
  EXPECT_EQ(kind_with([](GameSetup& each) { each.players[0].profile = kGuest; }),
            GameKind::practice);

  const Game first = open_game(fixture("faults/last-shot.json"));
  EXPECT_TRUE(first.contested());
  EXPECT_EQ(first.setup.players[0].profile, kFirstProfile);
  EXPECT_EQ(rematch_of(first.setup).material, material_of(kUsualBoard));
}

TEST_F(GameTerms, HabitsLeaveOutAGameThatIsNotThePlayersOwn) {
  GameSetup setup = setup_from(position_with({{{110, -120}, 1}}), {.profile = kAnn});
  setup.start->left = {1, 0};
  setup.format.rounds = 1;
  setup.format.tie_break = TieBreak::draw;
  const auto hits_found = [&](GameKind kind) {
    setup.terms = {kind};
    return StudyRequest{write_record(won(setup)), {kAnn}}.run({}).at(0).habits.hits;
  };
  EXPECT_EQ(hits_found(GameKind::friendly), 1);
  EXPECT_EQ(hits_found(GameKind::practice), 0);
}

}  // namespace

}  // namespace crokinole
