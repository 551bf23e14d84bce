#include <numeric>

#include "rules/placement.hpp"
#include "src/coach/accuracy.hpp"
#include "src/coach/coach_requests.hpp"
#include "src/coach/review_account.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/play/side_paints.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/scene/shot_marks.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/figures.hpp"
#include "src/ui/cards/review_graph.hpp"

namespace crokinole {

namespace {

class ReviewScreen final : public Screen {
 public:
  ReviewScreen(const Services& services, const Game& game, Player viewer)
      : Screen(services, "review", Kind::page),
        settings_(services.settings),
        roster_(services.roster),
        game_(game),
        shots_(shots_to_review(game)),
        own_(lineup_of(game.setup.format.mode).side[viewer]),
        own_seat_(lineup_of(game.setup.format.mode).seat[viewer]),
        judge_(services.jobs) {}

  /// A few shots at a time, so that the graph grows as the player watches.
  bool update(const Input& input, Seconds /*elapsed*/) override {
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
    if (input.pressed(Action::back) && chosen_ > 0) --chosen_;
    if (input.pressed(Action::forward) && chosen_ + 1 < review_.size()) ++chosen_;
    return !judged();
  }

  /// From the seat, each shot is seen as its shooter saw it.
  [[nodiscard]] CameraWish camera_wish(View view) const override {
    if (review_.empty() || view == View::top) return {own_seat_};
    return {before(chosen_).position.seat()};
  }

  Page page(const Viewport& viewport) override {
    const GameSetup& setup = game_.setup;
    const Match& match = review_.empty() ? game_.match() : before(chosen_);
    BoardPage page{
        {viewport,
         {.first = 236, .second = 372, .cards = setup.format.sides(), .panel_share = 0.3}},
        [this](const PerSide<Vec2>& /*homes*/) { return scene(); },
        judged() ? tr("Review")
                 : tr("Judging {place} of {all}…", review_.size() + 1, shots_.size()),
        round_heading(setup.format, match.standing)};
    page.footnote = tr("The best shot is shown as it most often goes");
    page.cards.emplace(
        CardsReading{setup, match, own_,
                     review_.empty() ? std::nullopt : std::optional(match.position.player())});
    if (!review_.empty()) fill(page.second, page.layout.wide());
    page.buttons = {view_button(settings_, viewport.view), go.back()};
    return {std::move(page), paints_at(setup, roster_)};
  }

 private:
  [[nodiscard]] bool judged() const { return review_.size() == shots_.size(); }
  [[nodiscard]] const Match& before(std::size_t shot) const {
    return game_.tree.before(shots_[shot]);
  }
  [[nodiscard]] std::string shooter(std::size_t shot) const {
    return tr(name_of(game_.setup.players[before(shot).position.player()], 14));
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

  void fill(Form& form, bool wide) {
    const GraphReading chances{game_.tree, review_, shots_.size(),
                               chosen_,    own_,    chance_title(game_.setup, own_)};
    if (wide) add_review_graph(form, chances, sets(chosen_));
    form.picture([side = before(chosen_).position.side()](const Ui& ui, Flow& flow) {
      draw_picture_key(ui, flow, side);
    });
    add_shot(form);
    if (!wide) add_review_graph(form, chances, sets(chosen_));
    if (!judged()) return;
    add_accuracy(form);
    add_worst(form);
  }

  void add_shot(Form& form) {
    form.add(one_of(msg("Shot"), chosen_, review_.size(), sets(chosen_)));
    const ShotReview& review = review_[chosen_];
    const Suggestion& best = best_[chosen_];
    form.note(grade_title(review), review_words(game_, review), colour_of(grade_of(review)),
              shooter(chosen_));
    const bool own = before(chosen_).position.side() == own_;
    form.note(tr("Best: {plan}", own ? best.title() : best.title_for_others()), best.words(),
              kGood);
    const auto again = [this] {
      go.push(exercise_screen, std::vector{second_try(game_, {review_[chosen_], best_[chosen_]},
                                                      roster_.current())});
    };
    form.add(button(msg("Try it again"),
                    enabled_if(!FreeArc(before(chosen_).position).full(), Look::primary), again));
  }

  void add_accuracy(Form& form) const {
    const Lineup& lineup = lineup_of(game_.setup.format.mode);
    Figures figures{tr("Accuracy"), {tr("Choice"), tr("Execution")}};
    for (Player player = 0; player < lineup.players; ++player) {
      const Accuracy accuracy = accuracy_of(game_, review_, player);
      if (accuracy.shots > 0)
        figures.rows.push_back({lineup.side[player],
                                tr(name_of(game_.setup.players[player])),
                                {{percent(accuracy.choice)},
                                 {accuracy.execution ? percent(*accuracy.execution) : "–"}}});
    }
    add_figures(form, std::move(figures));
  }

  void add_worst(Form& form) {
    const std::vector<std::size_t> shots = worst();
    form.caption(shots.empty() ? tr("No costly choices") : tr("The costliest choices"));
    for (const std::size_t shot : shots)
      form.add(button(msg("Shot {number} · {name} · {cost}", shot + 1, shooter(shot),
                          cost_words(review_[shot])),
                      selected_if(shot == chosen_), [this, shot] { chosen_ = shot; }),
               kRowHeight, 6);
    form.add(button(msg("Habits across your games"), [this] {
      hand_over_to_its_person(game_.setup, roster_);
      go.push(habits_screen);
    }));
  }

  Settings& settings_;
  Roster& roster_;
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
