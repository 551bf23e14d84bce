#include "src/store/roster.hpp"

#include "src/store/statistics.hpp"

namespace crokinole {

Roster::Roster(Storage& storage, Notices& notices)
    : storage_(storage), notices_(notices), contents_(load_profiles(storage, notices)) {
  if (profiles().front().id != kFirstProfile) return;
  // The first player gets their id before any game can be saved with it.
  let_change([&] {
    Notices said_at_the_next_change;
    revise_profiles(storage, said_at_the_next_change, [](Profiles& /*stored*/) {});
  });
}

void Roster::let_change(const std::function<void()>& action) {
  finish();
  action();
  Notices said_at_the_start;
  contents_ = load_profiles(storage_, said_at_the_start);
}

Profile Roster::profile_or_guest(ProfileId id) const {
  const Profile* found = find(id);
  return found != nullptr ? *found : Profile{};
}

const Profile& Roster::current() const {
  const Profile* found = find(contents_.current);
  return found != nullptr ? *found : profiles().front();
}

bool Roster::is_unused(const Profile& profile) const {
  const Profile unused{.id = profile.id,
                       .other_ids = profile.other_ids,
                       .once_unidentified = profile.once_unidentified};
  Notices said_elsewhere;
  return profile == unused && !load_statistics(storage_, said_elsewhere, profile.id).has_results();
}

void Roster::apply(const std::function<void(Profiles&)>& edit) {
  edit(contents_);
  const auto notices = std::make_shared<Notices>();
  writes_.push_back({notices, storage_.later([&storage = storage_, notices, edit] {
                       revise_profiles(storage, *notices, edit);
                     })});
}

ProfileId Roster::add(Profile profile) {
  if (profiles().size() >= kMostProfiles) return kGuest;
  profile.id = fresh_profile_id();
  apply([profile](Profiles& contents) { contents.all.push_back(profile); });
  return profile.id;
}

void Roster::change(ProfileId id, const std::function<void(Profile&)>& edit) {
  if (find(id) == nullptr) return;
  apply([id, edit](Profiles& contents) {
    if (Profile* found = contents.find(id)) edit(*found);
  });
}

void Roster::remove(ProfileId id) {
  apply([id](Profiles& contents) {
    if (contents.all.front().id != id)
      std::erase_if(contents.all, [&](const Profile& each) { return each.id == id; });
  });
}

void Roster::set_current(ProfileId id) {
  apply([id](Profiles& contents) { contents.current = id; });
}

void Roster::set_last_table(const GameSetup& setup) {
  apply([setup](Profiles& contents) { contents.last_table = setup; });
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
