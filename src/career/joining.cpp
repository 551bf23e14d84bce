#include "src/career/joining.hpp"

#include "src/career/practice/notebook.hpp"
#include "src/store/spare_copies.hpp"
#include "src/store/statistics.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

template <typename Value>
void take_if_usual(Profile& own, const Profile& other, Value Profile::* choice) {
  if (own.*choice == Profile{}.*choice) own.*choice = other.*choice;
}

}  // namespace

void take_in(Profile& own, const Profile& other) {
  take_if_usual(own, other, &Profile::name);
  take_if_usual(own, other, &Profile::release);
  take_if_usual(own, other, &Profile::steadiness);
  take_if_usual(own, other, &Profile::flick_strength);
  take_if_usual(own, other, &Profile::own_handicap);
  RecentShots& recent = own.recent;
  if (recent.timings.empty() && (recent.gauge_misses.empty() || !other.recent.timings.empty())) {
    recent.timings = other.recent.timings;
    recent.gauge_misses = other.recent.gauge_misses;
  }
  if (recent.flick_misses.empty()) recent.flick_misses = other.recent.flick_misses;
  take_if_usual(own, other, &Profile::paint);
  own.other_ids.insert(other.other_ids.begin(), other.other_ids.end());
  own.other_ids.insert(other.id);
  std::erase_if(own.other_ids, [&](ProfileId id) { return id == own.id || id <= kFirstProfile; });
  own.once_unidentified = own.once_unidentified || other.once_unidentified;
}

void join_players(Storage& storage, ProfileId kept, ProfileId other) {
  // The first player cannot go, so their files are the ones that stay.
  FileOwner stays = file_owner(storage, kept);
  FileOwner goes = file_owner(storage, other);
  if (stays.id == goes.id) return;
  if (goes.number == kFirstProfile) std::swap(stays, goes);
  for (const StoredName& file : {kProfilesFile, statistics_file(stays.number),
                                 statistics_file(goes.number), notebook_file(goes.number)})
    keep_spare_copy(storage, file);

  Notices said_elsewhere;
  const Statistics results = load_statistics(storage, said_elsewhere, goes.id);
  Notices failures;
  update_statistics(
      storage, failures, [&](Statistics& own) { merge_statistics(results, own); }, stays.id);
  require_no_failure(failures);
  if (const std::vector<Study> studies = load_notebook(storage, said_elsewhere, goes.id);
      !studies.empty())
    add_to_notebook(storage, said_elsewhere, stays.id, studies);

  revise_profiles(storage, failures, [&](Profiles& profiles) {
    if (profiles.find(kept) == nullptr || profiles.find(other) == nullptr) return;
    Profile one = *profiles.find(kept);
    one.other_ids.insert(std::exchange(one.id, stays.id));
    take_in(one, *profiles.find(other));
    *profiles.find(stays.id) = one;
    std::erase_if(profiles.all, [&](const Profile& each) { return each.id == goes.id; });
  });
  require_no_failure(failures);
  storage.remove(statistics_file(goes.number));
  storage.remove(notebook_file(goes.number));
}

}  // namespace crokinole
