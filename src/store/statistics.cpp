#include "src/store/statistics.hpp"

#include <fmt/format.h>

#include "ai/bot.hpp"
#include "src/store/own_file.hpp"

namespace crokinole {

namespace {

OwnFile file_of(ProfileId profile) {
  return {{Shelf::records, profile == kFirstProfile ? "statistics.json"
                                                    : fmt::format("statistics-{}.json", profile)},
          "crokinole-statistics"};
}

/// The one ladder that an earlier release had was climbed with dice.
std::string ladder_key(Footing footing) {
  return footing == Footing::dice ? "ladder"
                                  : fmt::format("ladder_{}", kFootingNames[index_of(footing)]);
}

constexpr std::array<std::pair<const char*, int ShotCounts::*>, 7> kCounts{
    {{"shots", &ShotCounts::shots},
     {"twenties", &ShotCounts::twenties},
     {"fouls", &ShotCounts::fouls},
     {"open_shots", &ShotCounts::open_shots},
     {"open_twenties", &ShotCounts::open_twenties},
     {"hit_shots", &ShotCounts::hit_shots},
     {"takeouts", &ShotCounts::takeouts}}};

Statistics read_statistics(Salvage& file) {
  Statistics statistics;
  for (const Footing footing : kFootings)
    file.member(ladder_key(footing), [&](const Field& field) {
      statistics.ladder.beaten[index_of(footing)] = field.index(kLevels + 1);
    });
  file.items("games", [&](const Field& item) {
    GameEntry entry{
        item.at("game").big_integer(), item.at("date").text(20), item.at("won").boolean(), {}};
    for (const auto& [name, count] : kCounts)
      entry.counts.*count = item.at(name).integer(0, 1'000'000);
    if (const auto footing = item.find("footing"))
      entry.footing = footing->choice<Footing>(kFootingNames, "footing");
    if (const auto drawn = item.find("drawn")) entry.drawn = drawn->boolean();
    if (const auto against = item.find("against")) {
      for (const Field& other : against->items(0, kMaxPlayers))
        entry.against.push_back(other.find("bot")
                                    ? Opponent{kGuest, other.at("bot").text(kLongestName)}
                                    : Opponent{other.at("profile").big_integer()});
    }
    if (const auto rated = item.find("rated"))
      entry.rated = {rated->at("rating").number({-10'000, 10'000}),
                     rated->at("deviation").number({0, 10'000})};
    statistics.games.push_back(entry);
  });
  read_practice(file, statistics);
  file.items("tournaments", [&](const Field& item) {
    statistics.tournaments.push_back({item.at("date").text(20), item.at("place").integer(1, 1000),
                                      item.at("entrants").integer(1, 1000)});
  });
  return statistics;
}

Json fields_of(const Statistics& statistics) {
  Json json;
  for (const Footing footing : kFootings) json[ladder_key(footing)] = statistics.ladder.on(footing);
  json["games"] = Json::array();
  for (const GameEntry& entry : statistics.games) {
    Json item{{"game", std::to_string(entry.game)}, {"date", entry.date}, {"won", entry.won}};
    for (const auto& [name, count] : kCounts) item[name] = entry.counts.*count;
    item["footing"] = kFootingNames[index_of(entry.footing)];
    item["drawn"] = entry.drawn;
    item["against"] = Json::array();
    for (const auto& [profile, bot] : entry.against)
      item["against"].push_back(bot.empty() ? Json{{"profile", std::to_string(profile)}}
                                            : Json{{"bot", bot}});
    if (entry.rated)
      item["rated"] = {{"rating", entry.rated->rating}, {"deviation", entry.rated->deviation}};
    json["games"].push_back(item);
  }
  write_practice(statistics.practice, json);
  json["tournaments"] = Json::array();
  for (const auto& [date, place, entrants] : statistics.tournaments)
    json["tournaments"].push_back({{"date", date}, {"place", place}, {"entrants", entrants}});
  return json;
}

/// An entry that is in one list twice and in the other once ends up there twice.
template <typename Entry>
void merge_by_date(const std::vector<Entry>& other, std::vector<Entry>& own) {
  const std::size_t before = own.size();
  for (const Entry& entry : other) {
    if (std::ranges::count(own, entry) < std::ranges::count(other, entry)) own.push_back(entry);
  }
  if (own.size() > before) std::ranges::stable_sort(own, {}, &Entry::date);
}

}  // namespace

bool add_game(Statistics& statistics, GameEntry entry) {
  if (std::ranges::count(statistics.games, entry.game, &GameEntry::game) > 0) return false;
  statistics.games.push_back(std::move(entry));
  return true;
}

std::map<Opponent, HeadToHead> head_to_head(const Statistics& statistics) {
  std::map<Opponent, HeadToHead> records;
  for (const GameEntry& game : statistics.games) {
    for (const Opponent& opponent : game.against) {
      HeadToHead& record = records[opponent];
      ++(game.won ? record.won : (game.drawn ? record.drawn : record.lost));
    }
  }
  return records;
}

void merge_statistics(const Statistics& other, Statistics& own) {
  merge_practice(other, own);
  std::vector<GameEntry> games = other.games;
  std::erase_if(games, [&](const GameEntry& entry) {
    return std::ranges::count(own.games, entry.game, &GameEntry::game) > 0;
  });
  merge_by_date(games, own.games);
  merge_by_date(other.tournaments, own.tournaments);
  for (const Footing footing : kFootings)
    own.ladder.beaten[index_of(footing)] =
        std::max(own.ladder.on(footing), other.ladder.on(footing));
}

Statistics load_statistics(Storage& storage, Notices& notices, ProfileId profile) {
  Statistics statistics;
  read_own_file(storage, file_of(profile), notices,
                [&](Salvage& file) { statistics = read_statistics(file); });
  return statistics;
}

void update_statistics(Storage& storage, Notices& notices,
                       const std::function<void(Statistics&)>& change, ProfileId profile) {
  revise_own_file(storage, file_of(profile), notices, [&](Salvage& file) {
    Statistics statistics = read_statistics(file);
    Json before = fields_of(statistics);
    change(statistics);
    return Revision{std::move(before), fields_of(statistics)};
  });
}

}  // namespace crokinole
