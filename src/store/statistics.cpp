#include "src/store/statistics.hpp"

#include <bit>

#include "ai/bot.hpp"
#include "src/store/ladder.hpp"
#include "src/store/own_file.hpp"

namespace crokinole {

namespace {

const OwnFile kFile{{Shelf::records, "statistics.json"}, "crokinole-statistics"};
constexpr int kMostCount = 1'000'000'000;

constexpr std::array<std::pair<const char*, int ShotCounts::*>, 7> kCounts{
    {{"shots", &ShotCounts::shots},
     {"twenties", &ShotCounts::twenties},
     {"fouls", &ShotCounts::fouls},
     {"open_shots", &ShotCounts::open_shots},
     {"open_twenties", &ShotCounts::open_twenties},
     {"hit_shots", &ShotCounts::hit_shots},
     {"takeouts", &ShotCounts::takeouts}}};

/// A seed can be played twice, so the line that was played first counts too. No undo changes it.
std::uint64_t identity_of(const Game& game) {
  std::uint64_t identity = game.setup.seed;
  for (NodeId node = 1; node < game.tree.size() && game.tree.parent(node) == node - 1; ++node)
    identity =
        Random(identity ^ std::bit_cast<std::uint64_t>(game.tree.turn(node).intended.velocity.x))
            .next();
  return identity;
}

Statistics read_statistics(Salvage& file) {
  Statistics statistics;
  file.member("ladder", [&](const Field& field) { statistics.ladder = field.index(kLevels + 1); });
  file.items("games", [&](const Field& item) {
    GameEntry entry{
        item.at("game").big_integer(), item.at("date").text(20), item.at("won").boolean(), {}};
    for (const auto& [name, count] : kCounts)
      entry.counts.*count = item.at(name).integer(0, 1'000'000);
    statistics.games.push_back(entry);
  });
  file.items("drills", [&](const Field& item) {
    count_drill(item.at("name").text(), item.at("tries").integer(1, kMostCount), statistics);
  });
  return statistics;
}

Json fields_of(const Statistics& statistics) {
  Json json{{"ladder", statistics.ladder}, {"games", Json::array()}, {"drills", Json::array()}};
  for (const GameEntry& entry : statistics.games) {
    Json item{{"game", std::to_string(entry.game)}, {"date", entry.date}, {"won", entry.won}};
    for (const auto& [name, count] : kCounts) item[name] = entry.counts.*count;
    json["games"].push_back(item);
  }
  for (const auto& [name, tries] : statistics.drills)
    json["drills"].push_back({{"name", name}, {"tries", tries}});
  return json;
}

}  // namespace

void count_game(const Game& game, const std::string& date, Statistics& statistics) {
  const std::optional<Player> person = only_person(game.setup);
  const Standing& standing = game.match().standing;
  if (!person || !standing.over) return;
  const std::uint64_t identity = identity_of(game);
  if (std::ranges::count(statistics.games, identity, &GameEntry::game) > 0) return;

  const bool won =
      standing.contenders == SideSet().set(lineup_of(game.setup.format.mode).side[*person]);
  statistics.games.push_back(
      {identity, date, won, score_card(game.tree, game.cursor).players[*person]});
  if (won && counts_for_ladder(game, statistics.ladder)) ++statistics.ladder;
}

void count_drill(const std::string& name, int tries, Statistics& statistics) {
  int& best = statistics.drills.try_emplace(name, tries).first->second;
  best = std::min(best, tries);
}

Statistics load_statistics(Storage& storage, Notices& notices) {
  Statistics statistics;
  read_own_file(storage, kFile, notices,
                [&](Salvage& file) { statistics = read_statistics(file); });
  return statistics;
}

void update_statistics(Storage& storage, Notices& notices,
                       const std::function<void(Statistics&)>& change) {
  revise_own_file(storage, kFile, notices, [&](Salvage& file) {
    Statistics statistics = read_statistics(file);
    Json before = fields_of(statistics);
    change(statistics);
    return Revision{std::move(before), fields_of(statistics)};
  });
}

}  // namespace crokinole
