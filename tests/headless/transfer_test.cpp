#include <gmock/gmock.h>

#include "game/json_writer.hpp"
#include "game/record.hpp"
#include "src/career/practice/notebook.hpp"
#include "src/career/saved_games.hpp"
#include "src/career/seating/seating.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/platform/packed_text.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/support/device.hpp"
#include "tests/support/games.hpp"
#include "tests/support/presenter_driver.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const StoredName kAutosave{Shelf::autosaves, "2026-01-02-030405-00000001.json"};

std::string game_of(std::size_t turns, Seed seed = 1) {
  Session session(bot_setup({}, "novice", seed));
  while (session.game().tree.size() <= turns) play_bot_turn(session);
  return write_record(session.game());
}

TEST(Archive, KeepsNamesAndBytesAndRefusesDamage) {
  const std::vector<NamedBytes> files{{"saves/Zoë.json", std::string(5000, 'a')}, {"empty", ""}};
  const std::string zip = zip_of(files).bytes;
  ZipReader reader(zip);
  for (std::size_t member = 0; member < files.size(); ++member)
    EXPECT_EQ((NamedBytes{reader.members().at(member).name, reader.read(member, 5000)}),
              files[member]);
  EXPECT_THAT(error_of([&] { reader.read(0, 4999); }), HasSubstr("limit"));
  for (std::size_t size = 0; size < zip.size() - 4; size += 7)
    EXPECT_NE(error_of([&] { ZipReader(std::string_view(zip).substr(0, size)); }), "no error")
        << size;
}

TEST(Archive, SqueezedTextIsSafeInAnAddressAndChecked) {
  const std::string text = game_of(2);
  const std::string packed = deflate_base64(text);
  EXPECT_THAT(packed, testing::MatchesRegex("[-_A-Za-z0-9]+"));
  EXPECT_EQ(inflate_base64(packed, text.size()), text);
  EXPECT_NE(error_of([&] { inflate_base64(packed, text.size() - 1); }), "no error");
  EXPECT_NE(error_of([&] { inflate_base64(packed.substr(0, packed.size() - 3), 99'999); }),
            "no error");
}

TEST(Transfer, CarriesGamesPlayersAndResultsAndASecondImportAddsNothing) {
  PlayersDevice from;
  from.storage->write(kAutosave, game_of(3));
  from.storage->write(named_save("Zoë / final"), game_of(2, 2));
  const ProfileId id = from.roster.add({.name = "Zoë"});
  update_statistics(
      *from.storage, from.notices, [](Statistics& own) { own.games.push_back({.game = 7}); }, id);

  PlayersDevice to;
  for (const std::size_t added : {2, 0}) {
    const Imported imported = to.take(from.everything());
    EXPECT_THAT(imported.faults, IsEmpty());
    EXPECT_EQ(imported.new_games, added);
    EXPECT_EQ(to.storage->read(kAutosave, SIZE_MAX), game_of(3));
    EXPECT_EQ(to.storage->read(named_save("Zoë / final"), SIZE_MAX), game_of(2, 2));
    EXPECT_EQ(to.roster.find(id)->name, "Zoë");
    EXPECT_EQ(load_statistics(*to.storage, to.notices, id).games.size(), 1);
  }
}

TEST(Transfer, AnAutosaveGrowsAndAnotherGameOfItsNameGoesBesideIt) {
  PlayersDevice here;
  here.storage->write(kAutosave, game_of(2));
  for (const std::string& text : {game_of(4), game_of(1), game_of(3, 9)})
    here.take({"games/" + kAutosave.file, text});
  EXPECT_EQ(here.storage->read(kAutosave, SIZE_MAX), game_of(4));
  EXPECT_EQ(here.storage->list(Shelf::autosaves).size(), 2);
}

TEST(Transfer, NamesEachBadFileKeepsTheRestAndWritesOnlyInItsOwnFolders) {
  PlayersDevice here;
  const Imported imported =
      here.take(zip_of({{"cut.json", game_of(1).substr(0, 200)},
                        {"../../out.json", game_of(1)},
                        {"__MACOSX/._out.json", "junk"},
                        {"other.json", R"({"format": "chess", "version": 1})"}}));
  EXPECT_THAT(imported.faults, ElementsAre(HasSubstr("cut.json"), HasSubstr("other.json")));
  EXPECT_THAT(imported.games, ElementsAre(named_save("out")));
}

TEST(Transfer, NoSavedGameHasTheNameOfAWindowsDevice) {
  EXPECT_EQ(named_save("Con").file, "%43on.json");
  EXPECT_EQ(named_save("lpt1.final").file, "%6Cpt1.final.json");
  EXPECT_EQ(named_save("Connie").file, "Connie.json");
}

TEST(Transfer, ADamagedMemberCostsOnlyItself) {
  NamedBytes zip = zip_of(
      {{"saves/a.json", game_of(1)}, {"saves/b.json", game_of(2)}, {"saves/c.json", game_of(3)}});
  zip.bytes[zip.bytes.find("saves/b.json") + 100] ^= 0x55;
  const Imported imported = PlayersDevice().take(zip);
  EXPECT_THAT(imported.faults, ElementsAre("saves/b.json: is damaged in the zip file."));
  EXPECT_THAT(imported.games, ElementsAre(named_save("a"), named_save("c")));
}

TEST(Transfer, ABadTournamentOrNotebookIsRefusedByNameAndKeepsNoGoodOneOut) {
  PlayersDevice here;
  const auto good = [](const std::string& name) {
    return NamedBytes{name, contents(fixture("release-2/home/data") / name)};
  };
  for (int time = 0; time < 2; ++time) {
    for (const auto& [name, key] : {std::pair("tournament.json", "entrants"),
                                    {"tournament.json", "results"},
                                    {"notebook-1.json", "studies"},
                                    {"recent.json", "games"}}) {
      Json bad = Json::parse(good(name).bytes);
      bad[key] = "oops";
      const Imported imported = here.take({std::string("bad/") + name, bad.dump()});
      EXPECT_THAT(imported.faults,
                  ElementsAre(testing::StartsWith(std::string("bad/") + name + ": ")));
      EXPECT_FALSE(imported.tournament);
    }
    for (const char* name : {"tournament.json", "notebook-1.json"})
      EXPECT_THAT(here.take(good(name)).faults, IsEmpty());
    EXPECT_EQ(load_tournament(*here.storage, here.notices).value().results.size(), 2);
    EXPECT_EQ(load_notebook(*here.storage, here.notices, kFirstProfile).size(), 1);
  }
}

TEST(Transfer, ABackupRestoresDatesAndSettingsWhichOtherwiseAreOnlyOffered) {
  const Time played(std::chrono::seconds(1'700'000'001));
  PlayersDevice from;
  from.storage->write(kAutosave, game_of(3));
  from.storage->set_date(kAutosave, played);
  from.storage->write({Shelf::settings, "settings.json"},
                      contents(fixture("version-1/settings.json")));
  from.roster.set_current(from.roster.add({.name = "Bo"}));

  PlayersDevice to;
  EXPECT_TRUE(to.take(from.everything()).restores_settings({.lesson_offered = true}));
  EXPECT_EQ(shelved_games(*to.storage).at(0).saved, played);
  EXPECT_EQ(to.roster.current().name, "Bo");
  const Imported later = to.take(from.everything());
  EXPECT_TRUE(later.settings && !later.restores_settings({}));
}

TEST(Transfer, ALongerAutosaveKeepsTheMarkOfHelpAndACopyOfWhatItReplaces) {
  PlayersDevice here;
  const std::string assisted = replaced(game_of(2), "\"assisted\": false", "\"assisted\": true");
  here.storage->write(kAutosave, assisted);
  here.take({kAutosave.file, game_of(4)});
  const Game game = open_game(*here.storage, kAutosave);
  EXPECT_TRUE(game.assisted && game.cursor == 4);
  EXPECT_EQ(here.files().at("replaced/" + kAutosave.file), assisted);
  // Such copies travel in an export, but are not taken for games.
  EXPECT_EQ(PlayersDevice().take(here.everything()).new_games, 1);
}

class RatedAutosaves : public testing::Test, public PlayersDevice {
 protected:
  /// A rated game in its second round.
  RatedAutosaves() {
    GameSetup setup = tour_setup(rivals()[0], controller_of(roster.current(), {}));
    setup.format.discs_each = 1;
    Session session(setup);
    session.apply(
        command::Shoot{north_from(0, 875), OwnRelease{Release::timed, north_from(0, 875)}});
    play_bot_turn(session);
    save_game(*storage, kAutosave, session.game());
  }
};

TEST_F(RatedAutosaves, StayRatedWhenTheirFriendlyCopyIsImported) {
  Game edited = open_game(*storage, kAutosave);
  edited.setup.terms = {};
  for (const Game& copy : {copy_of(open_game(*storage, kAutosave)), edited})
    take({kAutosave.file, write_record(copy)});
  EXPECT_TRUE(open_game(*storage, kAutosave).contested());
}

TEST_F(RatedAutosaves, AreLostWhenDeletedAndComeBackAsFriendlies) {
  const ShelvedGame game = shelved_games(*storage).at(0);
  {
    const Hold open_elsewhere = open()->claim(kAutosave);
    EXPECT_THAT(error_of([&] { delete_game(*storage, notices, game); }),
                HasSubstr("another window"));
  }
  delete_game(*storage, notices, game);
  EXPECT_THAT(shelved_games(*storage), IsEmpty());
  EXPECT_EQ(PlayersDevice().take(everything()).new_games, 0);
  EXPECT_FALSE(statistics().games.at(0).won);

  restore_game(*storage, deleted_games(*storage).at(0));
  EXPECT_THAT(deleted_games(*storage), IsEmpty());
  EXPECT_EQ(shelved_games(*storage).at(0).saved, game.saved);
  EXPECT_FALSE(open_game(*storage, kAutosave).contested());
}

TEST(PastGames, ADeletedOneComesBackAsItWasBesideAnyOtherOfItsName) {
  Home home;
  const StoredName name = named_save("Zoë / final");
  for (const std::string& text : {game_of(1), std::string("damaged")}) {
    home.storage->write(name, text);
    delete_game(*home.storage, home.notices, shelved_games(*home.storage).at(0));
  }
  for (const ShelvedGame& game : deleted_games(*home.storage)) restore_game(*home.storage, game);
  EXPECT_EQ(shelved_games(*home.storage).size(), 2);
  EXPECT_EQ(home.storage->read(name, SIZE_MAX), game_of(1));
}

TEST(PastGames, OneInWhichNobodyShotGivesWayToTheNext) {
  Home home;
  for (const std::size_t turns : {0, 1}) {
    home.storage->write(kAutosave, game_of(turns));
    drop_unplayed_last_game(*home.storage, new_autosave());
    EXPECT_EQ(home.storage->has(kAutosave), turns > 0);
  }
}

TEST(Importing, AFileWithACommentAtItsTopIsToldWhatIsWrongWithIt) {
  Home home;
  const std::string text = "// Mine\n" + contents(fixture("version-1/drill.json"));
  EXPECT_THAT(import_files({{"drill.json", text}}, *home.storage, spell_as_given).faults,
              testing::ElementsAre(testing::HasSubstr("line 1")));
}

}  // namespace

}  // namespace crokinole
