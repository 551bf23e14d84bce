#include <gmock/gmock.h>

#include <set>

#include "game/json_writer.hpp"
#include "src/platform/language.hpp"
#include "src/store/drill_library.hpp"
#include "src/store/editable_file.hpp"
#include "src/store/settings_file.hpp"
#include "tests/support/games.hpp"
#include "tests/support/home.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

const StoredName kSettings{Shelf::settings, "settings.json"};
const StoredName kStatistics{Shelf::records, "statistics.json"};

class OwnFiles : public testing::Test, public Home {
 protected:
  void put(const StoredName& name, const Path& example) {
    storage->write(name, contents(fixture(example)));
  }
  [[nodiscard]] std::string text(const StoredName& name) const {
    return storage->read(name, SIZE_MAX);
  }
  Settings settings() { return SettingsFile(*storage, spell_as_given, notices).stored(); }
  void change(const std::function<void(Settings&)>& edit) {
    Notices earlier;
    SettingsFile file(*storage, spell_as_given, earlier);
    Settings changed = file.stored();
    edit(changed);
    file.store(changed, notices);
  }
};

TEST_F(OwnFiles, SettingsPersistAndKeepAnotherCopysChanges) {
  SettingsFile one(*storage, spell_as_given, notices);
  SettingsFile other(*storage, spell_as_given, notices);
  Settings first{.volume = 0.25, .named_hands = {{"Mine", {2, 0.1}}}};
  first.view = View::top;
  first.finish = Finish::ash;
  first.keys[index_of(Action::shoot)] = "K";
  one.store(first, notices);
  other.store({.muted = true}, notices);
  first.muted = true;
  EXPECT_TRUE(settings() == first);
  EXPECT_THAT(notices, ElementsAre());
}

TEST_F(OwnFiles, OnlyABadValueFallsBackAndItStaysInTheFile) {
  put(kSettings, "faults/settings-volume-50.json");
  const Settings read = settings();
  EXPECT_THAT(notices, ElementsAre(HasSubstr("volume: 50 is out of range")));
  EXPECT_EQ(read.volume, Settings{}.volume);
  EXPECT_EQ(read.pace, 1.5);
  EXPECT_EQ(read.keys[index_of(Action::move_left)], "Q");
  EXPECT_EQ(read.named_hands.size(), 1);
  change([](Settings& each) { each.muted = true; });
  EXPECT_EQ(Json::parse(text(kSettings))["volume"], 50);
  change([](Settings& each) { each.volume = 0.5; });
  EXPECT_EQ(Json::parse(text(kSettings))["volume"], 0.5);
}

TEST_F(OwnFiles, AnyOneBadSettingCostsOnlyItself) {
  put(kSettings, "version-1/settings.json");
  change([](Settings& each) { each.muted = true; });
  const Json good = Json::parse(text(kSettings));
  const Json leaves = good.flatten();
  for (const auto& leaf : leaves.items()) {
    if (leaf.key() == "/format" || leaf.key() == "/version") continue;
    Json bad = good;
    bad[Json::json_pointer(leaf.key())] = {{"odd", 1}};
    storage->write(kSettings, bad.dump());
    notices.clear();
    const Settings read = settings();
    EXPECT_EQ(notices.size(), 1) << leaf.key();
    EXPECT_GE(int{read.pace == 1.5} + int{read.keys[0] == "Q"} + int{read.named_hands.size() == 1} +
                  int{read.hand == kPersonHand},
              3)
        << leaf.key();
    change([](Settings& each) { each.named_hands.push_back({"New", {}}); });
    EXPECT_THAT(text(kSettings), HasSubstr("odd"));
  }
}

TEST_F(OwnFiles, EachTypoIsReportedAndNothingIsDeleted) {
  put(kSettings, "faults/settings-typos.json");
  const Settings read = settings();
  EXPECT_THAT(notices, UnorderedElementsAre(HasSubstr("\"Pace\""), HasSubstr("\"mutd\""),
                                            HasSubstr("\"keys.moveleft\""),
                                            HasSubstr("keys.shoot: Escape has a fixed use"),
                                            HasSubstr("Z is bound twice")));
  EXPECT_EQ(read.keys[index_of(Action::hint)], "Z");
  EXPECT_EQ(read.keys[index_of(Action::shoot)], "Space");
  EXPECT_EQ(std::set(read.keys.begin(), read.keys.end()).size(), kRebindable);

  Json wanted = Json::parse(text(kSettings));
  wanted["muted"] = true;
  change([](Settings& each) { each.muted = true; });
  const Json stored = Json::parse(text(kSettings));
  for (const auto& field : wanted.items()) EXPECT_EQ(stored[field.key()], field.value());
  change([](Settings& each) { rebind(each.keys, index_of(Action::mute), "N"); });
  EXPECT_EQ(Json::parse(text(kSettings))["keys"]["moveleft"], "Q");
}

TEST_F(OwnFiles, ARepeatedKeyOrAMisspeltPartOfAHandCostsOnlyItself) {
  storage->write(
      kSettings,
      R"({"format": "crokinole-settings", "version": 1, "volume": 0.3, "volume": 0.4, "hand": {"angel": 2, "speed": 0.05}})");
  const Settings read = settings();
  EXPECT_EQ(read.volume, 0.4);
  EXPECT_EQ(read.hand, (Hand{kPersonHand.angle, 0.05}));
  EXPECT_THAT(notices,
              ElementsAre(HasSubstr("\"volume\" is given twice"), HasSubstr("hand.angel")));
}

TEST_F(OwnFiles, AnUnknownKeyIsOnlyText) {
  storage->write(kSettings, R"({"format": "crokinole-settings", "version": 1, "a\"\n": 7})");
  change([](Settings& each) { each.muted = true; });
  EXPECT_EQ(Json::parse(text(kSettings))["a\"\n"], 7);
}

TEST_F(OwnFiles, ADamagedOneIsSetAsideAndANewerOneIsLeftAlone) {
  const std::string good = contents(fixture("version-1/settings.json"));
  storage->write(kSettings, good.substr(0, 100));
  EXPECT_TRUE(settings() == Settings{});
  EXPECT_EQ(text({Shelf::settings, "settings.json.damaged"}), good.substr(0, 100));

  const std::string newer = replaced(good, "\"version\": 1", "\"version\": 9");
  storage->write(kSettings, newer);
  change([](Settings& each) { each.muted = true; });
  EXPECT_EQ(text(kSettings), newer);
  EXPECT_THAT(notices, ElementsAre(HasSubstr("cut off"), HasSubstr("newer")));
}

TEST_F(OwnFiles, NoticesAreInThePlayersLanguageAndChangeNothingThatIsRead) {
  storage->write(kSettingsName,
                 R"({"format": "crokinole-settings", "version": 1, "hand": {"angel": 3}})");
  const Catalogue german({{"unknown key \"{key}\" is ignored", {"{key} ist unbekannt"}}}, {});
  set_language(&german);
  const Settings read = SettingsFile(*storage, spell_as_given, notices).stored();
  set_language(nullptr);
  EXPECT_THAT(notices, testing::ElementsAre("settings.json: hand.angel ist unbekannt."));
  EXPECT_EQ(read.hand, kPersonHand);
}

TEST_F(OwnFiles, TheWayToShootIsWrittenOnlyAsARelease) {
  SettingsFile(*storage, spell_as_given, notices).store({.release = Release::flick}, notices);
  EXPECT_FALSE(Json::parse(storage->read(kSettingsName, kMostEditableBytes)).contains("flick"));
  EXPECT_EQ(stored_release(*storage), Release::flick);
}

TEST_F(OwnFiles, VersionOneOpens) {
  put(kSettings, "version-1/settings.json");
  put(kStatistics, "version-1/statistics.json");
  EXPECT_EQ(settings().named_hands.at(0).hand.angle, 2);
  EXPECT_EQ(load_statistics(*storage, notices).games.at(0).counts.open_twenties, 9);
  EXPECT_THAT(notices, ElementsAre());
}

TEST_F(OwnFiles, ABadEntryInTheStatisticsCostsOnlyItself) {
  storage->write(kStatistics, replaced(contents(fixture("version-1/statistics.json")),
                                       "\"tries\":2", "\"tries\":\"two\""));
  update_statistics(*storage, notices,
                    [](Statistics& stored) { count_drill("Peel", 3, stored.practice); });
  const Statistics read = load_statistics(*storage, notices);
  EXPECT_EQ(read.tour.stars[2][kWinStar], Footing::dice);
  EXPECT_EQ(read.games.size(), 1);
  EXPECT_EQ(read.practice.drills.at("Peel"), 3);
  EXPECT_THAT(notices, ElementsAre(HasSubstr("tries: expected a whole number")));
  EXPECT_THAT(text(kStatistics), HasSubstr("\"two\""));
}

TEST_F(OwnFiles, AListThatWasReorderedByHandLosesNothing) {
  storage->write(kStatistics, R"({"format": "crokinole-statistics", "version": 1, "drills": [
      {"name": "C", "tries": 3, "note": "mine"}, {"name": "B", "tries": 2}, {"name": "A", "tries": 5}]})");
  update_statistics(*storage, notices,
                    [](Statistics& stored) { count_drill("A", 1, stored.practice); });
  EXPECT_EQ(load_statistics(*storage, notices).practice.drills,
            (std::map<std::string, int>{{"A", 1}, {"B", 2}, {"C", 3}}));
  EXPECT_THAT(text(kStatistics), HasSubstr("mine"));
}

TEST_F(OwnFiles, AFaultyDrillIsReportedByFileAndField) {
  put({Shelf::drills, "good.json"}, "version-1/drill.json");
  storage->write({Shelf::drills, "bad.json"},
                 replaced(contents(fixture("version-1/drill.json")), "\"takeout\"", "\"wobble\""));
  EXPECT_EQ(all_drills(*storage, notices).size(), built_in_drills().size() + 1);
  EXPECT_THAT(notices, ElementsAre(HasSubstr("bad.json: goal.make[0]: unknown feat \"wobble\"")));
}

TEST_F(OwnFiles, EachDrillHasItsOwnRecordAndKeepsAnOldOne) {
  const std::string same_name = contents(fixture("faults/drill-same-name.json"));
  storage->write({Shelf::drills, "a.json"}, same_name);
  storage->write({Shelf::drills, "b.json"}, replaced(same_name, "-140", "-150"));
  storage->write({Shelf::drills, "c.json"}, replaced(same_name, "The open 20", "Mine"));
  const std::vector<ListedDrill> drills = all_drills(*storage, notices);
  const std::span own = std::span(drills).last(3);
  Statistics statistics{.practice = {.drills = {{"The open 20", 2}, {"Mine", 4}}}};
  count_drill(own[0].record, 7, statistics.practice);
  EXPECT_EQ(drills[0].fewest_tries(statistics, Footing::dice), 2);
  EXPECT_EQ(own[0].fewest_tries(statistics, Footing::dice), 7);
  EXPECT_EQ(drills[0].fewest_tries(statistics, Footing::skill), std::nullopt);
  EXPECT_EQ(own[1].fewest_tries(statistics, Footing::dice), std::nullopt);
  EXPECT_EQ(own[2].fewest_tries(statistics, Footing::dice), 4);
}

}  // namespace

}  // namespace crokinole
