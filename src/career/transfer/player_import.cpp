#include "src/career/transfer/player_import.hpp"

#include <algorithm>

#include "src/career/joining.hpp"
#include "src/career/transfer/offered_files.hpp"
#include "src/platform/language.hpp"
#include "text/names.hpp"

namespace crokinole {

namespace {

/// As it is stored. Only the device's own player can be "You".
constexpr std::string_view kNameless = msgid("Unnamed player").english;

/// Both sides of a game have its identity, so all that one person did in it must be the same.
bool share_a_result(const Statistics& one, const Statistics& other) {
  std::map<Seed, const GameEntry*> games;
  for (const GameEntry& entry : one.games) games.emplace(entry.game, &entry);
  return std::ranges::any_of(other.games, [&](const GameEntry& entry) {
    const auto found = games.find(entry.game);
    return found != games.end() && found->second->won == entry.won &&
           found->second->counts == entry.counts;
  });
}

/// With an id of its own, if it has none: the same whenever the same results are imported.
Profile identified(const OfferedPlayer& player) {
  Profile profile = player.profile;
  if (profile.id == kFirstProfile && player.has_results())
    profile.id = std::max(player.fingerprint >> 11, kFirstProfile + 1);
  if (is_blank(profile.name)) profile.name = Profile{}.name;
  return profile;
}

class PlayerImporter {
 public:
  PlayerImporter(const HomeRecords& records, Storage& storage, Imported& done)
      : records_(records),
        players_(records.players),
        storage_(storage),
        done_(done),
        found_(players_.size(), kGuest) {
    reload();
  }

  PlayerMap run() {
    // The surer tests come first, so that a name never takes a player whom an id would have.
    for (const auto test :
         {&PlayerImporter::by_id, &PlayerImporter::by_shared_result, &PlayerImporter::by_name}) {
      for (std::size_t index = 0; index < players_.size(); ++index) {
        if (found_[index] == kGuest) found_[index] = (this->*test)(players_[index]);
      }
    }
    take_over_an_unused_home();
    std::optional<ProfileId> first;
    for (std::size_t index = 0; index < players_.size(); ++index) {
      if (found_[index] == kGuest) {
        found_[index] = add(players_[index]);
      } else {
        merge_profile(players_[index], found_[index]);
      }
      if (players_[index].first) first = found_[index];
    }
    const PlayerMap map{here_, first};
    for (std::size_t index = 0; index < players_.size(); ++index) {
      if (const Profile* own = here_.find(found_[index])) merge_results(players_[index], *own, map);
    }
    if (records_.profiles) take_choices(*records_.profiles, map);
    return map;
  }

 private:
  void reload() { here_ = load_profiles(storage_, unheeded_); }

  void revise(const std::function<void(Profiles&)>& edit) {
    revise_profiles(storage_, done_.faults, edit);
    reload();
  }

  [[nodiscard]] bool is_taken(const Profile& own) const {
    return std::ranges::any_of(found_, [&](ProfileId id) { return own.has_id(id); });
  }

  /// Two who are apart here, and were joined there, are joined here too.
  ProfileId by_id(const OfferedPlayer& player) {
    const Profile offered = identified(player);
    std::set<ProfileId> ids = offered.other_ids;
    if (offered.id != kFirstProfile) ids.insert(offered.id);
    ProfileId found = kGuest;
    for (const ProfileId id : ids) {
      if (here_.find(id) == nullptr) continue;
      if (found == kGuest) found = id;
      if (here_.find(id) == here_.find(found)) continue;
      or_name_the_fault(tr(offered.shown_name()), done_.faults,
                        [&] { join_players(storage_, found, id); });
      reload();
    }
    return found;
  }

  ProfileId by_shared_result(const OfferedPlayer& player) {
    if (!player.profile.once_unidentified || !player.statistics) return kGuest;
    for (const Profile& own : here_.all) {
      if (!is_taken(own) &&
          share_a_result(load_statistics(storage_, unheeded_, own.id), *player.statistics))
        return own.id;
    }
    return kGuest;
  }

  ProfileId by_name(const OfferedPlayer& player) {
    const Profile& offered = player.profile;
    const Profile* own = offered.is_named() ? here_.named(offered.name) : nullptr;
    if (own == nullptr || is_taken(*own)) return kGuest;
    const bool lacks_an_id =
        offered.id == kFirstProfile || (offered.once_unidentified && own->once_unidentified);
    return lacks_an_id ? own->id : kGuest;
  }

  /// A first player with no name and no results becomes the first of the other device.
  void take_over_an_unused_home() {
    const Profile& own = here_.all.front();
    if (players_.empty() || own.is_named() || is_taken(own) ||
        load_statistics(storage_, unheeded_, own.id).has_results())
      return;
    const auto first = std::ranges::find(players_, true, &OfferedPlayer::first);
    ProfileId& found =
        found_[first == players_.end() ? 0 : static_cast<std::size_t>(first - players_.begin())];
    if (found != kGuest) return;
    found = own.id;
    new_home_ = here_.all.size() == 1;
  }

  void merge_profile(const OfferedPlayer& player, ProfileId id) {
    const Profile offered = identified(player);
    const bool met_before = offered.id != kFirstProfile && here_.find(offered.id) != nullptr;
    const bool name_is_free = here_.named(offered.name) == nullptr;
    const bool was_named = here_.find(id)->is_named();
    revise([&](Profiles& profiles) {
      Profile* own = profiles.find(id);
      if (own == nullptr) return;
      // A choice that was set back to the usual one here must not come again with an old file.
      Profile given =
          met_before
              ? Profile{.id = offered.id, .name = offered.name, .other_ids = offered.other_ids}
              : offered;
      if (!name_is_free || given.name.starts_with(kNameless)) given.name = Profile{}.name;
      if (own->name.starts_with(kNameless) && given.is_named()) own->name = given.name;
      take_in(*own, given);
    });
    if (const Profile* own = here_.find(id); own != nullptr && !was_named && own->is_named())
      done_.new_players.push_back(own->shown_name(40));
  }

  ProfileId add(const OfferedPlayer& player) {
    Profile profile = identified(player);
    if (!profile.is_named() && !player.has_results()) return kGuest;
    const Profile* namesake = here_.named(profile.name);
    const ProfileId alike = namesake != nullptr && !is_taken(*namesake) ? namesake->id : kGuest;
    if (!profile.is_named()) profile.name = std::string(kNameless);
    if (here_.all.size() >= kMostProfiles) {
      done_.faults.push_back(tr("There is no room for the player {name}: the limit is {limit}.",
                                profile.shown_name(40), kMostProfiles));
      return kGuest;
    }
    if (profile.id == kFirstProfile) profile.id = fresh_profile_id();
    profile.name = free_name(profile.name,
                             [&](const std::string& name) { return here_.named(name) != nullptr; });
    revise([&](Profiles& profiles) { profiles.all.push_back(profile); });
    if (here_.find(profile.id) == nullptr) return kGuest;
    done_.new_players.push_back(profile.shown_name(40));
    if (alike != kGuest) done_.namesakes.push_back({alike, profile.id});
    return profile.id;
  }

  void merge_results(const OfferedPlayer& player, const Profile& own, const PlayerMap& map) {
    bool changed = false;
    if (player.has_results()) {
      Statistics theirs = *player.statistics;
      for (GameEntry& game : theirs.games) {
        for (Opponent& opponent : game.against) opponent.profile = map.id_here(opponent.profile);
        std::erase(game.against, Opponent{});
      }
      update_statistics(
          storage_, done_.faults,
          [&](Statistics& stored) {
            const Statistics before = stored;
            merge_statistics(theirs, stored);
            changed = stored != before;
          },
          own.id);
    }
    if (!player.studies.empty()) {
      const std::vector<Study> before = load_notebook(storage_, unheeded_, own.id);
      add_to_notebook(storage_, done_.faults, own.id, player.studies);
      changed = changed || load_notebook(storage_, unheeded_, own.id) != before;
    }
    const Message name = own.shown_name(40);
    if (changed && std::ranges::count(done_.new_players, name) +
                           std::ranges::count(done_.players_with_new_results, name) ==
                       0)
      done_.players_with_new_results.push_back(name);
  }

  /// A backup that is restored also says who was playing, and at what table.
  void take_choices(const Profiles& theirs, const PlayerMap& map) {
    if (!new_home_) return;
    revise([&](Profiles& profiles) {
      profiles.current = map.id_here(theirs.current);
      if (!profiles.last_table) profiles.last_table = theirs.last_table;
    });
  }

  const HomeRecords& records_;
  const std::vector<OfferedPlayer>& players_;
  Storage& storage_;
  Imported& done_;
  Profiles here_;
  /// For each offered player, an id of theirs here, or kGuest.
  std::vector<ProfileId> found_;
  bool new_home_ = false;
  /// Any fault in the files here was told when they were first read.
  Notices unheeded_;
};

}  // namespace

ProfileId PlayerMap::id_here(ProfileId id, std::string_view name) const {
  if (id != kFirstProfile) return id;
  const Profile* own = first ? here.find(*first) : here.named(name);
  if (own == nullptr) return kGuest;
  // So that a file that comes home is stored as it left.
  return own == &here.all.front() ? kFirstProfile : own->id;
}

PlayerMap import_players(const HomeRecords& records, Storage& storage, Imported& done) {
  return PlayerImporter(records, storage, done).run();
}

}  // namespace crokinole
