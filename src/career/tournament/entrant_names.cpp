#include "src/career/tournament/entrant_names.hpp"

#include <fmt/format.h>

#include <set>

namespace crokinole {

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
