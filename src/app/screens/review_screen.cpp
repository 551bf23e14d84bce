#include <fmt/format.h>

#include <numeric>
#include <set>

#include "game/text.hpp"
#include "src/app/screens.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/scene/shot_marks.hpp"
#include "src/table/table.hpp"
#include "src/table/table_paints.hpp"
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
  ReviewScreen(const Services& services, const Game& game)
      : Screen("review", Kind::page),
        game_(game),
        shots_(shots_to_review(game)),
        judge_(services.jobs) {}

  /// A few shots at a time, so that the graph grows as the player watches.
  bool update(Context& /*context*/) override {
    constexpr std::size_t kBatch = 4;
    if (auto batch = judge_.take()) {
      review_.insert(review_.end(), batch->begin(), batch->end());
      if (judged() && !worst().empty()) chosen_ = worst().front();
    }
    if (!judge_.busy() && !judged()) {
      ReviewRequest request;
      for (std::size_t shot = review_.size();
           shot < std::min(shots_.size(), review_.size() + kBatch); ++shot)
        request.shots.push_back(shot_to_review(game_, shots_[shot]));
      judge_.start(request);
    }
    return !judged();
  }

  /// From the seat, each shot is seen as its shooter saw it.
  [[nodiscard]] Direction direction(const Context& context) const override {
    if (review_.empty() || context.view == View::top) return {seat_to_face(game_.setup)};
    return {before(chosen_).position.seat()};
  }

  void draw(Context& context) override {
    const BoardPage page(context, {.first = 420, .second = 0, .panel_share = 0.38});
    context.painter.set_paints(paints_at(game_.setup, context.roster));
    draw_board(context, page);
    paint(context, scene());
    const std::string_view on_board =
        revealed() ? "The best shot, as it would go with no error" : "The shot as it was played";
    page.footnote(on_board);
    page.heading("Review",
                 judged()
                     ? (page.wide() ? "Each shot is judged by the chance of winning its round"
                                    : "By each round's chances")
                     : fmt::format("Judging shot {} of {}…", review_.size() + 1, shots_.size()));
    const Flow::Filler graph = [&](Flow& flow) {
      draw_chances(context, flow.next(std::clamp(flow.room() - 440, 110.0, 190.0)));
    };
    const auto all = [&](Flow& flow) {
      if (review_.empty()) return;
      if (page.wide()) graph(flow);
      draw_shot(context, flow);
      if (!page.wide()) graph(flow);
      if (judged()) draw_worst(context, flow);
    };
    page.panels({}, all, {view_button(context), context.back()});
  }

 private:
  [[nodiscard]] bool judged() const { return review_.size() == shots_.size(); }

  [[nodiscard]] const Match& before(std::size_t shot) const {
    return game_.tree.before(shots_[shot]);
  }
  [[nodiscard]] std::string shooter(std::size_t shot) const {
    return printable(game_.setup.players[before(shot).position.player()].name, 14);
  }
  [[nodiscard]] bool revealed() const { return revealed_.contains(chosen_); }

  /// The people's costliest choices, or everyone's if only bots played.
  [[nodiscard]] std::vector<std::size_t> worst() const {
    const auto by_person = [&](std::size_t shot) {
      return game_.setup.players[before(shot).position.player()].is_person();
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

  [[nodiscard]] BoardScene scene() const {
    if (review_.empty()) return {};
    const Position& position = before(chosen_).position;
    const Turn& turn = game_.tree.turn(shots_[chosen_]);
    const Shot& shot = revealed() ? review_[chosen_].review.best.shot : turn.executed;
    BoardScene scene{.discs = sprites_of(position.discs)};
    scene.discs.push_back({shot.start, position.side()});
    mark_result(scene.under_discs, position, shot, turn.material);
    return scene;
  }

  void draw_chances(Context& context, Rect rect) {
    const Canvas& canvas = context.canvas;
    const GameSetup& setup = game_.setup;
    Rect graph = draw_card(canvas, rect);
    const Side own = lineup_of(setup.format.mode).side[only_person(setup).value_or(0)];
    Rect head = graph.cut_top(30, 2);
    canvas.name(head.cut_left(head.w - 50), "Chance of the game: " + side_name(setup, own),
                Type::small, kQuiet);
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
    if (context.widgets.spot(rect, "Graph")) {
      chosen_ = std::min(review_.size() - 1,
                         static_cast<std::size_t>(std::lround(
                             steps * progress(context.input.pointer.x, graph.x, graph.w))));
    }
  }

  void draw_shot(Context& context, Flow& flow) {
    context.widgets.one_of(flow.next(), "Shot", chosen_, review_.size());
    const auto& [review, reason] = review_[chosen_];
    const std::string verdict =
        review.choice_loss() < kSlight ? "a good choice" : "a better shot was on";
    const std::string figures = fmt::format(
        "Choice {}: it wins {}, and the best {}.\nExecution {}: as it came off, it left {}.",
        change_words(review.best.value, review.intended_value), percent(review.intended_value),
        percent(review.best.value), change_words(review.intended_value, review.result_value),
        percent(review.result_value));
    const Rect row = flow.next();
    const bool flicked = game_.tree.turn(shots_[chosen_]).technique.release == Release::flick;
    const std::string whole = fmt::format(
        "A flick cannot be split into choice and execution. As it left, it wins {}, and the best "
        "{}.",
        percent(review.intended_value), percent(review.best.value));
    flow.note(round_name(before(chosen_).standing.round, before(chosen_).standing.stage),
              revealed()
                  ? reason
                  : (flicked ? whole : fmt::format("{}.\n{}", capitalised(verdict), figures)),
              kQuiet, shooter(chosen_));

    if (context.widgets.button(
            row.column(0, 2), "Try it again",
            enabled_if(!FreeArc(before(chosen_).position).full(), Look::primary)))
      context.push(exercise_screen(context, {second_try()}));
    if (context.widgets.button(row.column(1, 2),
                               revealed() ? "Hide the answer" : "Show the answer") &&
        revealed_.erase(chosen_) == 0)
      revealed_.insert(chosen_);
  }

  void draw_worst(Context& context, Flow& flow) {
    const std::vector<std::size_t> shots = worst();
    flow.caption(shots.empty() ? "No costly choices" : "The costliest choices");
    for (const std::size_t shot : shots) {
      const std::string label = fmt::format(
          "Shot {} · {} · {}", shot + 1, shooter(shot),
          change_words(review_[shot].review.best.value, review_[shot].review.intended_value));
      if (context.widgets.button(flow.next(kRowHeight, 6), label, selected_if(shot == chosen_)))
        chosen_ = shot;
    }
  }

  [[nodiscard]] Exercise second_try() const {
    const Situation situation = situation_of_turn(game_, shots_[chosen_]);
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

  Game game_;
  std::vector<NodeId> shots_;
  std::vector<ExplainedReview> review_;
  std::size_t chosen_ = 0;
  std::set<std::size_t> revealed_;
  Job<ReviewRequest> judge_;
};

}  // namespace

ScreenPtr review_screen(const Services& services, const Game& game) {
  return std::make_unique<ReviewScreen>(services, game);
}

}  // namespace crokinole
