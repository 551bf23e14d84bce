#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>

#include "game/input_error.hpp"
#include "game/record.hpp"
#include "src/store/autosaver.hpp"
#include "src/store/drill_library.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "src/store/settings.hpp"
#include "src/store/statistics.hpp"
#include "tests/support/games.hpp"
#include "tests/support/program.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// It must never return into the test that forked it, so an exception ends the process.
[[noreturn]] void save_for_ever(const Path& path,
                                const std::array<std::string, 2>& texts) noexcept {
  for (std::size_t i = 0;; ++i) write_file(path, texts[i % 2]);
}

TEST(Saving, AKillAtAnyMomentLeavesAWholeGame) {
  const Scratch scratch;
  const std::array games{tangled_game(1), tangled_game(2)};
  const std::array texts{write_record(games[0]), write_record(games[1])};
  save_game(scratch / "games/a.json", games[0]);
  for (int kill_after = 0; kill_after < 40; ++kill_after) {
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) save_for_ever(scratch / "games/a.json", texts);
    usleep(500 + 170 * kill_after);
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    const Game left = open_game(scratch / "games/a.json");
    ASSERT_TRUE(left == games[0] || left == games[1]);
  }
  EXPECT_EQ(shelved_games(scratch.path()).size(), 1);
}

std::optional<std::string> save_and_wait(Autosaver& saver, const Game& game) {
  saver.save(game);
  std::optional<std::string> failure;
  while (saver.busy()) failure = saver.take_failure();
  return failure;
}

TEST(Saving, AFullDiskGivesOneNoticeAndKeepsTheEarlierSave) {
  const Scratch scratch;
  Autosaver saver(scratch.path(), {});
  EXPECT_EQ(save_and_wait(saver, tangled_game(1)), std::nullopt);

  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{1000, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  const auto first = save_and_wait(saver, tangled_game(2));
  const auto second = save_and_wait(saver, tangled_game(2));
  setrlimit(RLIMIT_FSIZE, &usual);

  EXPECT_THAT(first.value_or(""), HasSubstr("not being saved"));
  EXPECT_EQ(second, std::nullopt);
  EXPECT_TRUE(open_game(saver.path()) == tangled_game(1));
}

TEST(Saving, AReadOnlyFolderIsNamedAsTheCause) {
  const Scratch scratch;
  const Game earlier = tangled_game(1);
  save_game(scratch / "old.json", earlier);
  std::filesystem::permissions(scratch.path(), std::filesystem::perms(0555));
  // Permissions do not bind root.
  constexpr uid_t kNobody = 65534;
  const uid_t user = geteuid();
  if (user == 0 && seteuid(kNobody) != 0) GTEST_SKIP() << "root is the only user here";

  for (const char* name : {"old.json", "new.json", "games/new.json"}) {
    EXPECT_THAT([&] { save_game(scratch / name, tangled_game(2)); },
                testing::ThrowsMessage<InputError>(HasSubstr("Permission denied")))
        << name;
  }
  Notices notices;
  rewrite_own_file(
      scratch / "config/settings.json", notices, [](const Field&) {}, [] { return "{}"; });
  EXPECT_THAT(notices, testing::ElementsAre(HasSubstr("Permission denied")));

  ASSERT_EQ(seteuid(user), 0);
  std::filesystem::permissions(scratch.path(), std::filesystem::perms(0700));
  EXPECT_TRUE(open_game(scratch / "old.json") == earlier);
}

TEST(Saving, TwoCopiesNeverShareAFile) {
  const Scratch scratch;
  Path path;
  {
    Autosaver first(scratch.path(), {});
    save_and_wait(first, tangled_game(1));
    path = first.path();
    EXPECT_NE(Autosaver(scratch.path(), path).path(), path);
  }
  EXPECT_EQ(Autosaver(scratch.path(), path).path(), path);
  EXPECT_NE(Autosaver(scratch.path(), scratch / "saves/mine.json").path(),
            scratch / "saves/mine.json");
}

TEST(Saving, APrivateFileStaysPrivate) {
  const Scratch scratch;
  write_file(scratch / "mine", "old");
  std::filesystem::permissions(scratch / "mine", std::filesystem::perms(0600));
  write_file(scratch / "mine", "new");
  EXPECT_EQ(std::filesystem::status(scratch / "mine").permissions(), std::filesystem::perms(0600));
}

TEST(Saving, ANameIsOnlyText) {
  const Scratch scratch;
  for (const std::string name : {"../../escape", ".hidden", "%s ##%2F \"q\"", "Zoë/Åsa"}) {
    const Path path = named_save_path(scratch.path(), name);
    EXPECT_EQ(path.parent_path(), scratch / "saves");
    save_game(path, Game({}));
    EXPECT_EQ(std::ranges::count(shelved_games(scratch.path()), name, &ShelvedGame::name), 1);
  }
}

TEST(Settings, PersistAndKeepAnotherCopysChanges) {
  const Scratch scratch;
  Notices notices;
  Settings first{.volume = 0.25, .named_hands = {{"Mine", {2, 0.1}}}};
  first.keys[index_of(Action::shoot)] = "X";
  save_settings(scratch.path(), {}, first, notices);
  save_settings(scratch.path(), {}, {.flick = true}, notices);
  first.flick = true;
  EXPECT_TRUE(load_settings(scratch.path(), notices) == first);
  EXPECT_THAT(notices, ElementsAre());
}

TEST(Settings, ADamagedFileIsSetAsideAndANewerOneIsLeftAlone) {
  const Scratch scratch;
  Notices notices;
  const std::string damaged = replaced(write_settings({}), "0.8", "\"loud\"");
  write_file(scratch / "settings.json", damaged);
  EXPECT_TRUE(load_settings(scratch.path(), notices) == Settings{});
  EXPECT_EQ(contents(scratch / "settings.json.damaged"), damaged);

  const std::string newer = replaced(write_settings({}), "\"version\": 1", "\"version\": 9");
  write_file(scratch / "settings.json", newer);
  save_settings(scratch.path(), {}, {.flick = true}, notices);
  EXPECT_EQ(contents(scratch / "settings.json"), newer);
  EXPECT_THAT(notices, ElementsAre(HasSubstr("volume: expected a number"), HasSubstr("newer")));
}

TEST(Settings, VersionOneOpensAsDoVersionOneStatistics) {
  const Scratch scratch;
  std::filesystem::copy(fixture("version-1"), scratch.path());
  Notices notices;
  EXPECT_EQ(load_settings(scratch.path(), notices).named_hands.at(0).hand.angle, 2);
  EXPECT_EQ(load_statistics(scratch.path(), notices).games.at(0).counts.open_twenties, 9);
  EXPECT_THAT(notices, ElementsAre());
}

TEST(Statistics, AGameCountsOnceAndOnlyAnUnassistedWinClimbsTheLadder) {
  GameSetup setup = bot_setup({}, "novice", 1);
  setup.players[0] = {"You", "classic", {}};
  Game game = play_out(setup);
  game.setup.players[0].bot.clear();
  ASSERT_EQ(game.match().standing.contenders, SideSet(0b01));

  const Scratch scratch;
  Notices notices;
  for (int i = 0; i < 2; ++i)
    update_statistics(scratch.path(), notices,
                      [&](Statistics& stored) { count_game(game, "2026-01-01", stored); });
  const Statistics statistics = load_statistics(scratch.path(), notices);
  EXPECT_EQ(statistics.ladder, 1);
  ASSERT_EQ(statistics.games.size(), 1);
  EXPECT_EQ(statistics.games[0].counts.shots, 32);

  setup.players[0].samples = 500;
  Game same_seed = play_out(setup);
  same_seed.setup.players[0].bot.clear();
  Statistics both = statistics;
  count_game(same_seed, "2026-01-02", both);
  EXPECT_EQ(both.games.size(), 2);

  game.assisted = true;
  Statistics assisted;
  count_game(game, "2026-01-01", assisted);
  EXPECT_EQ(assisted.ladder, 0);
}

TEST(Drills, AFaultyOneIsReportedByFileAndField) {
  const Scratch scratch;
  std::filesystem::create_directories(scratch / "drills");
  const std::string good = contents(fixture("version-1/drill.json"));
  write_file(scratch / "drills/good.json", good);
  write_file(scratch / "drills/bad.json", replaced(good, "\"takeout\"", "\"wobble\""));
  Notices notices;
  EXPECT_EQ(own_drills(scratch.path(), notices).size(), 1);
  EXPECT_THAT(notices, ElementsAre(HasSubstr("bad.json: goal.make[0]: unknown feat \"wobble\"")));
}

}  // namespace

}  // namespace crokinole
