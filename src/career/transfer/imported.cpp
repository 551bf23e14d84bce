#include "src/career/transfer/imported.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace crokinole {

std::string Imported::summary() const {
  std::vector<std::string> parts;
  const auto count = [&](std::size_t number, std::string_view thing) {
    if (number > 0) parts.push_back(fmt::format("{} {}{}", number, thing, number == 1 ? "" : "s"));
  };
  count(new_games, "game");
  count(new_drills, "drill");
  if (new_tournament) parts.emplace_back("a tournament");
  if (!new_players.empty())
    parts.push_back(fmt::format("the player{} {}", new_players.size() == 1 ? "" : "s",
                                fmt::join(new_players, " and ")));
  if (!players_with_new_results.empty())
    parts.push_back(fmt::format("results for {}", fmt::join(players_with_new_results, " and ")));
  if (!parts.empty()) return fmt::format("Added: {}.", fmt::join(parts, ", "));
  if (files_read == 0 || settings || tournament) return "";
  return faults.empty() ? "All of that was here already." : "Nothing was added.";
}

bool Imported::restores_settings(Settings here) const {
  // Neither is a choice that would be missed.
  here.lesson_offered = here.full_screen = false;
  return into_a_new_home && settings && here == Settings{};
}

}  // namespace crokinole
