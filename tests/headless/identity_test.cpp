// Who a player is: their ids, their name, and their seat in a new game.

#include <gmock/gmock.h>

#include "src/career/joining.hpp"
#include "src/career/seating/new_game_plan.hpp"
#include "src/room/setups.hpp"
#include "src/store/statistics.hpp"
#include "tests/support/home.hpp"
#include "text/names.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> names_in(const Roster& roster) {
  std::vector<std::string> names;
  for (const Profile& profile : roster.profiles()) names.push_back(profile.name);
  return names;
}

TEST(Names, AreComparedWithoutCaseSpacingOrEncoding) {
  for (const char* same : {"émile ROY", " Émile  Roy ", "E\u0301mile\u00a0Roy"})
    EXPECT_EQ(name_key(same), name_key("Émile Roy")) << same;
  EXPECT_EQ(name_key("ДМИТРИЙ"), name_key("дмитрий"));
  EXPECT_NE(name_key("Emile"), name_key("Émile"));
  for (const char* blank : {"", "   ", "\u00a0\u3000", "\u200b"}) EXPECT_TRUE(is_blank(blank));
  EXPECT_FALSE(is_blank("\xff"));
}

class Identities : public testing::Test, public Home {
 protected:
  NewGamePlan plan() { return {offered_setup(roster_, settings_, true), roster_, settings_}; }
  void add_result(ProfileId id, Seed game, Opponent against = {.bot = "club"}) {
    update_statistics(
        *storage, notices,
        [&](Statistics& own) { add_game(own, {.game = game, .against = {against}}); }, id);
  }

  Settings settings_;
  Roster roster_{*storage, notices};
};

TEST_F(Identities, EachDevicesFirstPlayerHasARandomIdThatLasts) {
  Home other;
  const ProfileId id = roster_.current().id;
  EXPECT_NE(Roster(*other.storage, notices).current().id, id);
  EXPECT_EQ(Roster(*storage, notices).current().id, id);
  EXPECT_EQ(roster_.find(kFirstProfile), roster_.find(id));
}

TEST_F(Identities, AFileThatWasReorderedByHandLosesNobody) {
  storage->write(kProfilesFile, R"({"format": "crokinole-profiles", "version": 1, "profiles": [
      {"id": "7", "name": "Bo"}, {"id": "8", "name": "Cy"}, {"id": "1", "name": "Ann"}]})");
  Roster(*storage, notices).change(7, [](Profile& bo) { bo.steadiness = Steadiness::gentle; });
  const Roster later(*storage, notices);
  EXPECT_THAT(names_in(later), ElementsAre("Ann", "Bo", "Cy"));
  EXPECT_EQ(later.find(7)->steadiness, Steadiness::gentle);
  EXPECT_THAT(notices, ElementsAre());
}

TEST_F(Identities, TwoRunningCopiesKeepEachOthersPlayers) {
  Roster other(*storage, notices);
  roster_.add({.name = "Bo"});
  other.add({.name = "Cy"});
  roster_.finish();
  other.finish();
  EXPECT_THAT(names_in(Roster(*storage, notices)), ElementsAre("You", "Bo", "Cy"));
}

TEST_F(Identities, JoiningTwoKeepsTheResultsAndTheIdsOfBoth) {
  const ProfileId first = roster_.current().id;
  const ProfileId ann = roster_.add({.name = "Ann", .steadiness = Steadiness::shaky});
  const ProfileId bo = roster_.add({.name = "Bo"});
  add_result(first, 1);
  add_result(ann, 2);
  add_result(bo, 3, {ann});
  add_result(bo, 4, {kFirstProfile});
  roster_.let_change([&] { join_players(*storage, ann, first); });

  EXPECT_THAT(names_in(roster_), ElementsAre("Ann", "Bo"));
  EXPECT_EQ(roster_.find(ann), roster_.find(first));
  EXPECT_EQ(roster_.current().steadiness, Steadiness::shaky);
  add_result(ann, 5);
  EXPECT_EQ(load_statistics(*storage, notices, first).games.size(), 3);
  EXPECT_EQ(
      head_to_head(load_statistics(*storage, notices, bo), roster_.contents()).at({first}).lost, 2);
  EXPECT_EQ(storage->list(Shelf::replaced).size(), 3);
}

TEST_F(Identities, ANewcomerIsOfferedTheNoviceAndThenTheLastTable) {
  NewGamePlan first = plan();
  EXPECT_EQ(first.preview().players[1].bot, "novice");
  first.type_name(0, "Ann");
  first.seat_people(3);
  first.type_name(1, " Bo ");
  first.set_steadiness(1, Steadiness::gentle);
  // Names and choices outlast a change in the number of people.
  first.seat_people(1);
  first.seat_people(4);
  first.start();
  roster_.finish();

  const Roster later(*storage, notices);
  const GameSetup again = offered_setup(later, settings_, true);
  EXPECT_THAT(names_in(later), ElementsAre("Ann", "Bo"));
  EXPECT_EQ(again.format.mode, Mode::doubles);
  EXPECT_EQ(again.players[0].name, "Ann");
  EXPECT_EQ(steadiness_of(again.players[1], settings_.hand), Steadiness::gentle);
  EXPECT_EQ(again.players[3].name, "Player 4");
}

TEST_F(Identities, AGuestWithNoTimingKeepsTheirSteadiness) {
  settings_.release = Release::dice;
  NewGamePlan table = plan();
  table.seat_people(2);
  table.set_steadiness(1, Steadiness::gentle);
  table.start();
  EXPECT_EQ(NewGamePlan(offered_setup(roster_, settings_, true), roster_, settings_).steadiness(1),
            Steadiness::gentle);
}

TEST_F(Identities, ATypedNamePlaysWithTheSteadinessThatIsShown) {
  const ProfileId emile = roster_.add({.name = "Émile", .steadiness = Steadiness::gentle});
  for (const auto& [typed, steadiness] :
       {std::pair("émile", Steadiness::gentle), {"Zoë", Steadiness::usual}}) {
    NewGamePlan table = plan();
    table.type_name(0, typed);
    EXPECT_EQ(table.steadiness(0), steadiness);
    const Controller who = table.start().players[0];
    EXPECT_EQ(steadiness_of(who, settings_.hand), steadiness);
    EXPECT_EQ(who.profile == emile, steadiness == Steadiness::gentle);
    EXPECT_EQ(roster_.current().id, who.profile);
  }
  EXPECT_EQ(roster_.find(emile)->name, "Émile");
  EXPECT_EQ(roster_.profiles().size(), 2);
}

TEST_F(Identities, AGuestNeverTakesOverAnOwnerWhoHasPlayed) {
  const ProfileId owner = roster_.current().id;
  add_result(owner, 1);
  NewGamePlan table = plan();
  table.type_name(0, "Bo");
  EXPECT_THAT(table.notes(), ElementsAre(HasSubstr("Bo is new")));
  EXPECT_NE(table.start().players[0].profile, owner);
  EXPECT_NE(person_named("Cy", owner, roster_, settings_).profile, owner);
  EXPECT_THAT(names_in(roster_), ElementsAre("You", "Bo", "Cy"));

  NewGamePlan nameless = plan();
  nameless.type_name(0, "");
  const Controller guest = nameless.start().players[0];
  EXPECT_EQ(guest.name, "Guest");
  EXPECT_EQ(guest.profile, kGuest);
}

TEST_F(Identities, ABlankNameIsRefusedAndOneNameTwiceIsToldApart) {
  roster_.add({.name = "Ann 2"});
  NewGamePlan table = plan();
  table.seat_people(2);
  table.type_name(0, "Ann");
  table.type_name(1, "   ");
  EXPECT_THAT(table.fault().value(), HasSubstr("North's name"));
  EXPECT_TRUE(name_fault("  ", kGuest, roster_) && name_fault("ANN  2", kGuest, roster_));

  table.type_name(1, "ANN");
  EXPECT_THAT(table.notes().back(), HasSubstr("North plays as ANN 3"));
  const GameSetup setup = table.start();
  EXPECT_EQ(setup.players[1].name, "ANN 3");
  EXPECT_EQ(setup.players[1].profile, kGuest);
  EXPECT_THAT(names_in(roster_), ElementsAre("Ann", "Ann 2"));
}

TEST_F(Identities, ARatedGameIsAStandardOneBetweenThoseWhoHaveRatings) {
  NewGamePlan table = plan();
  table.setup().format.discs_each = 1;
  table.set_rated(true);
  table.set_rated(false);
  EXPECT_EQ(table.preview().format.discs_each, 1);
  table.set_rated(true);
  table.seat_people(2);
  EXPECT_THAT(table.fault().value(), HasSubstr("North needs a name"));
  table.type_name(1, "Bo");
  table.set_steadiness(1, Steadiness::gentle);
  EXPECT_THAT(table.fault().value(), HasSubstr("not rated"));
  table.set_steadiness(1, Steadiness::shaky);
  ASSERT_EQ(table.fault(), std::nullopt);
  const Game game(table.start());
  EXPECT_TRUE(game.contested());
  EXPECT_EQ(game.setup.format, usual_format(Mode::singles));
  EXPECT_TRUE(plan().rated());
}

}  // namespace

}  // namespace crokinole
