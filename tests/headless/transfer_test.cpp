#include "src/store/transfer.hpp"

#include <gmock/gmock.h>

#include "game/record.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "src/store/statistics.hpp"
#include "tests/support/games.hpp"
#include "tests/support/home.hpp"
#include "tests/support/table_driver.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const StoredName kAutosave{Shelf::autosaves, "2026-01-02-030405-00000001.json"};

struct Copy : Home {
  Roster roster{*storage, notices};

  Imported take(const NamedBytes& file) { return import_files({file}, *storage, roster); }
  NamedBytes everything() {
    roster.finish();
    return export_all(*storage, notices);
  }
};

std::string game_of(std::size_t turns, Seed seed = 1) {
  Session session(bot_setup({}, "novice", seed));
  while (session.game().tree.size() <= turns) play_bot_turn(session);
  return write_record(session.game());
}

TEST(Archive, KeepsNamesAndBytesAndRefusesDamage) {
  const std::vector<NamedBytes> files{{"saves/Zoë.json", std::string(5000, 'a')}, {"empty", ""}};
  const std::string zip = write_zip(files);
  EXPECT_EQ(read_zip(zip, 5000), files);
  EXPECT_NE(error_of([&] { read_zip(zip, 4999); }), "no error");
  for (std::size_t size = 0; size < zip.size() - 4; size += 7)
    EXPECT_NE(error_of([&] { read_zip(zip.substr(0, size), 5000); }), "no error") << size;
}

TEST(Archive, SqueezedTextIsSafeInAnAddressAndChecked) {
  const std::string text = game_of(2);
  const std::string packed = squeezed(text);
  EXPECT_THAT(packed, testing::MatchesRegex("[-_A-Za-z0-9]+"));
  EXPECT_EQ(unsqueezed(packed, text.size()), text);
  EXPECT_NE(error_of([&] { unsqueezed(packed, text.size() - 1); }), "no error");
  EXPECT_NE(error_of([&] { unsqueezed(packed.substr(0, packed.size() - 3), 99'999); }), "no error");
}

TEST(Transfer, CarriesGamesPlayersAndResultsAndASecondImportAddsNothing) {
  Copy from;
  from.storage->write(kAutosave, game_of(3));
  from.storage->write(named_save("Zoë / final"), game_of(2, 2));
  const ProfileId id = from.roster.add({.name = "Zoë"});
  update_statistics(
      *from.storage, from.notices, [](Statistics& own) { own.games.push_back({.game = 7}); }, id);

  Copy to;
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
  Copy here;
  here.storage->write(kAutosave, game_of(2));
  for (const std::string& text : {game_of(4), game_of(1), game_of(3, 9)})
    here.take({"games/" + kAutosave.file, text});
  EXPECT_EQ(here.storage->read(kAutosave, SIZE_MAX), game_of(4));
  EXPECT_EQ(here.storage->list(Shelf::autosaves).size(), 2);
}

TEST(Transfer, NamesEachBadFileKeepsTheRestAndWritesOnlyInItsOwnFolders) {
  Copy here;
  const Imported imported =
      here.take({"mixed.zip", write_zip({{"cut.json", game_of(1).substr(0, 200)},
                                         {"../../out.json", game_of(1)},
                                         {"__MACOSX/._out.json", "junk"},
                                         {"other.json", R"({"format": "chess", "version": 1})"}})});
  EXPECT_THAT(imported.faults, ElementsAre(HasSubstr("cut.json"), HasSubstr("other.json")));
  EXPECT_THAT(imported.games, ElementsAre(named_save("out")));
}

TEST(Transfer, NoSavedGameHasTheNameOfAWindowsDevice) {
  EXPECT_EQ(named_save("Con").file, "%43on.json");
  EXPECT_EQ(named_save("lpt1.final").file, "%6Cpt1.final.json");
  EXPECT_EQ(named_save("Connie").file, "Connie.json");
}

TEST(Transfer, LeavesSettingsForThePlayerToAccept) {
  Copy here;
  const std::string text = contents(fixture("version-1/settings.json"));
  EXPECT_EQ(here.take({"settings.json", text}).settings, text);
  EXPECT_THAT(here.storage->list(Shelf::settings), IsEmpty());
}

}  // namespace

}  // namespace crokinole
