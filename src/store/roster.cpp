#include "src/store/roster.hpp"

#include "game/record.hpp"
#include "game/value_reader.hpp"
#include "physics/boards.hpp"
#include "src/store/own_file.hpp"

namespace crokinole {

namespace {

const OwnFile kFile{{Shelf::records, "profiles.json"}, "crokinole-profiles"};

Misses read_misses(const Field& list) {
  constexpr Range kAnyMiss{-100, 100};
  Misses misses;
  for (const Field& item : list.items(0, kMostMisses)) {
    const std::vector<Field> pair = item.items(2, 2);
    const double line = pair[0].number(kAnyMiss);
    misses.emplace_back(line, pair[1].number(kAnyMiss));
  }
  return misses;
}

Profile read_profile(const Field& item, Salvage& file) {
  Profile profile{item.at("id").big_integer(), item.at("name").text(kLongestName)};
  if (profile.id == kGuest) item.at("id").fail("must be above 0");
  file.member(item, "release", [&](const Field& field) {
    profile.release = field.choice<Release>(kReleaseNames, "release");
  });
  file.member(item, "steadiness", [&](const Field& field) {
    profile.steadiness = field.choice<Steadiness>(kSteadinessNames, "steadiness");
  });
  file.member(item, "colour", [&](const Field& field) {
    profile.paint = field.choice<Paint>(kPaintNames, "colour");
  });
  file.member(item, "flick_strength",
              [&](const Field& field) { profile.flick_strength = field.number(kStrengthRange); });
  file.member(item, "timed_misses",
              [&](const Field& field) { profile.timed_misses = read_misses(field); });
  file.member(item, "flick_misses",
              [&](const Field& field) { profile.flick_misses = read_misses(field); });
  return profile;
}

GameSetup read_last_table(const Field& field) {
  GameSetup setup{.format = read_rules(field.at("rules")),
                  .material = field.find("table") ? read_table(field) : material_of(kUsualBoard)};
  const std::size_t players = lineup_of(setup.format.mode).players;
  std::ranges::transform(field.at("players").items(players, players), setup.players.begin(),
                         read_controller);
  return setup;
}

Roster::Contents read_contents(Salvage& file) {
  Roster::Contents contents;
  std::vector<Profile>& profiles = contents.profiles;
  file.items("profiles", [&](const Field& item) {
    const Profile profile = read_profile(item, file);
    if (std::ranges::count(profiles, profile.id, &Profile::id) > 0)
      item.at("id").fail("is given twice");
    profiles.push_back(profile);
  });
  if (std::ranges::count(profiles, kFirstProfile, &Profile::id) == 0)
    profiles.push_back({kFirstProfile});
  std::stable_partition(profiles.begin(), profiles.end(),
                        [](const Profile& each) { return each.id == kFirstProfile; });
  file.member("current", [&](const Field& field) { contents.current = field.big_integer(); });
  file.member("last_table",
              [&](const Field& field) { contents.last_table = read_last_table(field); });
  return contents;
}

Json json_of_misses(const Misses& misses) {
  Json list = Json::array();
  for (const Miss& miss : misses)
    list.push_back({std::round(1e4 * miss.x) / 1e4, std::round(1e4 * miss.y) / 1e4});
  return list;
}

Json fields_of(const Roster::Contents& contents) {
  Json json{{"current", std::to_string(contents.current)}, {"profiles", Json::array()}};
  for (const Profile& profile : contents.profiles) {
    json["profiles"].push_back(
        {{"id", std::to_string(profile.id)},
         {"name", profile.name},
         {"release", profile.release ? Json(kReleaseNames[index_of(*profile.release)]) : Json()},
         {"steadiness", kSteadinessNames[index_of(profile.steadiness)]},
         {"colour", profile.paint ? Json(kPaintNames[index_of(*profile.paint)]) : Json()},
         {"flick_strength", profile.flick_strength},
         {"timed_misses", json_of_misses(profile.timed_misses)},
         {"flick_misses", json_of_misses(profile.flick_misses)}});
  }
  if (const std::optional<GameSetup>& table = contents.last_table) {
    json["last_table"]["rules"] = json_of(table->format);
    json["last_table"]["table"] = json_of(table->material);
    for (Player player = 0; player < lineup_of(table->format.mode).players; ++player)
      json["last_table"]["players"].push_back(json_of(table->players[player]));
  }
  return json;
}

}  // namespace

Roster::Roster(Storage& storage, Notices& notices) : storage_(storage), notices_(notices) {
  read_own_file(storage, kFile, notices, [&](Salvage& file) { contents_ = read_contents(file); });
}

const Profile* Roster::find(ProfileId id) const {
  const auto found = std::ranges::find(profiles(), id, &Profile::id);
  return found == profiles().end() ? nullptr : &*found;
}

const Profile& Roster::current() const {
  const Profile* found = find(contents_.current);
  return found != nullptr ? *found : profiles().front();
}

void Roster::apply(const std::function<void(Contents&)>& edit) {
  edit(contents_);
  const auto notices = std::make_shared<Notices>();
  writes_.push_back({notices, storage_.later([&storage = storage_, notices, edit] {
                       revise_own_file(storage, kFile, *notices, [&](Salvage& file) {
                         Contents stored = read_contents(file);
                         Json before = fields_of(stored);
                         edit(stored);
                         return Revision{std::move(before), fields_of(stored)};
                       });
                     })});
}

ProfileId Roster::add(Profile profile) {
  if (profiles().size() >= kMostProfiles) return kGuest;
  if (profile.id == kGuest || find(profile.id) != nullptr)
    profile.id = kFirstProfile + 1 + fresh_seed();
  apply([profile](Contents& contents) { contents.profiles.push_back(profile); });
  return profile.id;
}

void Roster::change(ProfileId id, const std::function<void(Profile&)>& edit) {
  if (find(id) == nullptr) return;
  apply([id, edit](Contents& contents) {
    if (const auto found = std::ranges::find(contents.profiles, id, &Profile::id);
        found != contents.profiles.end())
      edit(*found);
  });
}

void Roster::remove(ProfileId id) {
  if (id != kFirstProfile)
    apply([id](Contents& contents) {
      std::erase_if(contents.profiles, [&](const Profile& each) { return each.id == id; });
    });
}

void Roster::set_current(ProfileId id) {
  apply([id](Contents& contents) { contents.current = id; });
}

void Roster::set_last_table(const GameSetup& setup) {
  apply([setup](Contents& contents) { contents.last_table = setup; });
}

void Roster::finish_oldest() {
  writes_.front().done.get();
  const Notices& fresh = *writes_.front().notices;
  if (std::exchange(reported_, fresh) != fresh)
    notices_.insert(notices_.end(), fresh.begin(), fresh.end());
  writes_.pop_front();
}

bool Roster::update() {
  while (!writes_.empty() &&
         writes_.front().done.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    finish_oldest();
  return !writes_.empty();
}

void Roster::finish() {
  while (!writes_.empty()) finish_oldest();
}

}  // namespace crokinole
