#include "game/player_name.hpp"

#include <gmock/gmock.h>

#include "ai/bot.hpp"
#include "game/record.hpp"
#include "text/catalogue.hpp"

namespace crokinole {

namespace {

const Catalogue kGermanNames({{"You", {"Du"}},
                              {"Ann", {"never"}},
                              {"Club", {"Verein"}},
                              {"{level} bot", {"Bot ({level})"}},
                              {"Player {number}", {"Spieler {number}"}},
                              {"Guest", {"Gast"}},
                              {"{first} & {second}", {"{first} und {second}"}}},
                             {});

TEST(PlayerName, ADefaultIsStoredInEnglishAndShownInAnyLanguage) {
  const GameSetup setup{.format = usual_format(Mode::doubles),
                        .players = {Controller{PlayerName::you()},
                                    {PlayerName::plain("club"), "club"},
                                    {"Ann"},
                                    {PlayerName::numbered("", 3)}}};
  const std::string text = write_record(Game(setup));
  for (const char* name : {"\"You\"", "\"Club bot\"", "\"Player 4\""})
    EXPECT_THAT(text, testing::HasSubstr(name));

  const GameSetup read = read_record(text).setup;
  EXPECT_EQ(kGermanNames.words(name_of(read, 0)), "Du und Ann");
  EXPECT_EQ(kGermanNames.words(name_of(read, 1)), "Bot (Verein) und Spieler 4");
  EXPECT_EQ(side_name(read, 1), "Club bot & Player 4");
  for (const Player player : {0U, 1U, 2U, 3U})
    EXPECT_EQ(read.players[player].name.is_default(), player != 2);
}

TEST(PlayerName, OnlyALoneYouIsYou) {
  GameSetup setup{.players = {Controller{PlayerName::you()}, {"Yousef"}}};
  EXPECT_TRUE(is_you(setup, 0));
  EXPECT_FALSE(is_you(setup, 1));
  setup.format = usual_format(Mode::doubles);
  EXPECT_FALSE(is_you(setup, 0));
}

TEST(PlayerName, ForgetsThatItWasADefaultWhenItChanges) {
  PlayerName name = PlayerName::you();
  name = "Annabel\n";
  EXPECT_FALSE(name.is_default());
  EXPECT_EQ(kGermanNames.words(name.shown(3)), "Ann…");
  name = PlayerName::you();
  name.clear();
  EXPECT_FALSE(name.is_you());
  EXPECT_TRUE(name.is_default());
}

TEST(PlayerName, ALabelIsTranslatedButIsNoDefault) {
  const PlayerName read = std::string(PlayerName::guest());
  EXPECT_EQ(kGermanNames.words(read.shown()), "Gast");
  EXPECT_FALSE(read.is_default());
}

TEST(PlayerName, APersonMayShareARivalsName) {
  EXPECT_EQ(in_english(PlayerName::plain("fox").shown()), "Fox");
  EXPECT_FALSE(PlayerName("Fox").is_default());
}

TEST(PlayerName, EveryBotsIsKnownWhenItIsRead) {
  for (const Bot& bot : all_bots()) {
    for (const PlayerName& given : {PlayerName::plain(bot.name), PlayerName::brief(bot.name),
                                    PlayerName::numbered(bot.name, 2)}) {
      const PlayerName read = std::string(given);
      EXPECT_TRUE(read.is_default()) << given;
      EXPECT_EQ(read.shown(), given.shown());
    }
  }
}

}  // namespace

}  // namespace crokinole
