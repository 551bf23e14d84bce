#pragma once

#include "src/store/profile.hpp"

namespace crokinole {

inline constexpr std::size_t kShotsToShowALag = 12;

/// How late the latest timed shots have steadily been, if that is plainly no chance and a
/// correction could take it off. `corrected` is what was already being taken off them.
std::optional<Seconds> steady_lag(const RecentShots& recent, Seconds corrected);

/// Makes the timings what they would have been with `lag` taken off.
void take_off_lag(RecentShots& recent, Seconds lag);

}  // namespace crokinole
