#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "src/store/autosaver.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "src/store/settings_file.hpp"
#include "tests/support/games.hpp"
#include "tests/support/home.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

const StoredName kFirst{Shelf::autosaves, "a.json"};

/// It must never return into the test that forked it, so an exception ends the process.
[[noreturn]] void save_for_ever(const Path& path,
                                const std::array<std::string, 2>& texts) noexcept {
  for (std::size_t i = 0;; ++i) write_file(path, texts[i % 2]);
}

void kill_a_writer(const Path& path, const std::array<std::string, 2>& texts, int microseconds) {
  const pid_t child = fork();
  ASSERT_GE(child, 0);
  if (child == 0) save_for_ever(path, texts);
  usleep(microseconds);
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
}

TEST(Saving, AKillAtAnyMomentLeavesAWholeGameAndNothingElseForLong) {
  const Home home;
  const std::array games{tangled_game(1), tangled_game(2)};
  const std::array texts{write_record(games[0]), write_record(games[1])};
  save_game(*home.storage, kFirst, games[0]);
  for (int kill_after = 0; kill_after < 40; ++kill_after) {
    kill_a_writer(home.scratch / "data/games/a.json", texts, 500 + 170 * kill_after);
    const Game left = open_game(*home.storage, kFirst);
    ASSERT_TRUE(left == games[0] || left == games[1]);
  }
  EXPECT_EQ(shelved_games(*home.open()).size(), 1);
  EXPECT_EQ(files_in(home.scratch / "data/games").size(), 1);
}

TEST(Saving, OnlyWhatAKilledCopyLeftIsClearedAway) {
  const Home home;
  const Hold held = home.storage->claim(kFirst);
  const Path games = home.scratch / "data/games";
  const std::string live = fmt::format(".c.json.{}.tmp", getpid());
  for (const std::string& name :
       {std::string(".b.json.2147483646.tmp"), {".b.lock"}, live, {".notes.tmp"}})
    std::ofstream(games / name) << "x";
  EXPECT_TRUE(home.open()->list(Shelf::autosaves).empty());
  EXPECT_THAT(files_in(games), ElementsAre(games / ".a.lock", games / live, games / ".notes.tmp"));

  std::ofstream(home.scratch / ".out.png.2147483646.tmp") << "x";
  write_file(home.scratch / "out.png", "picture");
  EXPECT_THAT(files_in(home.scratch.path()), ElementsAre(home.scratch / "out.png"));
}

void save_and_wait(Autosaver& saver, const Game& game) {
  saver.save(game);
  while (saver.busy()) saver.update();
}

TEST(Saving, OnlyAGameThatIsNotOverIsOfferedToContinue) {
  Home home;
  EXPECT_FALSE(state_of_last_game(*home.storage).value().unfinished);
  Autosaver saver(*home.storage, {}, home.notices);
  Game game = play_out(bot_setup({.discs_each = 1}, "random", 1));
  save_and_wait(saver, game);
  EXPECT_FALSE(state_of_last_game(*home.storage).value().unfinished);
  game.cursor = 1;
  save_and_wait(saver, game);
  EXPECT_TRUE(state_of_last_game(*home.storage).value().unfinished);
}

TEST(Saving, AFullDiskGivesOneNoticeAndKeepsTheEarlierSave) {
  Home home;
  Autosaver saver(*home.storage, {}, home.notices);
  save_and_wait(saver, tangled_game(1));
  EXPECT_THAT(home.notices, ElementsAre());
  with_full_disk(
      [&] {
        save_and_wait(saver, tangled_game(2));
        save_and_wait(saver, tangled_game(2));
      },
      1000);
  EXPECT_THAT(home.notices, ElementsAre(HasSubstr("not being saved")));
  EXPECT_TRUE(open_game(*home.storage, saver.file()) == tangled_game(1));
}

TEST(Saving, TheLastAutosavesFailureIsReported) {
  Home home;
  with_full_disk([&] { Autosaver(*home.storage, {}, home.notices).save(tangled_game(1)); }, 1000);
  EXPECT_THAT(home.notices,
              ElementsAre(testing::AllOf(HasSubstr("were not saved"), HasSubstr("too large"))));
}

TEST(Saving, AReadOnlyFolderIsNamedAsTheCause) {
  const Scratch scratch;
  const auto storage = disk_storage({scratch / "config", scratch.path()});
  const Game earlier = tangled_game(1);
  const StoredName old{Shelf::records, "old.json"};
  save_game(*storage, old, earlier);
  fs::permissions(scratch.path(), fs::perms(0555));
  // Permissions do not bind root.
  constexpr uid_t kNobody = 65534;
  const uid_t user = geteuid();
  if (user == 0 && seteuid(kNobody) != 0) GTEST_SKIP() << "root is the only user here";
  for (const StoredName& name : {old, {Shelf::records, "new.json"}, kFirst}) {
    EXPECT_THAT([&] { save_game(*storage, name, tangled_game(2)); },
                testing::ThrowsMessage<InputError>(HasSubstr("Permission denied")))
        << name.file;
  }
  Notices notices;
  SettingsFile(*storage, spell_as_given, notices).store({.muted = true}, notices);
  EXPECT_THAT(notices, ElementsAre(HasSubstr("Permission denied")));
  ASSERT_EQ(seteuid(user), 0);
  fs::permissions(scratch.path(), fs::perms(0700));
  EXPECT_TRUE(open_game(*storage, old) == earlier);
}

TEST(Saving, TwoCopiesNeverShareAFile) {
  Home home;
  const auto file_for = [&](const StoredName& opened) {
    return Autosaver(*home.storage, opened, home.notices).file();
  };
  StoredName file;
  {
    Autosaver first(*home.storage, {}, home.notices);
    save_and_wait(first, tangled_game(1));
    file = first.file();
    EXPECT_NE(file_for(file), file);
  }
  EXPECT_EQ(file_for(file), file);
  EXPECT_EQ(home.storage->name_at(home.scratch / "data/games" / file.file), file);
  EXPECT_EQ(file_for(named_save("mine")).shelf, Shelf::autosaves);
}

TEST(Saving, FoldersAreMadePrivateAndAPrivateFileStaysSo) {
  const Home home;
  home.storage->write(kFirst, "old");
  for (const char* folder : {"data", "data/games"})
    EXPECT_EQ(fs::status(home.scratch / folder).permissions(), fs::perms(0700));
  fs::permissions(home.scratch / "data/games/a.json", fs::perms(0600));
  home.storage->write(kFirst, "new");
  EXPECT_EQ(fs::status(home.scratch / "data/games/a.json").permissions(), fs::perms(0600));
}

TEST(Saving, ANameIsOnlyText) {
  const Home home;
  for (const std::string name : {"../../escape", ".hidden", "%s ##%2F \"q\"", "Zoë/Åsa"}) {
    save_game(*home.storage, named_save(name), Game({}));
    EXPECT_EQ(std::ranges::count(shelved_games(*home.storage), name, &ShelvedGame::name), 1);
  }
  EXPECT_EQ(files_in(home.scratch / "data/saves").size(), 4);
}

TEST(Continuing, TheGameLastPlayedComesFirstWhateverTheDatesSay) {
  Home home;
  const auto play = [&](const std::optional<StoredName>& opened) {
    Autosaver saver(*home.storage, opened, home.notices);
    saver.save(tangled_game(1));
    return saver.file();
  };
  const auto date = [&](const StoredName& game, int hours_from_now) {
    fs::last_write_time(home.scratch / "data/games" / game.file,
                        fs::file_time_type::clock::now() + std::chrono::hours(hours_from_now));
  };
  const StoredName first = play({});
  const StoredName second = play({});
  date(first, 9000);
  EXPECT_THAT(games_by_last_play(*home.storage), ElementsAre(second, first));
  play(first);
  date(first, -9000);
  EXPECT_THAT(games_by_last_play(*home.storage), ElementsAre(first, second));

  // An earlier release kept no list.
  fs::remove(home.scratch / "data/recent.json");
  date(first, 9000);
  EXPECT_THAT(games_by_last_play(*home.storage), ElementsAre(second, first));
}

}  // namespace

}  // namespace crokinole
