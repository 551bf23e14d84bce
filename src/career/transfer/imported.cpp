#include "src/career/transfer/imported.hpp"

#include "src/platform/language.hpp"

namespace crokinole {

namespace {

/// Of at least one.
Message all_of(const std::vector<Message>& names) {
  Message all = names.front();
  for (const Message& name : std::span(names).subspan(1))
    all = msg("{first} and {second}", all, name);
  return all;
}

}  // namespace

std::string Imported::summary() const {
  std::vector<Message> added;
  // TRANSLATORS: This and the next four are listed after "Added:".
  if (new_games > 0) added.push_back(msg_n("{count} game", "{count} games", new_games));
  if (new_drills > 0) added.push_back(msg_n("{count} drill", "{count} drills", new_drills));
  if (new_tournament) added.push_back(msg("a tournament"));
  if (!new_players.empty())
    added.push_back(msg_n("the player {names}", "the players {names}", new_players.size(),
                          all_of(new_players)));
  if (!players_with_new_results.empty())
    added.push_back(msg("results for {names}", all_of(players_with_new_results)));
  if (!added.empty()) return tr("Added: {list}.", added);
  if (files_read == 0 || settings || tournament) return "";
  return faults.empty() ? tr("All of that was here already.") : tr("Nothing was added.");
}

bool Imported::restores_settings(Settings here) const {
  // Neither is a choice that would be missed.
  here.lesson_offered = here.full_screen = false;
  return into_a_new_home && settings && here == Settings{};
}

}  // namespace crokinole
