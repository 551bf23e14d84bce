#include "src/career/practice/drill_sets.hpp"

#include "src/coach/words/titles.hpp"
#include "src/platform/calendar.hpp"
#include "src/platform/language.hpp"
#include "src/store/result_time.hpp"

namespace crokinole {

namespace {

bool is_built_in(const ListedDrill& listed) {
  return listed.record == listed.drill.name;
}

/// A player's own drill may name a side of the board, in any language.
bool may_mirror(const ListedDrill& listed) {
  // UNTRANSLATED: what the one built-in drill that does is filed under.
  return is_built_in(listed) && listed.record != "From the left";
}

/// With its seed. After a merge there may be several, which take their turns.
std::optional<std::pair<Seed, WaitingSet>> set_waiting_at(const PracticeRecord& record,
                                                          const ListedDrill& drill) {
  for (const auto& [seed, set] : record.waiting) {
    if (set.drill == drill.record) return {{seed, set}};
  }
  return std::nullopt;
}

/// Stores a set that has had its last shot, and says how it went.
std::string close_set(const PracticeRecorder& recorder, Seed seed, const WaitingSet& set) {
  const DrillSet done{record_on(set.footing, set.drill), today(),
                      static_cast<int>(std::ranges::count(set.shots, true)), result_time_now(),
                      seed};
  int best = -1;
  bool counted = true;
  recorder.change([&](PracticeRecord& record) {
    for (const DrillSet& earlier : record.sets) {
      if (earlier.drill == done.drill) best = std::max(best, earlier.made);
    }
    counted = finish_set(done, record);
  });
  const Message result = with_footing(msg("{made} of {shots}", done.made, kSetSize), set.footing);
  if (!counted)
    return tr("The set: {result}; it was finished elsewhere first, and that result stands.",
              result);
  if (best < 0) return tr("The set: {result}.", result);
  return done.made > best ? tr("The set: {result}, your best yet.", result)
                          : tr("The set: {result}; your best is {best}.", result, best);
}

}  // namespace

Drill worded(const ListedDrill& listed) {
  Drill drill = listed.drill;
  if (is_built_in(listed)) {
    // `scripts/messages` puts these in the catalogue.
    for (std::string* text : {&drill.name, &drill.group, &drill.task}) *text = tr(MessageId{*text});
  } else if (constexpr MessageId kNoGroup = msgid("Your own"); drill.group == kNoGroup.english) {
    drill.group = tr(kNoGroup);
  }
  return drill;
}

std::vector<Exercise> drill_set(const PracticeRecorder& recorder, const ListedDrill& drill,
                                Seed seed) {
  const auto begun = std::make_shared<WaitingSet>(WaitingSet{drill.record});
  if (const auto waiting = set_waiting_at(recorder.record(), drill))
    std::tie(seed, *begun) = *waiting;
  const auto count = [recorder, seed, begun](bool passed) {
    begun->shots.push_back(passed);
    begun->footing = std::max(begun->footing, recorder.footing);
    if (std::ssize(begun->shots) == kSetSize) return close_set(recorder, seed, *begun);
    recorder.change([&](PracticeRecord& record) { keep_waiting(seed, *begun, record); });
    return std::string();
  };
  Random random(seed);
  std::vector<Exercise> set{
      {.drill = worded(drill), .stake = Exercise::Stake::shot_of_set, .count = count}};
  while (std::ssize(set) < kSetSize)
    set.emplace_back(Exercise(set.front())).variation = Variation{random.next(), may_mirror(drill)};
  for (std::size_t shot = 0; shot < begun->shots.size(); ++shot)
    set[shot].made = bool{begun->shots[shot]};
  return set;
}

std::vector<int> sets_made(const Statistics& statistics, const ListedDrill& drill,
                           Footing footing) {
  const std::string record = record_on(footing, drill.record);
  std::vector<int> made;
  for (const DrillSet& set : statistics.practice.sets) {
    if (set.drill == record) made.push_back(set.made);
  }
  return made;
}

DrillResults results_of(const Statistics& statistics, const ListedDrill& drill) {
  DrillResults results;
  if (const auto waiting = set_waiting_at(statistics.practice, drill))
    results.waiting = tr("Play on from shot {shot}", waiting->second.shots.size() + 1);
  const auto latest = std::ranges::find_if(
      statistics.practice.sets.rbegin(), statistics.practice.sets.rend(), [&](const DrillSet& set) {
        return std::ranges::any_of(kFootings, [&](Footing footing) {
          return set.drill == record_on(footing, drill.record);
        });
      });
  for (const Footing footing : kFootings) {
    if (const std::vector<int> sets = sets_made(statistics, drill, footing); !sets.empty()) {
      results.lines.push_back(tr(with_footing(
          msg("Last {last}, best {best}", sets.back(), std::ranges::max(sets)), footing)));
      if (latest->drill == record_on(footing, drill.record)) results.latest_sets = sets;
    } else if (const std::optional<int> tries = drill.fewest_tries(statistics, footing)) {
      const Message result =
          tries == 1 ? msg("First time") : msg_n("In {count} try", "In {count} tries", *tries);
      results.lines.push_back(tr(with_footing(result, footing)));
    }
  }
  return results;
}

}  // namespace crokinole
