// Each home here was made by playing a release. It is never changed: a new format adds another.

#include <gmock/gmock.h>

#include "game/json_writer.hpp"
#include "game/position_code.hpp"
#include "game/record.hpp"
#include "game/released_boards.hpp"
#include "src/career/practice/notebook.hpp"
#include "src/career/saved_games.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/career/transfer/import.hpp"
#include "src/coach/shared.hpp"
#include "src/online/tickets.hpp"
#include "src/store/drill_library.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "src/store/roster.hpp"
#include "src/store/settings_file.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/home.hpp"

namespace crokinole {

namespace {

using testing::IsEmpty;
using testing::SizeIs;

struct ReleasedHome : Home {
  explicit ReleasedHome(const Path& release) : original(fixture(release / "home")) {
    std::filesystem::copy(original, scratch.path(), std::filesystem::copy_options::recursive);
  }

  /// Every value that the release stored is still in its file.
  void expect_nothing_lost() const {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(original)) {
      if (!entry.is_regular_file()) continue;
      const Path name = entry.path().lexically_relative(original);
      const Json before = Json::parse(contents(entry.path())).flatten();
      const Json now = Json::parse(contents(scratch / name));
      for (const auto& leaf : before.items()) {
        // An empty list is flattened to a null.
        if (leaf.value().is_null()) continue;
        // The first player has been given a random id.
        if (leaf.key() == "/profiles/0/id" && leaf.value() == "1") {
          EXPECT_EQ(now["profiles"][0]["first"], true);
          continue;
        }
        EXPECT_EQ(now.value(Json::json_pointer(leaf.key()), Json()), leaf.value())
            << name << leaf.key();
      }
    }
  }

  /// Opens each, and stores it again as today's game would.
  [[nodiscard]] std::size_t rewrite_games() const {
    const std::vector<ShelvedGame> games = shelved_games(*storage);
    for (const ShelvedGame& each : games)
      storage->write(each.file, write_record(open_game(*storage, each.file)));
    return games.size();
  }

  Path original;
};

TEST(Released, AHomeOfReleaseOneOpensWholeAndLosesNothingInUse) {
  ReleasedHome home("release-1");
  SettingsFile file(*home.storage, spell_as_given, home.notices);
  Settings settings = file.stored();
  EXPECT_EQ(std::tuple(settings.volume, settings.pace, settings.turn_board, settings.hand),
            std::tuple(0.5, 4, true, Hand{}));
  EXPECT_EQ(settings.named_hands, (std::vector<NamedHand>{{"Shaky", {.angle = 1.54}}}));
  // That key has since become the view's.
  EXPECT_EQ(settings.keys[index_of(Action::hint)], "C");
  EXPECT_EQ(std::ranges::count(settings.keys, "C"), 1);

  const Statistics statistics = load_statistics(*home.storage, home.notices);
  ASSERT_THAT(statistics.games, SizeIs(2));
  EXPECT_EQ(statistics.games[1].counts.takeouts, 6);
  EXPECT_EQ(all_drills(*home.storage, home.notices).front().fewest_tries(statistics, Footing::dice),
            1);

  settings.finish = Finish::cherry;
  file.store(settings, home.notices);
  update_statistics(*home.storage, home.notices,
                    [](Statistics& each) { each.practice.puzzles["new"].solved = true; });
  EXPECT_EQ(home.rewrite_games(), 4);
  home.expect_nothing_lost();
  EXPECT_THAT(home.notices, IsEmpty());
}

TEST(Released, AHomeOfReleaseTwoOpensWholeAndLosesNothingInUse) {
  ReleasedHome home("release-2");
  Storage& storage = *home.storage;
  SettingsFile file(storage, spell_as_given, home.notices);
  Settings settings = file.stored();
  settings.named_hands.push_back({"New", {}});
  file.store(settings, home.notices);

  Roster roster(storage, home.notices);
  EXPECT_EQ(roster.current().name, "Ann");
  EXPECT_EQ(roster.last_table().value().format.discs_each, 3);
  roster.add({.name = "Bo"});
  roster.finish();

  const Statistics statistics = load_statistics(storage, home.notices);
  EXPECT_THAT(statistics.games, SizeIs(1));
  EXPECT_EQ(statistics.practice.sets.at(0).made, 3);
  EXPECT_THAT(statistics.practice.puzzles, SizeIs(1));
  update_statistics(storage, home.notices,
                    [](Statistics& each) { each.practice.puzzles["new"].solved = true; });

  const std::vector<Study> studies = load_notebook(storage, home.notices, kFirstProfile);
  EXPECT_EQ(studies.at(0).game, "2026-12-26-110310-16df49c5.json");
  add_to_notebook(storage, home.notices, kFirstProfile, {{"another.json"}});

  // Its game is found again by its seed.
  const Tournament tournament = load_tournament(storage, home.notices).value();
  const auto& [fixture, autosave] = *tournament.autosaves.begin();
  EXPECT_EQ(
      tournament.fixture_due_with(open_game(storage, {Shelf::autosaves, autosave}).setup.seed),
      fixture);

  EXPECT_EQ(open_own_game(storage, {Shelf::autosaves, autosave}).setup.terms.kind,
            GameKind::tournament);
  const RoomTicket ticket = load_tickets(storage).at(0);
  EXPECT_TRUE(ticket.hosted);
  EXPECT_EQ(games_by_last_play(storage).at(0).file, ticket.autosave);

  EXPECT_EQ(home.rewrite_games(), 4);
  home.expect_nothing_lost();
  EXPECT_THAT(home.notices, IsEmpty());
}

TEST(Released, AnExportOfReleaseTwoIsImportedWhole) {
  const ReleasedHome source("release-2");
  Home home;
  const Imported imported = import_files(
      {{"export.zip", contents(fixture("release-2/export.zip"))}}, *home.storage, spell_as_given);
  const Roster roster(*home.storage, home.notices);
  EXPECT_THAT(imported.faults, IsEmpty());
  EXPECT_EQ(imported.new_games, 4);
  EXPECT_TRUE(imported.restores_settings({}));
  EXPECT_EQ(load_tournament(*home.storage, home.notices),
            load_tournament(*source.storage, home.notices));
  // That release dated every file in an export by the export.
  EXPECT_EQ(time_text(shelved_games(*home.storage).back().saved.value(), "%F %R"),
            "2026-12-26 11:03");
  EXPECT_EQ(roster.current().name, "Ann");
  EXPECT_EQ(load_statistics(*home.storage, home.notices),
            load_statistics(*source.storage, home.notices));
  EXPECT_EQ(load_notebook(*home.storage, home.notices, kFirstProfile),
            load_notebook(*source.storage, home.notices, kFirstProfile));
  EXPECT_THAT(home.notices, IsEmpty());
}

TEST(Released, AHomeOfReleaseThreeOpensWholeAndLosesNothingInUse) {
  ReleasedHome home("release-3");
  Storage& storage = *home.storage;
  SettingsFile file(storage, spell_as_given, home.notices);
  Settings settings = file.stored();
  EXPECT_EQ(std::tuple(settings.language, settings.beat_lag, settings.finish),
            std::tuple("de", 0.02, Finish::contrast));
  settings.named_hands.push_back({"New", {}});
  file.store(settings, home.notices);

  Roster roster(storage, home.notices);
  const ProfileId own = roster.current().id;
  EXPECT_EQ(roster.current().name, "Zoë");
  roster.add({.name = "Bo"});
  roster.finish();

  const Statistics statistics = load_statistics(storage, home.notices, own);
  EXPECT_THAT(statistics.games, SizeIs(2));
  EXPECT_EQ(statistics.tour.next_rival(), 1);
  EXPECT_EQ(statistics.daily.result_of(day_in("2027-01-01").value()).total(), 85);
  EXPECT_THAT(statistics.practice.waiting, SizeIs(1));
  update_statistics(
      storage, home.notices, [](Statistics& each) { each.practice.puzzles["new"].solved = true; },
      own);

  EXPECT_EQ(load_tournament(storage, home.notices).value().cup, Venue::kitchen);
  EXPECT_EQ(open_game(storage, rated_games_under_way(storage).at(0)).setup.players[1].bot, "hare");
  const std::vector<RoomTicket> tickets = load_tickets(storage);
  EXPECT_TRUE(tickets.at(0).slow);
  EXPECT_EQ(open_game(storage, {Shelf::autosaves, tickets.at(1).autosave}).resigned, 0);

  EXPECT_EQ(home.rewrite_games(), 5);
  home.expect_nothing_lost();
  EXPECT_THAT(home.notices, IsEmpty());
}

TEST(Released, AnExportOfReleaseThreeIsImportedWhole) {
  const ReleasedHome source("release-3");
  Home home;
  const Imported imported = import_files(
      {{"export.zip", contents(fixture("release-3/export.zip"))}}, *home.storage, spell_as_given);
  EXPECT_THAT(imported.faults, IsEmpty());
  EXPECT_EQ(imported.new_games, 5);
  EXPECT_EQ(load_tournament(*home.storage, home.notices),
            load_tournament(*source.storage, home.notices));
  EXPECT_EQ(load_statistics(*home.storage, home.notices),
            load_statistics(*source.storage, home.notices));
  EXPECT_THAT(rated_games_under_way(*home.storage), SizeIs(1));
}

TEST(Released, AnImportedRatedGameIsUnderWayOnADeviceWithGamesOfItsOwn) {
  ReleasedHome home("release-2");
  const std::optional<StoredName> last = last_played(*home.storage);
  import_files({{"export.zip", contents(fixture("release-3/export.zip"))}}, *home.storage,
               spell_as_given);
  const std::vector<StoredName> rated = rated_games_under_way(*home.storage);
  ASSERT_THAT(rated, SizeIs(1));
  EXPECT_EQ(open_game(*home.storage, rated[0]).setup.players[1].bot, "hare");
  EXPECT_EQ(last_played(*home.storage), last);
}

TEST(Released, AGameThatWasLeftBeforeGamesHadTermsHoldsUpNoOtherOnceImported) {
  const std::string name = "2026-12-26-103628-6b414423.json";
  Json left = Json::parse(contents(fixture("release-1/home/data/games") / name));
  left["turns"].erase(left["turns"].begin() + 20, left["turns"].end());
  left["cursor"] = left["line_end"] = 20;
  Home home;
  import_files({{name, left.dump()}}, *home.storage, spell_as_given);
  EXPECT_TRUE(contested_game(*home.storage, {Shelf::autosaves, name}).value().past_first_round());
  EXPECT_THAT(rated_games_under_way(*home.storage), IsEmpty());
}

TEST(Released, LinksOfReleaseThreeStillOpen) {
  const Game game = open_game(fixture("release-3/home/data/games/2027-01-01-012213-26d4fcc7.json"));
  std::istringstream links(contents(fixture("release-3/links.txt")));
  const auto next = [&] {
    std::string link;
    links >> link;
    return read_shared(link);
  };
  const SharedTable table = std::get<SharedTable>(next());
  EXPECT_EQ(position_code(table.position), position_code(game.tree.match(19).position));
  EXPECT_EQ(std::tuple(table.round, table.names[0]), std::tuple(2, "Zoë"));
  EXPECT_EQ(std::get<DailyChallenge>(next()).result.total(), 85);
  EXPECT_EQ(std::get<Ghost>(next()),
            open_game(fixture("release-3/home/data/games/2027-01-01-012242-3f058eef.json"))
                .setup.players[1]
                .ghost);
  EXPECT_EQ(std::get<SharedShot>(next()).game.tree.turn(1).executed, game.tree.turn(3).executed);
}

TEST(Released, AClaimedGameOfReleaseTwoKeepsItsClaim) {
  const std::string text = contents(fixture("release-2/claimed.json"));
  const Game game = read_record(text);
  EXPECT_EQ(game.claimed, 1);
  EXPECT_EQ(game.setup.terms.kind, GameKind::online);
  Json rewritten = Json::parse(write_record(game));
  rewritten.erase("terms");
  EXPECT_EQ(rewritten, Json::parse(text));
  Json wrong = Json::parse(text);
  wrong["claimed"] = 2;
  EXPECT_THAT(error_of([&] { read_record(wrong.dump()); }), testing::HasSubstr("claimed"));
}

TEST(Released, LinksOfReleaseTwoStillOpen) {
  const Game game = open_game(fixture("release-2/home/data/games/2026-12-26-110310-16df49c5.json"));
  std::istringstream links(contents(fixture("release-2/links.txt")));
  const auto next = [&] {
    std::string link;
    links >> link;
    return read_shared(link);
  };
  EXPECT_EQ(std::get<SharedShot>(next()).game.tree.turn(1), game.tree.turn(3));
  const Puzzle puzzle = std::get<Puzzle>(next());
  EXPECT_EQ(position_code(std::get<Position>(next())), position_code(puzzle.position));
  EXPECT_EQ(puzzle.material, released_material(Board::tournament));
  EXPECT_TRUE(solves(puzzle, puzzle.answer));
}

TEST(Released, EveryStoredShotEndsAsItDidWhenItIsPlayedAgain) {
  int shots = 0;
  for (const char* release : {"release-1", "release-2", "release-3"}) {
    const ReleasedHome home(release);
    for (const ShelvedGame& each : shelved_games(*home.storage)) {
      const Game game = open_game(*home.storage, each.file);
      for (NodeId node = 1; node < game.tree.size(); ++node) {
        const Turn& turn = game.tree.turn(node);
        if (turn.forfeited()) continue;
        ++shots;
        EXPECT_TRUE(turn.material.hole == HoleRule::simple ||
                    release == std::string_view("release-3"));
        const Ruling again =
            ruling_of(game.tree.before(node).position, turn.executed, turn.material);
        ASSERT_EQ(again.discs.size(), turn.ruling.discs.size());
        for (DiscIndex disc = 0; disc < again.discs.size(); ++disc) {
          EXPECT_EQ(again.discs[disc].fate, turn.ruling.discs[disc].fate) << node;
          EXPECT_LT(glm::distance(again.discs[disc].at, turn.ruling.discs[disc].at), 1e-6) << node;
        }
      }
    }
  }
  EXPECT_GT(shots, 100);
}

TEST(ReleasedFiles, AGameOfReleaseOneIsFlickedIfTheSettingsSaySoAndANewerOneIsNot) {
  const Home home;
  const StoredName file{Shelf::autosaves, "old.json"};
  home.storage->write(file, contents(fixture("faults/last-shot.json")));
  const Game with_dice = open_game(*home.storage, file);
  const Player person = with_dice.match().position.player();
  EXPECT_EQ(with_dice.setup.players[person].technique.release, Release::dice);

  const std::string settings = contents(fixture("version-1/settings.json"));
  home.storage->write(kSettingsName, replaced(settings, "\"flick\": false", "\"flick\": true"));
  const Game flicked = open_game(*home.storage, file);
  for (const Controller& who : flicked.setup.seated())
    EXPECT_EQ(who.technique.release, who.is_person() ? Release::flick : Release::dice);
  EXPECT_EQ(flicked.tree, with_dice.tree);

  save_game(*home.storage, file, with_dice);
  EXPECT_EQ(open_game(*home.storage, file), with_dice);
}

}  // namespace

}  // namespace crokinole
