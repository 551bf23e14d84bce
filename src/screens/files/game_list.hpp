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
  using Chooser = Setter<const ShelvedGame&>;

  /// With `more`, each row ends in a second button.
  GameList(const Services& services, Lister list, Chooser choose, Chooser more = {})
      : storage_(services.storage),
        list_(list),
        choose_(std::move(choose)),
        more_(std::move(more)),
        games_(list(services.storage)),
        reader_(services.jobs) {
    make_rows();
  }

  /// The games are listed again at the next update.
  void refresh() { stale_ = true; }
  /// Returns whether any row in view is still to be filled in.
  bool update();

  [[nodiscard]] const std::vector<ShelvedGame>& games() const { return games_; }
  /// For a dialog. They are made again only when their words change.
  [[nodiscard]] const std::shared_ptr<Form>& rows() const { return rows_; }

 private:
  /// Nothing until it has been read.
  [[nodiscard]] std::optional<GameSummary> summary(std::size_t index) const;
  void make_rows();
  void draw_row(const Canvas& canvas, Rect row, std::size_t index);

  Storage& storage_;
  Lister list_;
  Chooser choose_;
  Chooser more_;
  std::vector<ShelvedGame> games_;
  std::map<std::size_t, GameSummary> summaries_;
  std::shared_ptr<Form> rows_;
  /// The first game in view that has no summary.
  std::optional<std::size_t> wanted_;
  std::size_t reading_ = 0;
  bool stale_ = false;
  Job<SummaryRequest> reader_;
};

}  // namespace crokinole
