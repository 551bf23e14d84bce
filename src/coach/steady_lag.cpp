#include "src/coach/steady_lag.hpp"

#include <algorithm>

#include "game/beat.hpp"
#include "src/store/settings.hpp"

namespace crokinole {

std::optional<Seconds> steady_lag(const RecentShots& recent, Seconds corrected) {
  constexpr std::ptrdiff_t kLatest = 20;
  // Less costs a good player under five points of their open 20s.
  constexpr Seconds kLeastLag = 0.02;
  constexpr double kStandardErrors = 3.5;

  const std::vector<Seconds>& all = recent.timings;
  if (all.size() < kShotsToShowALag) return std::nullopt;
  std::vector<Seconds> timings(all.end() - std::min(kLatest, std::ssize(all)), all.end());
  // A wild shot says nothing of the lag, and a player with many has no steady one.
  const std::size_t taken = timings.size();
  std::ranges::sort(timings);
  std::erase_if(timings, [median = timings[taken / 2]](Seconds timing) {
    return std::abs(timing - median) > kBeatWindow;
  });
  if (5 * timings.size() < 4 * taken) return std::nullopt;

  const auto count = static_cast<double>(timings.size());
  Seconds mean = 0;
  for (const Seconds timing : timings) mean += timing / count;
  double variance = 0;
  for (const Seconds timing : timings) variance += square(timing - mean) / (count - 1);
  const bool plain =
      std::abs(mean) > std::max(kLeastLag, kStandardErrors * std::sqrt(variance / count));
  const bool in_reach =
      corrected + mean >= kBeatLagRange.low && corrected + mean <= kBeatLagRange.high;
  return plain && in_reach ? std::optional(mean) : std::nullopt;
}

void take_off_lag(RecentShots& recent, Seconds lag) {
  for (Seconds& timing : recent.timings)
    timing = std::clamp(timing - lag, kTimingRange.low, kTimingRange.high);
}

}  // namespace crokinole
