#pragma once

#include "ai/style.hpp"
#include "src/coach/plan.hpp"
#include "src/store/profile.hpp"

namespace crokinole {

// What each choice is called on a screen. Files and commands use the k…Names tables.

MessageId title_of(Mode mode);
MessageId title_of(Scoring scoring);
MessageId title_of(Seat seat);
MessageId title_of(Paint paint);
MessageId title_of(Finish finish);
MessageId title_of(Steadiness steadiness);
MessageId title_of(Footing footing);
MessageId title_of(Style style);
MessageId title_of(Plan plan);
inline MessageId title_of(Release release) {
  return traits_of(release).title;
}

/// The titles of an enum's first `count` values, for a control that chooses among them.
template <typename Enum>
std::vector<Message> titles_of(std::size_t count) {
  std::vector<Message> titles;
  for (std::size_t index = 0; index < count; ++index)
    titles.push_back(title_of(static_cast<Enum>(index)));
  return titles;
}

/// Those that a player can choose from: `own` only if they have kept one.
inline std::vector<Message> steadiness_titles(const Profile& profile) {
  return titles_of<Steadiness>(kSteadiness.size() + std::size_t{profile.own_handicap.has_value()});
}

/// The help that a result had, for brackets in a sentence: "a gentler beat".
MessageId help_of(Footing footing);
/// A result, marked with what it was had by: "Beaten, no timing".
Message with_footing(const Message& result, Footing footing);
/// The same, but a player's own skill goes without saying.
inline Message with_help(const Message& result, Footing footing) {
  return footing == Footing::skill ? result : with_footing(result, footing);
}

}  // namespace crokinole
