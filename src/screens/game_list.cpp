#include "src/screens/game_list.hpp"

#include "game/record.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

bool GameList::update(Storage& storage) {
  std::optional<std::size_t> wanted = std::exchange(wanted_, std::nullopt);
  if (std::exchange(stale_, false)) {
    reader_.cancel();
    summaries_.clear();
    games_ = list_(storage);
    return true;
  }
  if (std::optional<GameSummary> summary = reader_.take())
    summaries_[reading_] = std::move(*summary);
  if (!reader_.busy() && wanted && !summaries_.contains(*wanted) &&
      storage.load(games_[*wanted].file)) {
    reading_ = *wanted;
    try {
      reader_.start({storage.read(games_[reading_].file, kMaxRecordBytes)});
    } catch (const InputError&) {
      summaries_[reading_] = {};
    }
  }
  return wanted.has_value();
}

bool GameList::draw_row(const Ui& ui, Rect row, std::size_t index) {
  const Canvas& canvas = ui.canvas;
  const ShelvedGame& game = games_[index];
  const bool chosen = ui.widgets.tile(row, game.file.file);
  if (!row.meets(canvas.visible())) return chosen;

  const auto found = summaries_.find(index);
  if (found == summaries_.end()) wanted_ = wanted_.value_or(index);
  GameSummary summary = found == summaries_.end() ? GameSummary{} : found->second;
  if (found != summaries_.end() && summary.state.empty())
    summary = {printable(game.file.file), "Cannot be opened: choose it to see why"};

  row = row.inset(14, 8);
  Rect top = row.cut_top(24);
  canvas.text(top.cut_right(canvas.text_width(summary.score, Type::strong), kGap), summary.score,
              Type::strong);
  canvas.name(top, game.name.empty() ? summary.players : game.name + ": " + summary.players,
              Type::body, game.name.empty() ? kText : kAccent);
  canvas.name(row.cut_top(20), summary.state, Type::small, kQuiet);
  canvas.text(row,
              game.saved ? time_text(*game.saved, "%Y-%m-%d %H:%M") : "Its date is in the future",
              Type::small, kQuiet);
  return chosen;
}

}  // namespace crokinole
