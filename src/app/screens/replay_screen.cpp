#include <fmt/core.h>

#include "game/text.hpp"
#include "src/app/screens.hpp"
#include "src/app/table/play.hpp"
#include "src/app/table/projector.hpp"
#include "src/ui/layout.hpp"
#include "src/ui/tree_view.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

enum class Span : std::uint8_t { shot, round, game };

/// A still moment before each shot, so that the eye can find the shooter.
constexpr Seconds kLeadIn = 0.5;
constexpr std::array<double, 4> kSpeeds{0.1, 0.3, 1, 2};

class ReplayScreen final : public Screen {
 public:
  explicit ReplayScreen(Play& play)
      : Screen("replay", Kind::page), play_(play), tree_(play.game().tree) {
    show(play.game().cursor == kRoot ? tree_.next(kRoot).value_or(kRoot) : play.game().cursor);
  }

  void frame(Context& context) override {
    TableLayout layout = lay_out(context.canvas, 380, 0);
    const BoardView view = BoardView::inside(layout.board, play_.view.turn);
    context.painter.backdrop(view);
    if (playing_) advance(context, view);
    if (trails_)
      BoardMarks{context.canvas, context.painter, view}.trails(film_->trace(), time_,
                                                               sides_in_shot(before().position));
    const Vec2 home = view.to_canvas(view.unseen({-1.2 * kBoardRadius, 0}));
    draw_film(context, view, *film_, time_, {home, home, home, home});

    Rect& area = layout.left;
    const std::string name =
        printable(play_.game().setup.players[before().position.player()].name, 20);
    draw_heading(context.canvas, area, "Replay",
                 fmt::format("{} · shot {} of {} · {}",
                             round_name(before().standing.round, before().standing.stage),
                             index_ + 1, line_.size(), name));
    draw_transport(context, area);
    draw_variations(context, area);
    draw_exits(context, area);
    context.canvas.text(layout.hints, ruling_words(before().position, film_->ruling()), Type::small,
                        kQuiet, Align::centre);
  }

 private:
  [[nodiscard]] NodeId node() const { return line_[index_]; }
  [[nodiscard]] const Match& before() const { return tree_.before(node()); }

  void show(NodeId turn) {
    tree_.prefer(turn);
    line_ = tree_.line_to(tree_.end_of_line(turn));
    seek(static_cast<std::size_t>(std::ranges::find(line_, turn) - line_.begin()));
    playing_ = true;
  }

  void seek(std::size_t index) {
    index_ = index;
    film_ =
        std::make_unique<ShotFilm>(tree_, node(), trace_of(before().position, tree_.turn(node())));
    time_ = -kLeadIn;
  }

  /// The first and last places in the line that the scrubber covers.
  [[nodiscard]] std::pair<std::size_t, std::size_t> range() const {
    if (span_ == Span::game) return {0, line_.size() - 1};
    std::pair range(index_, index_);
    const auto same_round = [&](std::size_t i) {
      return span_ == Span::round &&
             tree_.before(line_[i]).standing.round == before().standing.round;
    };
    while (range.first > 0 && same_round(range.first - 1)) --range.first;
    while (range.second + 1 < line_.size() && same_round(range.second + 1)) ++range.second;
    return range;
  }

  void advance(Context& context, const BoardView& view) {
    const Seconds from = time_;
    time_ = std::min(film_->length(), time_ + context.elapsed * kSpeeds[speed_]);
    sound_film(context, view, *film_, from, time_, kSpeeds[speed_]);
    context.moving = true;
    if (time_ < film_->length()) return;
    playing_ = index_ < range().second;
    if (playing_) seek(index_ + 1);
  }

  void draw_transport(Context& context, Rect& area) {
    Widgets& widgets = context.widgets;
    const auto [first, last] = range();
    const Rect row = next_row(area);
    if (widgets.button(row.column(0, 3), "Previous"))
      show(line_[index_ - std::min<std::size_t>(index_, 1)]);
    if (widgets.button(row.column(1, 3), playing_ ? "Pause" : "Play", Look::primary)) {
      playing_ = !playing_;
      if (playing_ && index_ == last && time_ >= film_->length()) seek(first);
    }
    if (widgets.button(row.column(2, 3), "Next"))
      show(line_[std::min(index_ + 1, line_.size() - 1)]);

    // Each shot has an equal part of the scrubber.
    double place = static_cast<double>(index_) + progress(time_, 0, film_->length());
    const Range whole{static_cast<double>(first), static_cast<double>(last + 1)};
    if (widgets.slider(next_row(area), "Scrubber", place, whole, (whole.high - whole.low) / 50)) {
      if (const std::size_t wanted = std::min(static_cast<std::size_t>(place), last);
          wanted != index_)
        seek(wanted);
      time_ = (place - static_cast<double>(index_)) * film_->length();
      playing_ = false;
    }
    if (widgets.choose(next_row(area), "Show", span_,
                       std::array<std::string_view, 3>{"This shot", "This round", "The game"}))
      playing_ = false;
    widgets.choose(next_row(area), "Speed", speed_,
                   std::array<std::string_view, 4>{"A tenth", "Slow", "Real time", "Double"});
    widgets.toggle(next_row(area), "Trails", trails_);
  }

  void draw_variations(Context& context, Rect& area) {
    Rect inside = draw_card(context.canvas, area.cut_top(std::min(190.0, area.h - 164), kGap));
    draw_caption(context.canvas, inside.cut_top(18, 4), "Variations");
    if (const std::optional<NodeId> clicked =
            draw_tree_view(context, context.input, inside, tree_, line_, index_))
      show(*clicked);
  }

  void draw_exits(Context& context, Rect area) {
    Widgets& widgets = context.widgets;
    const Rect back = area.cut_bottom(kRowHeight, kGap);
    const Rect row = area.cut_bottom(kRowHeight, kGap);
    const std::vector<NodeId> tries = tree_.children(tree_.parent(node()));
    auto chosen = static_cast<std::size_t>(std::ranges::find(tries, node()) - tries.begin());
    if (widgets.one_of(next_row(area), "Try", chosen, tries.size())) show(tries[chosen]);

    if (widgets.button(row.column(0, 2), "Retry this shot")) {
      play_.retry(node());
      play_.play_on();
      context.pop();
    }
    if (widgets.button(row.column(1, 2), "Play on from here")) {
      play_.go_to(node());
      play_.play_on();
      context.pop();
    }
    if (context.back_button(back, "Back to the game")) context.pop();
  }

  Play& play_;
  /// A copy, so that looking at other lines changes nothing in the game.
  GameTree tree_;
  std::vector<NodeId> line_;
  std::size_t index_ = 0;
  std::unique_ptr<ShotFilm> film_;
  Seconds time_ = 0;
  bool playing_ = true;
  bool trails_ = true;
  Span span_ = Span::shot;
  std::size_t speed_ = 2;
};

}  // namespace

ScreenPtr replay_screen(Play& play) {
  return std::make_unique<ReplayScreen>(play);
}

}  // namespace crokinole
