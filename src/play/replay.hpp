#pragma once

#include <utility>

#include "game/game.hpp"
#include "src/scene/easing.hpp"
#include "src/scene/rect.hpp"
#include "src/scene/shot_film.hpp"
#include "src/scene/sounds.hpp"

namespace crokinole {

/// Plays back the turns of a game, along any of its lines. It changes nothing in the game.
class Replay {
 public:
  /// How much is played, and covered by the scrubber.
  enum class Span : std::uint8_t { shot, round, game };

  /// From the turn at the game's cursor, or its first. It must have one.
  explicit Replay(const Game& game);

  /// `speed` times real time.
  Sounds update(Seconds elapsed, double speed);
  [[nodiscard]] BoardScene scene(bool trails, const PerSide<Vec2>& homes, bool calm) const;

  /// Plays a turn, and follows its line.
  void show(NodeId turn);
  /// To the turn before or after.
  void step(int way);
  void toggle_playing();
  void set_span(Span span);

  /// Each turn has an equal part of the scrubber, from its index to the next.
  [[nodiscard]] Range scrubber() const;
  [[nodiscard]] double place() const {
    return static_cast<double>(index_) + progress(time_, 0, film_->length());
  }
  void scrub_to(double place);

  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] Span span() const { return span_; }
  [[nodiscard]] const GameTree& tree() const { return tree_; }
  [[nodiscard]] const std::vector<NodeId>& line() const { return line_; }
  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] NodeId node() const { return line_[index_]; }
  [[nodiscard]] const Match& before() const { return tree_.before(node()); }

 private:
  void seek(std::size_t index);
  /// The first and last places in the line that the span covers.
  [[nodiscard]] std::pair<std::size_t, std::size_t> range() const;

  GameTree tree_;
  std::vector<NodeId> line_;
  std::size_t index_ = 0;
  std::unique_ptr<ShotFilm> film_;
  Seconds time_ = 0;
  bool playing_ = true;
  Span span_ = Span::shot;
};

}  // namespace crokinole
