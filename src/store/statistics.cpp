#include "src/store/statistics.hpp"

#include <algorithm>

#include "ai/bot.hpp"
#include "game/value_reader.hpp"
#include "src/platform/memory_storage.hpp"
#include "src/store/editable_file.hpp"
#include "src/store/result_time.hpp"

namespace crokinole {

namespace {

EditableFile file_of(ProfileId number) {
  return {statistics_file(number), "crokinole-statistics"};
}

/// Of two results of one game, the lesser stands.
auto place_of(const GameEntry& entry) {
  return std::tie(entry.date, entry.time, entry.order, entry.game, entry.won);
}

void put_in_order(std::vector<GameEntry>& games) {
  std::ranges::stable_sort(games, {}, place_of);
}

constexpr std::array<std::pair<const char*, int ShotCounts::*>, 7> kCounts{
    {{"shots", &ShotCounts::shots},
     {"twenties", &ShotCounts::twenties},
     {"fouls", &ShotCounts::fouls},
     {"open_shots", &ShotCounts::open_shots},
     {"open_twenties", &ShotCounts::open_twenties},
     {"hit_shots", &ShotCounts::hit_shots},
     {"takeouts", &ShotCounts::takeouts}}};

OwnedStatistics read_statistics(LenientReader& file) {
  Statistics statistics;
  std::optional<ProfileId> owner;
  file.member("player", [&](const Field& field) { owner = field.big_integer(); });
  std::map<std::string, int> games_by_date;
  statistics.tour = read_tour(file);
  statistics.daily = read_daily(file);
  file.items("games", [&](const Field& item) {
    GameEntry entry{
        item.at("game").big_integer(), item.at("date").text(20), item.at("won").boolean(), {}};
    for (const auto& [name, count] : kCounts)
      entry.counts.*count = item.at(name).integer(0, 1'000'000);
    if (const auto footing = item.find("footing")) entry.footing = read_footing(*footing);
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
    entry.time = read_result_time(item);
    const std::optional<Field> order = item.find("order");
    const int in_file = games_by_date[entry.date]++;
    if (!entry.time) entry.order = order ? order->integer(0, 1'000'000) : in_file;
    statistics.games.push_back(entry);
  });
  put_in_order(statistics.games);
  read_practice(file, statistics);
  file.items("tournaments", [&](const Field& item) {
    statistics.tournaments.push_back({item.at("date").text(20), item.at("place").integer(1, 1000),
                                      item.at("entrants").integer(1, 1000), read_result_time(item),
                                      read_venue(item, "cup")});
  });
  return {statistics, owner};
}

Json fields_of(const Statistics& statistics, std::optional<ProfileId> owner) {
  Json json;
  if (owner > kFirstProfile) json["player"] = std::to_string(*owner);
  write_tour(statistics.tour, json);
  write_daily(statistics.daily, json);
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
    if (entry.time) {
      item["time"] = *entry.time;
    } else {
      item["order"] = entry.order;
    }
    json["games"].push_back(item);
  }
  write_practice(statistics.practice, json);
  json["tournaments"] = Json::array();
  for (const auto& [date, place, entrants, time, cup] : statistics.tournaments) {
    json["tournaments"].push_back({{"date", date}, {"place", place}, {"entrants", entrants}});
    if (time) json["tournaments"].back()["time"] = *time;
    if (cup) json["tournaments"].back()["cup"] = kVenueNames[index_of(*cup)];
  }
  return json;
}

void merge_games(const std::vector<GameEntry>& other, std::vector<GameEntry>& own) {
  std::map<Seed, std::size_t> places;
  for (std::size_t place = 0; place < own.size(); ++place) places.emplace(own[place].game, place);
  for (const GameEntry& entry : other) {
    const auto [known, is_new] = places.emplace(entry.game, own.size());
    if (is_new) own.push_back(entry);
    if (place_of(entry) < place_of(own[known->second])) own[known->second] = entry;
  }
  put_in_order(own);
}

/// A place that is in one list twice and in the other once ends up there twice.
void merge_places(const std::vector<TournamentPlace>& other, std::vector<TournamentPlace>& own) {
  for (const TournamentPlace& place : other) {
    if (std::ranges::count(own, place) < std::ranges::count(other, place)) own.push_back(place);
  }
  std::ranges::stable_sort(
      own, {}, [](const TournamentPlace& each) { return std::tie(each.date, each.time); });
}

}  // namespace

bool Statistics::has_won_cup(Venue venue) const {
  return std::ranges::any_of(tournaments, [&](const TournamentPlace& each) {
    return each.cup == venue && each.place == 1;
  });
}

bool add_game(Statistics& statistics, GameEntry entry) {
  if (std::ranges::count(statistics.games, entry.game, &GameEntry::game) > 0) return false;
  statistics.games.push_back(std::move(entry));
  put_in_order(statistics.games);
  return true;
}

std::map<Opponent, HeadToHead> head_to_head(const Statistics& statistics,
                                            const Profiles& profiles) {
  std::map<Opponent, HeadToHead> records;
  for (const GameEntry& game : statistics.games) {
    for (Opponent opponent : game.against) {
      if (const Profile* profile = profiles.find(opponent.profile)) opponent.profile = profile->id;
      HeadToHead& record = records[opponent];
      ++(game.won ? record.won : (game.drawn ? record.drawn : record.lost));
    }
  }
  return records;
}

void merge_statistics(const Statistics& other, Statistics& own) {
  merge_practice(other, own);
  merge_games(other.games, own.games);
  merge_places(other.tournaments, own.tournaments);
  own.tour.merge(other.tour);
  own.daily.merge(other.daily);
}

OwnedStatistics statistics_in(const std::string& text, Notices& notices) {
  const EditableFile file = file_of(kFirstProfile);
  return load_editable_file(*storage_holding(file.name, text), file, notices, read_statistics);
}

Statistics load_statistics(Storage& storage, Notices& notices, ProfileId profile) {
  const EditableFile file = file_of(file_owner(storage, profile).number);
  return load_editable_file(storage, file, notices, read_statistics).statistics;
}

void update_statistics(Storage& storage, Notices& notices,
                       const std::function<void(Statistics&)>& change, ProfileId profile) {
  const FileOwner owner = file_owner(storage, profile);
  revise_editable_file(storage, file_of(owner.number), notices, [&](LenientReader& file) {
    auto [statistics, stated_owner] = read_statistics(file);
    Json before = fields_of(statistics, stated_owner);
    change(statistics);
    return Revision{std::move(before), fields_of(statistics, owner.id)};
  });
}

}  // namespace crokinole
