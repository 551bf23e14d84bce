#include <cmath>

#include "game/json_writer.hpp"
#include "src/career/rating.hpp"
#include "src/cli/commands.hpp"
#include "src/platform/disk_storage.hpp"
#include "src/platform/terminal.hpp"
#include "text/text.hpp"

namespace crokinole {

void run_players(const PlayersOptions& options) {
  const std::unique_ptr<Storage> storage = disk_storage({});
  Notices notices;
  const Profiles profiles = load_profiles(*storage, notices);
  Json list = Json::array();
  if (!options.json) print_formatted("{:<24} {:>6} {:>6}", "Player", "Games", "Rating");
  for (const Profile& profile : profiles.all) {
    const Statistics statistics = load_statistics(*storage, notices, profile.id);
    const Rating rating = rating_history(statistics).back();
    const long rounded = std::lround(rating.rating);
    list.push_back({{"name", profile.name},
                    {"games", statistics.games.size()},
                    {"rating", rounded},
                    {"provisional", rating.provisional()}});
    if (!options.json)
      print_formatted("{:<24} {:>6} {:>6}{}", printable(profile.name), statistics.games.size(),
                      rounded, rating.provisional() ? " (provisional)" : "");
  }
  if (options.json) print_line(one_line({{"players", list}}));
  warn_of_all(notices);
}

}  // namespace crokinole
