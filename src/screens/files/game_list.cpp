#include "src/screens/files/game_list.hpp"

#include "game/record.hpp"
#include "src/coach/words/date_words.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

void draw_three_dots(const Ui& ui, Rect rect) {
  if (!rect.meets(ui.canvas.visible())) return;
  for (const Units down : {-7.0, 0.0, 7.0}) ui.canvas.dot(rect.centre() + Vec2(0, down), 2, kText);
}

void place_game_row(const Ui& ui, Flow& flow, std::span<const Control> own) {
  Rect row = flow.next(80);
  const Rect more = own.size() > 1 ? row.cut_right(kLeastTarget, 4) : Rect{};
  ui.draw(row, own[0]);
  if (own.size() > 1) ui.draw(more, own[1]);
}

}  // namespace

bool GameList::update() {
  std::optional<std::size_t> wanted = std::exchange(wanted_, std::nullopt);
  if (std::exchange(stale_, false)) {
    reader_.cancel();
    summaries_.clear();
    games_ = list_(storage_);
    make_rows();
    return true;
  }
  const std::size_t known = summaries_.size();
  if (const std::optional<GameOutline> outline = reader_.take())
    summaries_[reading_] = summary_of(*outline);
  if (!reader_.busy() && wanted && !summaries_.contains(*wanted) &&
      storage_.load(games_[*wanted].file)) {
    reading_ = *wanted;
    try {
      reader_.start({storage_.read(games_[reading_].file, kMaxRecordBytes)});
    } catch (const InputError&) {
      summaries_[reading_] = {};
    }
  }
  if (summaries_.size() != known) make_rows();
  return wanted.has_value();
}

std::optional<GameSummary> GameList::summary(std::size_t index) const {
  const auto found = summaries_.find(index);
  if (found == summaries_.end()) return std::nullopt;
  if (!found->second.state.empty()) return found->second;
  return GameSummary{printable(games_[index].file.file),
                     tr("Cannot be opened: choose it to see why")};
}

void GameList::make_rows() {
  rows_ = std::make_shared<Form>();
  for (std::size_t index = 0; index < games_.size(); ++index) {
    const std::string& file = games_[index].file.file;
    const std::optional<GameSummary> known = summary(index);
    Controls row{
        button(verbatim(file), [this, index] { choose_(games_[index]); })
            .with_value(known ? known->players + " · " + known->state + " · " + known->score : "")
            .with_face(
                [this, index](const Ui& ui, Rect rect) { draw_row(ui.canvas, rect, index); })};
    if (more_)
      row.push_back(button(msg("More for {file}", file), [this, index] {
                      more_(games_[index]);
                    }).with_face(draw_three_dots));
    rows_->add(std::move(row), place_game_row);
  }
}

void GameList::draw_row(const Canvas& canvas, Rect row, std::size_t index) {
  if (!row.meets(canvas.visible())) return;
  if (!summaries_.contains(index)) wanted_ = wanted_.value_or(index);
  const ShelvedGame& game = games_[index];
  const GameSummary words = summary(index).value_or(GameSummary{});
  row = row.inset(14, 8);
  Rect top = row.cut_top(24);
  canvas.text(top.cut_right(canvas.text_width(words.score, Type::strong), kGap), words.score,
              Type::strong);
  canvas.name(top, game.name.empty() ? words.players : game.name + ": " + words.players, Type::body,
              game.name.empty() ? kText : kAccent);
  canvas.name(row.cut_top(20), words.state, Type::small, kQuiet);
  canvas.text(row,
              game.saved
                  ? date_words(local_time(*game.saved).day()) + time_text(*game.saved, ", %H:%M")
                  : tr("Its date is in the future"),
              Type::small, kQuiet);
}

}  // namespace crokinole
