#include <fmt/format.h>

#include <numeric>

#include "src/coach/words/game_words.hpp"
#include "src/play/game_presenter.hpp"
#include "src/play/side_paints.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/scene/shot_marks.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/figures.hpp"
#include "src/ui/player_cards.hpp"
#include "src/ui/review_graph.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

class ReviewScreen final : public Screen {
 public:
  ReviewScreen(const Services& services, const Game& game, Player viewer)
      : Screen("review", Kind::page),
        game_(game),
        shots_(shots_to_review(game)),
        own_(lineup_of(game.setup.format.mode).side[viewer]),
        own_seat_(lineup_of(game.setup.format.mode).seat[viewer]),
        judge_(services.jobs) {}

  /// A few shots at a time, so that the graph grows as the player watches.
  bool update(Context& context) override {
    constexpr std::size_t kBatch = 4;
    if (const auto batch = judge_.take()) {
      for (const auto& [review, best] : *batch) {
        review_.push_back(review);
        best_.push_back(best);
      }
      if (judged() && chosen_ == 0 && !worst().empty()) chosen_ = worst().front();
    }
    if (!judge_.busy() && !judged()) {
      ReviewRequest request;
      for (std::size_t shot = review_.size();
           shot < std::min(shots_.size(), review_.size() + kBatch); ++shot)
        request.shots.push_back(shot_to_review(game_, shots_[shot]));
      judge_.start(request);
    }
    if (context.input.pressed(Action::back) && chosen_ > 0) --chosen_;
    if (context.input.pressed(Action::forward) && chosen_ + 1 < review_.size()) ++chosen_;
    return !judged();
  }

  /// From the seat, each shot is seen as its shooter saw it.
  [[nodiscard]] CameraWish camera_wish(const Context& context) const override {
    if (review_.empty() || context.view == View::top) return {own_seat_};
    return {before(chosen_).position.seat()};
  }

  void draw(Context& context) override {
    const GameSetup& setup = game_.setup;
    const BoardPage page(
        context, {.first = 236, .second = 372, .cards = setup.format.sides(), .panel_share = 0.3});
    context.painter.set_paints(paints_at(setup, context.roster));
    draw_board(context, page);
    paint(context, scene());
    page.footnote("The best shot is shown as it most often goes");
    const Match& match = review_.empty() ? game_.match() : before(chosen_);
    page.heading(
        judged() ? "Review" : fmt::format("Judging {} of {}…", review_.size() + 1, shots_.size()),
        round_heading(setup.format, match.standing));
    draw_player_cards(context, page.cards(),
                      {setup, match, own_,
                       review_.empty() ? std::nullopt : std::optional(match.position.player())});
    const auto all = [&](Flow& flow) {
      if (review_.empty()) return;
      if (page.wide()) draw_chances(context, flow);
      draw_picture_key(context, flow, before(chosen_).position.side());
      draw_shot(context, flow);
      if (!page.wide()) draw_chances(context, flow);
      if (!judged()) return;
      draw_accuracy(context, flow);
      draw_worst(context, flow);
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
  /// The people's costliest choices, or everyone's if only bots played.
  [[nodiscard]] std::vector<std::size_t> worst() const {
    const auto by_person = [&](std::size_t shot) {
      return game_.setup.players[before(shot).position.player()].is_person();
    };
    std::vector<std::size_t> shots(review_.size());
    std::iota(shots.begin(), shots.end(), 0);
    const bool people = std::ranges::any_of(shots, by_person);
    std::erase_if(shots, [&](std::size_t shot) {
      return (people && !by_person(shot)) || review_[shot].choice_cost() < kSlightLoss;
    });
    std::ranges::stable_sort(shots, std::greater(),
                             [&](std::size_t shot) { return review_[shot].choice_cost(); });
    shots.resize(std::min<std::size_t>(shots.size(), 3));
    return shots;
  }

  const BoardScene& scene() {
    if (review_.empty() || std::exchange(pictured_, chosen_) == chosen_) return scene_;
    const Position& position = before(chosen_).position;
    const Turn& turn = game_.tree.turn(shots_[chosen_]);
    scene_ = {.discs = sprites_of(position.discs)};
    scene_.discs.push_back({turn.executed.start, position.side()});
    mark_result(scene_.under_discs, position, turn.executed, turn.material);
    mark_other_shot(scene_.under_discs, position, best_[chosen_].likely.typical, turn.material,
                    kBestInk);
    return scene_;
  }

  void draw_chances(Context& context, Flow& flow) {
    chosen_ = draw_review_graph(context, flow.next(176),
                                {game_.tree, review_, shots_.size(), chosen_, own_,
                                 chance_title(game_.setup, own_)},
                                context.input.pointer)
                  .value_or(chosen_);
  }

  void draw_shot(Context& context, Flow& flow) {
    context.widgets.one_of(flow.next(), "Shot", chosen_, review_.size());
    const ShotReview& review = review_[chosen_];
    const Suggestion& best = best_[chosen_];
    flow.note(grade_title(review), review_words(game_, review), colour_of(grade_of(review)),
              shooter(chosen_));
    const bool own = before(chosen_).position.side() == own_;
    flow.note("Best: " + best.title(own ? "your" : "their"), best.words(), kGood);
    if (context.widgets.button(
            flow.next(), "Try it again",
            enabled_if(!FreeArc(before(chosen_).position).full(), Look::primary)))
      context.push(exercise_screen(context, {second_try(game_, {review, best}, context.person())}));
  }

  void draw_accuracy(Context& context, Flow& flow) const {
    const Lineup& lineup = lineup_of(game_.setup.format.mode);
    Figures figures{"Accuracy", {"Choice", "Execution"}};
    for (Player player = 0; player < lineup.players; ++player) {
      const Accuracy accuracy = accuracy_of(game_, review_, player);
      if (accuracy.shots > 0)
        figures.rows.push_back({lineup.side[player],
                                printable(game_.setup.players[player].name),
                                {{percent(accuracy.choice)},
                                 {accuracy.execution ? percent(*accuracy.execution) : "–"}}});
    }
    draw_figures(context, flow, figures);
  }

  void draw_worst(Context& context, Flow& flow) {
    const std::vector<std::size_t> shots = worst();
    flow.caption(shots.empty() ? "No costly choices" : "The costliest choices");
    for (const std::size_t shot : shots) {
      if (context.widgets.button(
              flow.next(kRowHeight, 6),
              fmt::format("Shot {} · {} · {}", shot + 1, shooter(shot), cost_words(review_[shot])),
              selected_if(shot == chosen_)))
        chosen_ = shot;
    }
    const std::optional<Player> person = only_person(game_.setup);
    const Profile* own =
        person ? context.roster.find(game_.setup.players[*person].profile) : nullptr;
    if (context.widgets.button(flow.next(), "Habits across your games"))
      context.push(habits_screen(context, own != nullptr ? own->id : context.roster.current().id));
  }

  Game game_;
  std::vector<NodeId> shots_;
  Side own_;
  Seat own_seat_;
  /// These two have an entry for each shot that is judged so far.
  Review review_;
  Advice best_;
  std::size_t chosen_ = 0;
  BoardScene scene_;
  std::optional<std::size_t> pictured_;
  Job<ReviewRequest> judge_;
};

}  // namespace

ScreenPtr review_screen(const Services& services, const Game& game, Player viewer) {
  return std::make_unique<ReviewScreen>(services, game, viewer);
}

}  // namespace crokinole
