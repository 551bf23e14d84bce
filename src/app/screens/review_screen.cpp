#include <fmt/core.h>

#include <numeric>
#include <set>

#include "game/text.hpp"
#include "src/app/exercise.hpp"
#include "src/app/screens.hpp"
#include "src/coach/advisor.hpp"
#include "src/coach/review.hpp"
#include "src/platform/worker.hpp"
#include "src/ui/layout.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

/// A choice that costs less than this is as good as the best, within the noise of the trials.
constexpr double kSlight = 0.02;

/// Of the rounded chances, so that it agrees with the figures beside it.
std::string change_words(Probability from, Probability to) {
  return fmt::format("{:+}", std::lrint(100 * to) - std::lrint(100 * from));
}

class ReviewScreen final : public Screen {
 public:
  explicit ReviewScreen(const Game& game)
      : Screen("review", Kind::page),
        game_(std::make_shared<Game>(game)),
        shots_(shots_to_review(game)) {}

  void frame(Context& context) override {
    work();
    context.moving = worker_.busy();
    TableLayout layout = lay_out(context.canvas, 420, 0);
    const BoardView view = BoardView::inside(layout.board);
    context.painter.backdrop(view);
    draw_board(context, view);
    context.canvas.text(
        layout.hints,
        revealed() ? "The best shot, as it would go with no error" : "The shot as it was played",
        Type::small, kQuiet, Align::centre);

    Rect& area = layout.left;
    draw_heading(context.canvas, area, "Review",
                 worker_.busy()
                     ? fmt::format("Judging shot {} of {}…", review_.size() + 1, shots_.size())
                     : "Each shot is judged by the chance of winning its round");
    const Rect back = area.cut_bottom(kRowHeight, kGap);
    if (!review_.empty()) {
      draw_chances(context, area.cut_top(std::clamp(area.h - 460, 96.0, 190.0), kGap));
      draw_shot(context, area);
      if (!worker_.busy()) draw_worst(context, area);
    }
    if (context.back_button(back)) context.pop();
  }

 private:
  struct Judged {
    ShotReview review;
    std::string reason;
  };

  /// A few shots at a time, so that the graph grows as the player watches.
  void work() {
    constexpr std::size_t kBatch = 4;
    if (auto batch = worker_.take()) {
      review_.insert(review_.end(), batch->begin(), batch->end());
      if (review_.size() == shots_.size() && !worst().empty()) chosen_ = worst().front();
    }
    if (worker_.busy() || review_.size() == shots_.size()) return;
    const std::span next =
        std::span(shots_).subspan(review_.size(), std::min(kBatch, shots_.size() - review_.size()));
    worker_.start(
        [game = game_, nodes = std::vector(next.begin(), next.end())](const std::stop_token& stop) {
          std::vector<Judged> batch;
          for (const NodeId node : nodes) {
            const ShotReview review = review_shot(*game, node, stop);
            batch.push_back({review, explain(situation_of_turn(*game, node), review.best, node)});
          }
          return batch;
        });
  }

  [[nodiscard]] const Match& before(std::size_t shot) const {
    return game_->tree.before(shots_[shot]);
  }
  [[nodiscard]] std::string shooter(std::size_t shot) const {
    return printable(game_->setup.players[before(shot).position.player()].name, 14);
  }
  [[nodiscard]] bool revealed() const { return revealed_.contains(chosen_); }

  /// The people's costliest choices, or everyone's if only bots played.
  [[nodiscard]] std::vector<std::size_t> worst() const {
    const auto by_person = [&](std::size_t shot) {
      return game_->setup.players[before(shot).position.player()].is_person();
    };
    std::vector<std::size_t> shots(review_.size());
    std::iota(shots.begin(), shots.end(), 0);
    const bool people = std::ranges::any_of(shots, by_person);
    std::erase_if(shots, [&](std::size_t shot) {
      return (people && !by_person(shot)) || review_[shot].review.choice_loss() < kSlight;
    });
    std::ranges::stable_sort(shots, std::greater(),
                             [&](std::size_t shot) { return review_[shot].review.choice_loss(); });
    shots.resize(std::min<std::size_t>(shots.size(), 3));
    return shots;
  }

  void draw_board(Context& context, const BoardView& view) const {
    if (review_.empty()) return context.painter.pieces(view, {});
    const Position& position = before(chosen_).position;
    const Turn& turn = game_->tree.turn(shots_[chosen_]);
    const Shot& shot = revealed() ? review_[chosen_].review.best.shot : turn.executed;
    BoardMarks{context.canvas, context.painter, view}.result(position, shot, turn.material);
    DiscSprites discs = sprites_of(position.discs);
    discs.push_back({shot.start, position.side()});
    context.painter.pieces(view, discs);
  }

  void draw_chances(Context& context, Rect rect) {
    const Canvas& canvas = context.canvas;
    const GameSetup& setup = game_->setup;
    Rect graph = draw_card(canvas, rect);
    const Side own = lineup_of(setup.format.mode).side[only_person(setup).value_or(0)];
    const Rect head = graph.cut_top(18, kGap);
    draw_caption(canvas, head, fmt::format("Chance that {} wins the game", kColourNames[own]));
    canvas.text(head, percent(review_[chosen_].review.game_chances[own]), Type::body, kAccent,
                Align::right);

    const double steps = std::max(1.0, static_cast<double>(shots_.size()) - 1);
    const auto across = [&](std::size_t shot) { return static_cast<double>(shot) / steps; };
    canvas.dashes(graph.at(0, 0.5), graph.at(1, 0.5), kOutline, 1);
    std::vector<double> chances;
    for (std::size_t shot = 0; shot < review_.size(); ++shot) {
      chances.push_back(review_[shot].review.game_chances[own]);
      if (shot > 0 && before(shot).standing.round != before(shot - 1).standing.round)
        canvas.line(graph.at(across(shot), 0), graph.at(across(shot), 1), kOutline);
    }
    canvas.line(graph.at(across(chosen_), 0), graph.at(across(chosen_), 1), kText);
    draw_graph(canvas, {graph.x, graph.y, graph.w * across(review_.size() - 1), graph.h}, chances,
               kAccent);
    if (context.input.has(PointerEvent::Kind::press) && rect.holds(context.input.pointer)) {
      chosen_ = std::min(review_.size() - 1,
                         static_cast<std::size_t>(std::lround(
                             steps * progress(context.input.pointer.x, graph.x, graph.w))));
    }
  }

  void draw_shot(Context& context, Rect& area) {
    context.widgets.one_of(next_row(area), "Shot", chosen_, review_.size());
    const auto& [review, reason] = review_[chosen_];
    const std::string verdict =
        review.choice_loss() < kSlight ? "a good choice" : "a better shot was on";
    const std::string figures = fmt::format(
        "Choice {}: it wins {}, and the best {}.\nExecution {}: as it came off, it left {}.",
        change_words(review.best.value, review.intended_value), percent(review.intended_value),
        percent(review.best.value), change_words(review.intended_value, review.result_value),
        percent(review.result_value));
    Rect note = area.cut_top(120, kGap);
    draw_note(
        context.canvas, note,
        fmt::format("{} · {}",
                    round_name(before(chosen_).standing.round, before(chosen_).standing.stage),
                    kColourNames[before(chosen_).position.side()]),
        revealed() ? reason : fmt::format("{}: {}.\n{}", shooter(chosen_), verdict, figures));

    const Rect row = next_row(area);
    if (context.widgets.button(
            row.column(0, 2), "Try it again",
            enabled_if(!FreeArc(before(chosen_).position).blocked(), Look::primary)))
      context.push(exercise_screen({second_try()}, 0));
    if (context.widgets.button(row.column(1, 2),
                               revealed() ? "Hide the answer" : "Show the answer") &&
        revealed_.erase(chosen_) == 0)
      revealed_.insert(chosen_);
  }

  void draw_worst(Context& context, Rect area) {
    const std::vector<std::size_t> shots = worst();
    draw_caption(context.canvas, area.cut_top(26, 4),
                 shots.empty() ? "No costly choices" : "The costliest choices");
    for (const std::size_t shot : shots) {
      const std::string label = fmt::format(
          "Shot {} · {} · {}", shot + 1, shooter(shot),
          change_words(review_[shot].review.best.value, review_[shot].review.intended_value));
      if (context.widgets.button(area.cut_top(38, 6), label,
                                 shot == chosen_ ? Look::selected : Look::plain))
        chosen_ = shot;
    }
  }

  [[nodiscard]] Exercise second_try() const {
    const Situation situation = situation_of_turn(*game_, shots_[chosen_]);
    const ShotReview& review = review_[chosen_].review;
    const auto judge = [situation, review](const Turn& turn) {
      const Probability value = reviewed_value(situation, turn.intended);
      return Verdict{
          value > review.best.value - kSlight,
          fmt::format("That choice wins the round {} of the time. The one in the game won {}, and "
                      "the best {}.",
                      percent(value), percent(review.intended_value), percent(review.best.value))};
    };
    return {.drill = {"Try it again",
                      "Review",
                      "Find a better shot. Your choice is judged, not your luck.",
                      situation.position,
                      {}},
            .hand = situation.hand(),
            .material = situation.material,
            .judge = judge,
            .answer = review.best.shot};
  }

  std::shared_ptr<const Game> game_;
  std::vector<NodeId> shots_;
  std::vector<Judged> review_;
  std::size_t chosen_ = 0;
  std::set<std::size_t> revealed_;
  Worker<std::vector<Judged>> worker_;
};

}  // namespace

ScreenPtr review_screen(const Game& game) {
  return std::make_unique<ReviewScreen>(game);
}

}  // namespace crokinole
