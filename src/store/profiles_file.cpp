#include "src/store/profiles_file.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "game/beat.hpp"
#include "game/json_writer.hpp"
#include "game/record.hpp"
#include "game/setup_json.hpp"
#include "game/value_reader.hpp"
#include "physics/boards.hpp"
#include "src/platform/system.hpp"
#include "src/store/editable_file.hpp"
#include "text/names.hpp"

namespace crokinole {

namespace {

const EditableFile kProfilesFormat{kProfilesFile, "crokinole-profiles"};

Misses read_misses(const Field& list) {
  constexpr Range kAnyMiss{-100, 100};
  Misses misses;
  for (const Field& item : list.items(0, RecentShots::kMost)) {
    const std::vector<Field> parts = item.items(1, 2);
    misses.push_back({parts[0].number(kAnyMiss)});
    if (parts.size() > 1) misses.back().weight = parts[1].number(kAnyMiss);
  }
  return misses;
}

std::vector<Seconds> read_timings(const Field& list) {
  std::vector<Seconds> timings;
  for (const Field& item : list.items(0, RecentShots::kMost))
    timings.push_back(item.number(kTimingRange));
  return timings;
}

Handicap read_handicap(const Field& field) {
  const Technique technique = read_technique(field);
  return {technique.sway, technique.flick.steadying, read_hand(field.at("hand"))};
}

Profile read_profile(const Field& item, LenientReader& file) {
  Profile profile{item.at("id").big_integer(), item.at("name").text(kLongestName)};
  if (profile.id == kGuest) item.at("id").fail("must be above 0");
  file.member(item, "release",
              choice_into<Release>(profile.release, kReleaseNames, msgid("release")));
  file.member(item, "steadiness",
              choice_into<Steadiness>(profile.steadiness, kSteadinessNames, msgid("steadiness")));
  file.member(item, "colour", choice_into<Paint>(profile.paint, kPaintNames, msgid("colour")));
  file.member(item, "flick_strength", [&](const Field& field) {
    profile.flick_strength = field.number(kStoredStrengthRange);
  });
  file.member(item, "own_steadiness",
              [&](const Field& field) { profile.own_handicap = read_handicap(field); });
  if (profile.steadiness == Steadiness::own && !profile.own_handicap)
    profile.steadiness = Steadiness::usual;
  file.member(item, "timings",
              [&](const Field& field) { profile.recent.timings = read_timings(field); });
  file.member(item, "timed_misses",
              [&](const Field& field) { profile.recent.gauge_misses = read_misses(field); });
  file.member(item, "flick_misses",
              [&](const Field& field) { profile.recent.flick_misses = read_misses(field); });
  file.member(item, "other_ids", [&](const Field& field) {
    for (const Field& id : field.items(0, SIZE_MAX)) profile.other_ids.insert(id.big_integer());
    std::erase_if(profile.other_ids, [](ProfileId id) { return id <= kFirstProfile; });
  });
  profile.once_unidentified = profile.id == kFirstProfile;
  file.member(item, "once_unidentified",
              [&](const Field& field) { profile.once_unidentified = field.boolean(); });
  return profile;
}

GameSetup read_last_table(const Field& field) {
  GameSetup setup{.format = read_rules(field.at("rules")),
                  .material = field.find("table") ? read_table(field) : material_of(kUsualBoard)};
  // It is the offer of a new game, which has today's rules.
  setup.format.shoot_out_stops = true;
  if (const auto terms = field.find("terms")) setup.terms = read_terms(*terms);
  const std::size_t players = lineup_of(setup.format.mode).players;
  std::ranges::transform(field.at("players").items(players, players), setup.players.begin(),
                         read_controller);
  return setup;
}

Profiles read_profiles(LenientReader& file) {
  Profiles contents;
  std::vector<Profile>& all = contents.all;
  bool has_first = false;
  std::set<ProfileId> ids;
  file.items("profiles", [&](const Field& item) {
    const Profile profile = read_profile(item, file);
    const bool first = profile.id == kFirstProfile || item.flag("first");
    if (!ids.insert(profile.id).second) item.at("id").fail("is given twice");
    if (first && !std::exchange(has_first, true)) {
      all.front() = profile;
    } else if (first) {
      item.fail("is a second first player");
    } else {
      all.push_back(profile);
    }
  });
  file.member("current", [&](const Field& field) { contents.current = field.big_integer(); });
  file.member("last_table",
              [&](const Field& field) { contents.last_table = read_last_table(field); });
  return contents;
}

double to_four_places(double value) {
  return std::round(1e4 * value) / 1e4;
}

Json json_of_misses(const Misses& misses) {
  Json list = Json::array();
  for (const Miss& miss : misses) {
    list.push_back(Json::array({to_four_places(miss.line)}));
    if (miss.weight) list.back().push_back(to_four_places(*miss.weight));
  }
  return list;
}

Json fields_of(const Profiles& contents) {
  Json json{{"current", std::to_string(contents.current)}, {"profiles", Json::array()}};
  for (const Profile& profile : contents.all) {
    json["profiles"].push_back(
        {{"id", std::to_string(profile.id)},
         {"name", profile.name},
         {"release", profile.release ? Json(kReleaseNames[index_of(*profile.release)]) : Json()},
         {"steadiness", kSteadinessNames[index_of(profile.steadiness)]},
         {"colour", profile.paint ? Json(kPaintNames[index_of(*profile.paint)]) : Json()},
         {"flick_strength", profile.flick_strength},
         {"timed_misses", json_of_misses(profile.recent.gauge_misses)},
         {"flick_misses", json_of_misses(profile.recent.flick_misses)}});
    Json& item = json["profiles"].back();
    for (const Seconds timing : profile.recent.timings)
      item["timings"].push_back(to_four_places(timing));
    if (const std::optional<Handicap>& own = profile.own_handicap) {
      item["own_steadiness"] = {{"sway", json_of(own->sway)}, {"hand", json_of(own->dice)}};
      item["own_steadiness"]["flick"]["steadying"] = own->flick_steadying;
    }
    if (&profile == &contents.all.front()) item["first"] = true;
    for (const ProfileId id : profile.other_ids) item["other_ids"].push_back(std::to_string(id));
    if (profile.once_unidentified) item["once_unidentified"] = true;
  }
  if (const std::optional<GameSetup>& table = contents.last_table) {
    json["last_table"]["rules"] = json_of(table->format);
    json["last_table"]["terms"] = json_of(table->terms);
    json["last_table"]["table"] = json_of(table->material);
    for (const Controller& who : table->seated())
      json["last_table"]["players"].push_back(json_of(who));
  }
  return json;
}

}  // namespace

const Profile* Profiles::find(ProfileId id) const {
  if (id == kFirstProfile) return &all.front();
  const auto found =
      std::ranges::find_if(all, [&](const Profile& each) { return each.has_id(id); });
  return found == all.end() ? nullptr : &*found;
}

Profile* Profiles::find(ProfileId id) {
  const Profile* found = std::as_const(*this).find(id);
  return found == nullptr ? nullptr : &all[static_cast<std::size_t>(found - all.data())];
}

const Profile* Profiles::named(std::string_view name) const {
  // Release 2 allowed names that differ only in the case of an accented letter.
  auto found = std::ranges::find_if(all, [&](const Profile& each) { return each.name == name; });
  if (found == all.end())
    found = std::ranges::find(all, name_key(name),
                              [](const Profile& each) { return name_key(each.name); });
  return found == all.end() ? nullptr : &*found;
}

ProfileId fresh_profile_id() {
  return std::max(fresh_seed(), kFirstProfile + 1);
}

std::vector<ProfileId> ids_of(Storage& storage, ProfileId id) {
  Notices said_at_the_start;
  const Profiles profiles = load_profiles(storage, said_at_the_start);
  const Profile* profile = profiles.find(id);
  if (profile == nullptr) return {id};
  std::vector<ProfileId> ids(profile->other_ids.begin(), profile->other_ids.end());
  ids.push_back(profile->id);
  if (profile == profiles.find(kFirstProfile)) ids.push_back(kFirstProfile);
  return ids;
}

Profiles load_profiles(Storage& storage, Notices& notices) {
  return load_editable_file(storage, kProfilesFormat, notices, read_profiles);
}

void revise_profiles(Storage& storage, Notices& notices,
                     const std::function<void(Profiles&)>& edit) {
  revise_editable_file(storage, kProfilesFormat, notices, [&](LenientReader& file) {
    Profiles stored = read_profiles(file);
    Json before = fields_of(stored);
    if (Profile& first = stored.all.front(); first.id == kFirstProfile) {
      first.id = fresh_profile_id();
      // Release 1 kept results, and no profiles.
      first.once_unidentified =
          first.once_unidentified || storage.has(statistics_file(kFirstProfile));
    }
    edit(stored);
    return Revision{std::move(before), fields_of(stored)};
  });
}

StoredName statistics_file(ProfileId number) {
  return {Shelf::records,
          number == kFirstProfile ? "statistics.json" : fmt::format("statistics-{}.json", number)};
}

FileOwner file_owner(Storage& storage, ProfileId any_id) {
  Notices said_at_the_start;
  const Profiles profiles = load_profiles(storage, said_at_the_start);
  const Profile* profile = profiles.find(any_id);
  if (profile == nullptr) return {any_id, any_id};
  return {profile->id, profile == &profiles.all.front() ? kFirstProfile : profile->id};
}

}  // namespace crokinole
