// Who the people in an import turn out to be.

#include <gmock/gmock.h>

#include <fmt/format.h>
#include <thread>

#include "src/career/joining.hpp"
#include "src/career/rating.hpp"
#include "src/store/game_file.hpp"
#include "tests/support/device.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

void name_owner(PlayersDevice& device, const std::string& name) {
  device.roster.change(kFirstProfile, [name](Profile& own) { own.name = name; });
  device.roster.finish();
}

void add_result(PlayersDevice& device, const GameEntry& entry, ProfileId id = kFirstProfile) {
  update_statistics(
      *device.storage, device.notices, [&](Statistics& own) { add_game(own, entry); }, id);
}

/// An export of release 2, whose first player has played one game.
NamedBytes released_export(const std::string& name, Seed game, bool won,
                           const std::string& more = "") {
  return zip_of(
      {{"profiles.json",
        R"({"format": "crokinole-profiles", "version": 1, "profiles": [{"id": "1", "name": ")" +
            name + "\"}" + more + "]}"},
       {"statistics.json",
        fmt::format(
            R"({{"format": "crokinole-statistics", "version": 1, "games": [{{"game": "{}", "won": {},
          "date": "2026-12-01", "shots": 32, "twenties": 4, "fouls": 2, "open_shots": 8,
          "open_twenties": 4, "hit_shots": 24, "takeouts": 12}}]}})",
            game, won)}});
}

TEST(ImportedPlayers, TwoOwnersStayTwoAndASecondImportChangesNothing) {
  PlayersDevice here;
  here.take(import_fixture("owner-a.zip"));
  EXPECT_EQ(here.take(import_fixture("owner-b.zip")).summary(), "Added: the player Owner B.");
  EXPECT_EQ(here.players(), "Owner A 1, Owner B 5");
  const auto before = here.files();
  for (const char* zip : {"owner-b.zip", "owner-a.zip"})
    EXPECT_EQ(here.take(import_fixture(zip)).summary(), "All of that was here already.");
  EXPECT_EQ(here.files(), before);
}

TEST(ImportedPlayers, OnePersonsDevicesAgreeInWhateverOrderTheyAreMerged) {
  std::array<PlayersDevice, 4> homes;
  const std::array zips{import_fixture("owner-a.zip"), import_fixture("owner-a-phone.zip")};
  for (std::size_t home = 0; home < homes.size(); ++home) homes[home].take(zips[home % 2]);
  // Two swap the release's exports, and two their own.
  homes[0].take(zips[1]);
  homes[1].take(zips[0]);
  const NamedBytes third = homes[2].everything();
  homes[2].take(homes[3].everything());
  homes[3].take(third);
  for (PlayersDevice& home : homes) {
    EXPECT_EQ(home.players(), "Owner A 4");
    EXPECT_EQ(home.statistics().games, homes[0].statistics().games);
  }
}

TEST(ImportedPlayers, ResultsOfOneDayAreRatedInTheOrderThatTheyWereHad) {
  PlayersDevice desk;
  PlayersDevice phone;
  phone.take(desk.everything());
  for (Seed game = 0; game < 6; ++game)
    add_result(game % 3 == 0 ? desk : phone, {.game = 9 - game,
                                              .date = "2026-12-01",
                                              .won = game < 3,
                                              .footing = Footing::skill,
                                              .rated = Opposition{1000, 50},
                                              .time = game});
  const NamedBytes from_desk = desk.everything();
  desk.take(phone.everything());
  phone.take(from_desk);
  EXPECT_EQ(desk.players(), "You 6");
  EXPECT_EQ(desk.statistics(), phone.statistics());
  const std::vector<Rating> history = rating_history(phone.statistics());
  EXPECT_EQ(std::ranges::max_element(history, {}, &Rating::rating) - history.begin(), 3);
}

TEST(ImportedPlayers, ASharedResultMakesOnePersonButAGameAgainstEachOtherDoesNot) {
  PlayersDevice here;
  here.take(released_export("Ann", 5, true));
  here.take(released_export("Annie", 5, true));
  here.take(released_export("Bo", 5, false));
  here.take(released_export("You", 6, false));
  here.take(released_export("You", 6, false));
  EXPECT_EQ(here.players(), "Ann 1, Bo 1, Unnamed player 1");
}

TEST(ImportedPlayers, ANamelessOwnerKeepsNoNameAndIsKnownByResultsFromBeforeProfiles) {
  std::array<Home, 2> old_homes;
  std::vector<NamedBytes> exports;
  for (Home& home : old_homes) {
    home.storage->write(statistics_file(kFirstProfile),
                        contents(fixture("version-1/statistics.json")));
    const Roster opened(*home.storage, home.notices);
    exports.push_back(export_all(*home.storage, home.notices));
  }
  PlayersDevice nameless;
  PlayersDevice named;
  name_owner(named, "Ann");
  for (const NamedBytes& file : exports) nameless.take(file);
  named.take(nameless.everything());
  nameless.take(named.everything());
  EXPECT_EQ(named.players(), "Ann 0, Unnamed player 1");
  EXPECT_EQ(nameless.players(), "You 1, Ann 0");
}

TEST(ImportedPlayers, ANamesakeIsNumberedAndOnceJoinedStaysJoined) {
  PlayersDevice here;
  PlayersDevice there;
  name_owner(here, "Émile");
  name_owner(there, "émile");
  add_result(there, {.game = 1});
  const Imported imported = here.take(there.everything());
  EXPECT_EQ(here.players(), "Émile 0, émile 2 1");
  ASSERT_EQ(imported.namesakes.size(), 1);

  here.roster.let_change([&] {
    join_players(*here.storage, imported.namesakes[0].here, imported.namesakes[0].added);
  });
  add_result(there, {.game = 2});
  EXPECT_THAT(here.take(there.everything()).namesakes, IsEmpty());
  EXPECT_EQ(here.players(), "Émile 2");
  there.take(here.everything());
  EXPECT_EQ(there.players(), "émile 2");
}

TEST(ImportedPlayers, ARecordAgainstAnotherDevicesOwnerIsNotAgainstThisOnes) {
  PlayersDevice there;
  name_owner(there, "Bo");
  const ProfileId cy = there.roster.add({.name = "Cy"});
  add_result(there, {.game = 1, .won = true, .against = {{kFirstProfile}}}, cy);
  PlayersDevice here;
  name_owner(here, "Ann");
  here.take(there.everything());
  const auto records = head_to_head(here.statistics(cy), here.roster.contents());
  ASSERT_EQ(records.size(), 1);
  EXPECT_EQ(here.roster.find(records.begin()->first.profile)->name, "Bo");
}

TEST(ImportedPlayers, ARenamedStatisticsFileGoesToSomeone) {
  PlayersDevice there;
  const ProfileId bo = there.roster.add({.name = "Bo"});
  PlayersDevice here;
  name_owner(here, "Ann");
  here.take(there.everything());
  add_result(there, {.game = 1}, bo);
  here.take({"statistics-2026.json", there.storage->read(statistics_file(bo), SIZE_MAX)});
  EXPECT_EQ(here.players(), "Ann 0, Bo 1");

  // Release 2's does not say whose it is.
  for (const char* name : {"statistics-2026.json", "statistics (1).json"})
    here.take({name, contents(fixture("release-2/home/data/statistics.json"))});
  EXPECT_EQ(here.players(), "Ann 0, Bo 1, Unnamed player 1");
}

TEST(ImportedPlayers, OneWhoWasRemovedDoesNotComeBackWithABackup) {
  PlayersDevice there;
  const ProfileId bo = there.roster.add({.name = "Bo"});
  add_result(there, {.game = 1}, bo);
  there.roster.remove(bo);
  PlayersDevice here;
  EXPECT_THAT(here.take(there.everything()).remarks, ElementsAre(HasSubstr("was removed")));
  EXPECT_EQ(here.players(), "You 0");
}

TEST(ImportedPlayers, SomeoneElsesGameKeepsItsNamesAndHandicapsAndCountsForNothing) {
  PlayersDevice here;
  name_owner(here, "Ann");
  const NamedBytes file = import_fixture("gentle-guest.json");
  const Game saved = read_record(file.bytes);
  here.take(file);
  const Game game = open_game(*here.storage, here.take(file).games.at(0));
  EXPECT_EQ(here.storage->list(Shelf::named_saves).size(), 1);
  EXPECT_EQ(game.setup.terms.kind, GameKind::practice);
  for (Player player = 0; player < kMaxPlayers; ++player) {
    EXPECT_EQ(game.setup.players[player].name, saved.setup.players[player].name);
    EXPECT_EQ(game.setup.players[player].technique, saved.setup.players[player].technique);
    EXPECT_EQ(here.roster.find(game.setup.players[player].profile), nullptr);
  }
}

TEST(ImportedPlayers, TwoImportsAtOnceDoubleAndLoseNothing) {
  PlayersDevice here;
  name_owner(here, "Ann");
  std::vector<std::jthread> imports;
  for (Seed seed = 0; seed < 6; ++seed)
    imports.emplace_back([&here, seed] {
      import_files(
          {import_fixture("owner-b.zip"), {"same.json", write_record(Game({.seed = seed}))}},
          *here.open(), spell_as_given);
    });
  imports.clear();
  here.roster.let_change([] {});
  EXPECT_EQ(here.players(), "Ann 0, Owner B 5");
  EXPECT_EQ(here.storage->list(Shelf::named_saves).size(), 6);
}

}  // namespace

}  // namespace crokinole
