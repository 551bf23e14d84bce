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
      : storage_(services.storage),
        list_(list),
        games_(list(services.storage)),
        reader_(services.jobs) {}

  /// The games are listed again at the next update.
  void refresh() { stale_ = true; }
  /// Returns whether any row in view is still to be filled in.
  bool update();

  [[nodiscard]] const std::vector<ShelvedGame>& games() const { return games_; }
  /// A button for one of them.
  Control row(std::size_t index, Callback choose);

 private:
  /// Nothing until it has been read.
  [[nodiscard]] std::optional<GameSummary> summary(std::size_t index) const;
  void draw_row(const Canvas& canvas, Rect row, std::size_t index);

  Storage& storage_;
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
