#include "src/store/statistics.hpp"

#include <bit>

#include "ai/bot.hpp"
#include "game/json_writer.hpp"

namespace crokinole {

namespace {

constexpr std::string_view kFormat = "crokinole-statistics";
constexpr int kVersion = 1;
constexpr const char* kFileName = "statistics.json";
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

bool climbs_ladder(const Game& game, Player person, const Bot& next) {
  const GameSetup& setup = game.setup;
  if (setup.format.mode != Mode::singles || game.assisted || setup.start ||
      setup.players[1 - person].bot != next.name)
    return false;
  return std::ranges::all_of(game.tree.line_to(game.cursor), [&](NodeId node) {
    const Turn& turn = game.tree.turn(node);
    return turn.forfeited() || game.tree.before(node).position.player() == person ||
           (turn.hand == next.hand && turn.samples == 0);
  });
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
  if (won && statistics.ladder < kLevels &&
      climbs_ladder(game, *person, levels()[statistics.ladder]))
    ++statistics.ladder;
}

void count_drill(const std::string& name, int tries, Statistics& statistics) {
  int& best = statistics.drills.try_emplace(name, tries).first->second;
  best = std::min(best, tries);
}

Statistics read_statistics(const Field& root) {
  check_format(root, kFormat, kVersion);
  Statistics statistics{.ladder = root.at("ladder").index(kLevels + 1)};
  for (const Field& item : root.at("games").items(0, kMostCount)) {
    GameEntry entry{
        item.at("game").big_integer(), item.at("date").text(20), item.at("won").boolean(), {}};
    for (const auto& [name, count] : kCounts)
      entry.counts.*count = item.at(name).integer(0, 1'000'000);
    statistics.games.push_back(entry);
  }
  for (const Field& item : root.at("drills").items(0, kMostCount))
    statistics.drills[item.at("name").text()] = item.at("tries").integer(1, kMostCount);
  return statistics;
}

std::string write_statistics(const Statistics& statistics) {
  Json json{{"ladder", statistics.ladder}, {"games", Json::array()}, {"drills", Json::array()}};
  for (const GameEntry& entry : statistics.games) {
    Json item{{"game", std::to_string(entry.game)}, {"date", entry.date}, {"won", entry.won}};
    for (const auto& [name, count] : kCounts) item[name] = entry.counts.*count;
    json["games"].push_back(item);
  }
  for (const auto& [name, tries] : statistics.drills)
    json["drills"].push_back({{"name", name}, {"tries", tries}});
  return file_text(kFormat, kVersion, json);
}

Statistics load_statistics(const Path& folder, Notices& notices) {
  Statistics statistics;
  read_own_file(folder / kFileName, notices,
                [&](const Field& root) { statistics = read_statistics(root); });
  return statistics;
}

Statistics update_statistics(const Path& folder, Notices& notices,
                             const std::function<void(Statistics&)>& change) {
  Statistics statistics;
  rewrite_own_file(
      folder / kFileName, notices, [&](const Field& root) { statistics = read_statistics(root); },
      [&] {
        change(statistics);
        return write_statistics(statistics);
      });
  return statistics;
}

}  // namespace crokinole
