#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <numeric>

#include "game/json_writer.hpp"
#include "src/store/statistics.hpp"
#include "tests/support/home.hpp"

namespace crokinole {

namespace {

/// One person's statistics on one device.
class PracticeDevice {
 public:
  PracticeDevice() = default;
  /// As release 2.0 left it: these games, and sets of one drill with these results, all on one day.
  PracticeDevice(const std::vector<int>& games, const std::vector<int>& sets) {
    Json file{{"games", Json::array()}, {"sets", Json::array()}};
    for (const int game : games) {
      Json entry{{"game", std::to_string(game)}, {"date", "2026-12-01"}, {"won", true}};
      for (const char* count :
           {"shots", "twenties", "fouls", "open_shots", "open_twenties", "hit_shots", "takeouts"})
        entry[count] = 0;
      file["games"].push_back(entry);
    }
    for (const int made : sets)
      file["sets"].push_back({{"drill", "Peel"}, {"date", "2026-12-01"}, {"made", made}});
    home_.storage->write({Shelf::records, fmt::format("statistics-{}.json", kOwner)},
                         file_text("crokinole-statistics", 1, file));
  }
  PracticeDevice(const PracticeDevice&) = delete;
  PracticeDevice& operator=(const PracticeDevice&) = delete;
  ~PracticeDevice() { EXPECT_THAT(home_.notices, testing::IsEmpty()); }

  Statistics exported() { return load_statistics(*home_.storage, home_.notices, kOwner); }
  void change(const std::function<void(Statistics&)>& edit) {
    update_statistics(*home_.storage, home_.notices, edit, kOwner);
  }
  void take_in(const Statistics& other) {
    change([&](Statistics& own) { merge_statistics(other, own); });
  }
  std::vector<int> made() {
    std::vector<int> all;
    for (const DrillSet& set : exported().practice.sets) all.push_back(set.made);
    return all;
  }

 private:
  static constexpr ProfileId kOwner = 7;
  Home home_;
};

/// Every order of merging must give one record, which no further merge changes.
PracticeRecord merged_in_any_order(const std::vector<Statistics>& files) {
  std::vector<std::size_t> order(files.size());
  std::iota(order.begin(), order.end(), 0);
  std::optional<PracticeRecord> first;
  do {
    Statistics merged;
    for (int pass = 0; pass < 2; ++pass) {
      for (const std::size_t file : order) merge_statistics(files[file], merged);
      if (!first) first = merged.practice;
      EXPECT_EQ(merged.practice, first) << fmt::format("{}", order);
    }
  } while (std::ranges::next_permutation(order).found);
  return first.value();
}

TEST(MergingPractice, TwoDevicesOfReleaseTwoKeepTheirEqualSets) {
  PracticeDevice desktop({1}, {7, 4, 7});
  PracticeDevice phone({200, 201, 202}, {7, 4});
  const Statistics from_desktop = desktop.exported();
  const Statistics from_phone = phone.exported();
  for (int again = 0; again < 2; ++again) {
    desktop.take_in(from_phone);
    phone.take_in(from_desktop);
    EXPECT_THAT(desktop.made(), testing::ElementsAre(7, 4, 7, 7, 4));
    EXPECT_EQ(phone.exported().practice, desktop.exported().practice);
    desktop.take_in(phone.exported());
  }
}

TEST(MergingPractice, OlderAndNewerExportsOfOneDeviceDoubleNothing) {
  const auto file = [](const std::vector<int>& games, const std::vector<int>& sets) {
    return PracticeDevice(games, sets).exported();
  };
  // Before its first game, after it, and later that day; then another device, before and after.
  EXPECT_THAT(merged_in_any_order({file({}, {7}), file({1}, {7, 7}), file({1, 2}, {7, 7, 3}),
                                   file({9}, {}), file({9}, {7})})
                  .sets,
              testing::SizeIs(4));

  PracticeDevice played_on({}, {7});
  played_on.change([](Statistics& own) { own.games.push_back({.game = 1, .date = "2026-12-02"}); });
  played_on.take_in(file({}, {7}));
  EXPECT_THAT(played_on.made(), testing::ElementsAre(7));
}

TEST(MergingPractice, ADeviceThatOnlyDrilledKeepsItsEqualSets) {
  PracticeDevice phone({}, {3, 7});
  const std::vector<Statistics> files{phone.exported(), PracticeDevice({}, {3}).exported(),
                                      PracticeDevice({}, {5, 7}).exported(),
                                      PracticeDevice({1}, {7}).exported()};
  EXPECT_THAT(merged_in_any_order(files).sets, testing::SizeIs(5));
  for (const Statistics& file : files) phone.take_in(file);
  for (const Statistics& file : files) phone.take_in(file);
  EXPECT_THAT(phone.made(), testing::UnorderedElementsAre(3, 5, 7, 7, 7));
}

TEST(MergingPractice, SetsThatReleaseTwoHadAlreadyMergedStayOne) {
  PracticeDevice desktop({1, 200}, {7, 4});
  PracticeDevice phone({200, 1}, {4, 7, 5});
  EXPECT_THAT(merged_in_any_order({desktop.exported(), phone.exported()}).sets, testing::SizeIs(3));
}

TEST(MergingPractice, TimesTellSetsApartAndSayWhichTryWasFirst) {
  std::vector<Statistics> files;
  for (const std::uint64_t later : {0U, 1U, 2U}) {
    const std::uint64_t time = 1'796'083'200'000 + later;
    PracticeDevice device;
    device.change([&](Statistics& own) {
      finish_set({"Peel", "2026-12-01", 7, time, later + 1}, own.practice);
      own.practice.puzzles["A"] = own.practice.daily_puzzles["2026-12-01"] = {time, later == 0};
      own.practice.puzzles["B"] = {std::nullopt, later != 1};
    });
    files.push_back(device.exported());
  }
  const PracticeRecord merged = merged_in_any_order(files);
  EXPECT_THAT(merged.sets, testing::SizeIs(3));
  EXPECT_EQ(merged.sets.back().time, 1'796'083'200'002);
  EXPECT_TRUE(merged.puzzles.at("A").solved);
  EXPECT_TRUE(merged.daily_puzzles.at("2026-12-01").solved);
  EXPECT_FALSE(merged.puzzles.at("B").solved);
}

TEST(MergingPractice, AWaitingSetTravelsAndNeverGoesBack) {
  PracticeDevice device;
  std::vector<Statistics> files;
  for (const std::vector<bool>& shots : {std::vector{true}, std::vector{true, false}}) {
    device.change(
        [&](Statistics& own) { keep_waiting(5, {"Peel", Footing::skill, shots}, own.practice); });
    files.push_back(device.exported());
  }
  files.push_back({.practice = {.waiting = {{5, {"Peel", Footing::skill, {true, true}}}}}});
  EXPECT_THAT(merged_in_any_order(files).waiting.at(5).shots, testing::ElementsAre(true, false));

  device.change([](Statistics& own) { finish_set({"Peel", "2026-12-01", 7, 1, 5}, own.practice); });
  files.push_back(device.exported());
  EXPECT_THAT(merged_in_any_order(files).waiting, testing::IsEmpty());
}

}  // namespace

}  // namespace crokinole
