#include "src/play/replay.hpp"

#include "src/scene/shot_marks.hpp"

namespace crokinole {

Replay::Replay(const Game& game) : tree_(game.tree) {
  show(game.cursor == kRoot ? tree_.next(kRoot).value_or(kRoot) : game.cursor);
}

void Replay::show(NodeId turn) {
  tree_.prefer(turn);
  line_ = tree_.line_to(tree_.end_of_line(turn));
  seek(static_cast<std::size_t>(std::ranges::find(line_, turn) - line_.begin()));
  playing_ = true;
}

void Replay::step(int way) {
  show(line_[way < 0 ? index_ - std::min<std::size_t>(index_, 1)
                     : std::min(index_ + 1, line_.size() - 1)]);
}

void Replay::seek(std::size_t index) {
  // A still moment before each shot, so that the eye can find the shooter.
  constexpr Seconds kLeadIn = 0.5;
  index_ = index;
  film_ =
      std::make_unique<ShotFilm>(tree_, node(), trace_of(before().position, tree_.turn(node())));
  time_ = -kLeadIn;
}

std::pair<std::size_t, std::size_t> Replay::range() const {
  if (span_ == Span::game) return {0, line_.size() - 1};
  std::pair range(index_, index_);
  const auto same_round = [&](std::size_t i) {
    return span_ == Span::round && tree_.before(line_[i]).standing.round == before().standing.round;
  };
  while (range.first > 0 && same_round(range.first - 1)) --range.first;
  while (range.second + 1 < line_.size() && same_round(range.second + 1)) ++range.second;
  return range;
}

Range Replay::scrubber() const {
  return {static_cast<double>(range().first), static_cast<double>(range().second + 1)};
}

void Replay::scrub_to(double place) {
  if (const std::size_t wanted = std::min(static_cast<std::size_t>(place), range().second);
      wanted != index_)
    seek(wanted);
  time_ = (place - static_cast<double>(index_)) * film_->length();
  playing_ = false;
}

void Replay::toggle_playing() {
  playing_ = !playing_;
  if (playing_ && index_ == range().second && time_ >= film_->length()) seek(range().first);
}

void Replay::set_span(Span span) {
  span_ = span;
  playing_ = false;
}

Sounds Replay::update(Seconds elapsed, double speed) {
  Sounds sounds;
  if (!playing_) return sounds;
  const Seconds from = std::exchange(time_, std::min(film_->length(), time_ + elapsed * speed));
  film_->sound(from, time_, speed, sounds);
  if (time_ < film_->length()) return sounds;
  playing_ = index_ < range().second;
  if (playing_) seek(index_ + 1);
  return sounds;
}

BoardScene Replay::scene(bool trails, const PerSide<Vec2>& homes, bool calm) const {
  BoardScene scene;
  if (trails) mark_trails(scene.under_discs, before().position, film_->trace(), time_);
  film_->describe(time_, homes, calm, scene);
  return scene;
}

}  // namespace crokinole
