#include "src/career/tournament/entrants.hpp"

#include "src/room/setups.hpp"
#include "src/room/situations.hpp"
#include "text/catalogue.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <set>
#include "src/platform/language.hpp"

namespace crokinole {

namespace {

Message title_of_entrant(const Bot& bot) {
  const Message level = bot_title(bot.name);
  if (bot.thinking.style == Style::balanced) return msg("{level} bot", level);
  return styled_titles(level).at(index_of(bot.thinking.style) - 1);
}

std::vector<Entrant> field_of(const Profile& person, std::span<const Rival> others) {
  std::vector<Entrant> field{{.name = person.name, .profile = person.id}};
  for (const Rival& rival : others) field.push_back(entrant_of(rival.bot()));
  return field;
}

}  // namespace

Entrant entrant_of(const Bot& bot) {
  const Controller who = bot_controller(bot);
  if (find_rival(bot.name) != nullptr) return {who.name, who.bot, who.style};
  return {in_english(title_of_entrant(bot)), who.bot, who.style};
}

Bot bot_in(const Entrant& entrant) {
  return bot_of({.bot = entrant.bot, .style = entrant.style});
}

PlayerName seated_name(const Entrant& entrant) {
  if (entrant.is_person()) return entrant.name;
  // The file holds a bot's title in English, and then any number that tells it from another.
  const Message title = title_of_entrant(bot_in(entrant));
  const std::string numbered = in_english(title) + " ";
  if (!entrant.name.starts_with(numbered)) return entrant.name;
  return PlayerName::label(
      msg("{name} {number}", title, printable(entrant.name.substr(numbered.size()), 20)));
}

std::vector<Entrant> field_for(const Profile& person, const TourRecord& tour) {
  constexpr std::size_t kOthers = 5;
  constexpr std::size_t kWeaker = 3;
  const std::size_t first =
      std::clamp(tour.next_rival(), kWeaker, kRivalCount - kOthers + kWeaker) - kWeaker;
  return field_of(person, rivals().subspan(first, kOthers));
}

Tournament cup_at(Venue venue, const Profile& person, Seed seed) {
  return {.seed = seed,
          .entrants = field_of(person, rivals().subspan(first_rival_at(venue), kRivalsAtAVenue)),
          .cup = venue};
}

bool is_anothers_cup(const Tournament& tournament, const Profile& person) {
  return tournament.cup && !person.has_id(tournament.entrants.front().profile);
}

std::string replacing_words(const Tournament& tournament, const Profile& person) {
  if (is_anothers_cup(tournament, person))
    return tr("Starting ends another player's cup, which is under way.");
  return tournament.cup ? tr("Starting ends your cup, which is under way.")
                        : tr("Starting ends the tournament that is under way.");
}

void tell_apart(std::vector<Entrant>& entrants) {
  std::set<std::string> taken;
  for (const Entrant& entrant : entrants) taken.insert(entrant.name);
  std::set<std::string> seen;
  for (const bool people : {true, false}) {
    for (Entrant& entrant : entrants) {
      if (entrant.is_person() != people || seen.insert(entrant.name).second) continue;
      int number = 2;
      while (!taken.insert(fmt::format("{} {}", entrant.name, number)).second) ++number;
      entrant.name += fmt::format(" {}", number);
    }
  }
}

void name_entrants(const Roster& roster, std::vector<Entrant>& entrants) {
  for (Entrant& entrant : entrants) {
    if (const Profile* profile = roster.find(entrant.profile)) entrant.name = profile->name;
  }
  tell_apart(entrants);
}

}  // namespace crokinole
