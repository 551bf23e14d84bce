#pragma once

#include <map>

#include "src/career/game_summary.hpp"
#include "src/screens/screen.hpp"
#include "src/store/library.hpp"

namespace crokinole {

/// Rows of saved games. It reads only those that are in view, one at a time.
class GameList {
 public:
  using Lister = std::vector<ShelvedGame> (*)(const Storage&);

  GameList(const Services& services, Lister list)
      : list_(list), games_(list(services.storage)), reader_(services.jobs) {}

  /// The games are listed again at the next update.
  void refresh() { stale_ = true; }
  /// Returns whether any row in view is still to be filled in.
  bool update(Storage& storage);

  [[nodiscard]] const std::vector<ShelvedGame>& games() const { return games_; }
  /// True when it is chosen.
  bool draw_row(const Ui& ui, Rect row, std::size_t index);

 private:
  Lister list_;
  std::vector<ShelvedGame> games_;
  std::map<std::size_t, GameSummary> summaries_;
  /// The first game in view that has no summary.
  std::optional<std::size_t> wanted_;
  std::size_t reading_ = 0;
  bool stale_ = false;
  Job<SummaryRequest> reader_;
};

inline constexpr Units kGameRowHeight = 80;

}  // namespace crokinole
