#include "src/screens/settings/shooting_choices.hpp"

#include "src/coach/steady_lag.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

void correct_lag(const Services& services, Seconds lag) {
  Seconds& corrected = services.settings.beat_lag;
  corrected = std::clamp(corrected + lag, kBeatLagRange.low, kBeatLagRange.high);
  // Or the next person's shots would show the same lag, and it would be taken off twice.
  for (const Profile& each : std::vector(services.roster.profiles())) {
    if (!each.recent.timings.empty())
      services.roster.change(each.id,
                             [lag](Profile& profile) { take_off_lag(profile.recent, lag); });
  }
}

std::optional<Control> lag_button(const Services& services, const std::vector<ProfileId>& people) {
  std::optional<Seconds> lag;
  for (const ProfileId id : people) {
    const Profile* profile = services.roster.find(id);
    if (profile == nullptr || profile->recent.timings.size() < kShotsToShowALag) continue;
    const std::optional<Seconds> own = steady_lag(profile->recent, services.settings.beat_lag);
    if (!own || (lag && *lag * *own < 0)) return std::nullopt;
    if (!lag || std::abs(*own) < std::abs(*lag)) lag = own;
  }
  if (!lag) return std::nullopt;
  const auto correct = [&go = services.go, found = *lag] {
    go.run(correct_lag, found);
    go.tell(tr("Go on letting go as you have been. Settings can put this back."));
  };
  const long milliseconds = std::lround(1000 * std::abs(*lag));
  return button(*lag > 0 ? msg("Allow for being {time} ms late", milliseconds)
                         : msg("Allow for being {time} ms early", milliseconds),
                Look::selected, correct)
      .known_as(in_english(msg("Allow for a lag")));
}

Release other_way(Release now) {
  return traits_of(now).stroked ? Release::timed : Release::flick;
}

Message other_way_label(Release now) {
  return traits_of(now).stroked ? msg("Shoot on the beat") : msg("Shoot by flicking");
}

void take_other_way(const Services& services, ProfileId id, Release now, bool among_others,
                    const Callback& untried) {
  const Release other = other_way(now);
  const Profile before = services.roster.profile_or_guest(id);
  if (before.id != kGuest && (before.release || among_others)) {
    services.roster.change(id, [other](Profile& profile) { profile.release = other; });
  } else {
    services.settings.release = other;
  }
  const bool new_to_it =
      before.flick_strength == Profile{}.flick_strength && before.recent.flick_misses.empty();
  if (traits_of(other).stroked && new_to_it && before.id != kGuest)
    services.go.push(trial_flicks_screen, id, untried);
}

}  // namespace crokinole
