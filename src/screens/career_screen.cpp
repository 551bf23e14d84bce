#include <fmt/format.h>

#include "src/career/rating.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/coach/words/player_words.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"
#include "src/ui/entry.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// The rating, and the ways to raise it.
class CareerScreen final : public Screen {
 public:
  CareerScreen() : Screen("career", Kind::dialog) {}

  void set_covered(bool /*covered*/) override { stale_ = true; }

  void draw(Context& context) override {
    if (std::exchange(stale_, false)) load(context);
    const auto body = [&](Flow& flow) {
      draw_rating(context.canvas, flow);
      const std::size_t beaten = statistics_.ladder.highest();
      if (draw_entry(context, flow,
                     {"Ladder", "Beat the five levels in turn. Your tournaments grow with you.",
                      Look::plain, fmt::format("{} of {}", beaten, kLevels),
                      beaten == kLevels ? kGood : kAccent}))
        context.push(ladder_screen(context));
      if (draw_entry(context, flow,
                     {"Tournament", tournament_words(), Look::plain, under_way_ ? "Under way" : "",
                      kAccent}))
        context.push(tournament_screen(context));
      if (draw_entry(context, flow,
                     {"Players", "Each person has their own rating, hand and colour."}))
        context.push(players_screen());
    };
    const std::string& name = context.roster.current().name;
    draw_dialog(context,
                {name == Profile{}.name ? "Your career" : printable(name, 40) + "'s career", 640},
                body, {context.back()});
  }

 private:
  void load(const Services& services) {
    statistics_ = load_statistics(services.storage, services.notices, services.roster.current().id);
    footing_ = footing_of(services.person().technique, services.person().hand);
    history_ = rating_history(statistics_);
    Notices said_when_opened;
    const std::optional<Tournament> tournament =
        load_tournament(services.storage, said_when_opened);
    under_way_ = tournament && !tournament->due().empty();
  }

  [[nodiscard]] std::string tournament_words() const {
    const std::vector<TournamentPlace>& all = statistics_.tournaments;
    if (all.empty()) return "A round robin and then a knock-out, for people and bots.";
    return fmt::format("{} played and {} won. Last time: place {} of {}.", all.size(),
                       std::ranges::count(all, 1, &TournamentPlace::place), all.back().place,
                       all.back().entrants);
  }

  void draw_rating(const Canvas& canvas, Flow& flow) const {
    constexpr std::size_t kMostPoints = 60;
    const Rating& now = history_.back();
    const std::size_t games = history_.size() - 1;
    Rect inside = draw_card(canvas, flow.next(104));
    Rect figure = inside.cut_left(150, 12);
    draw_caption(canvas, figure.cut_top(16), now.provisional() ? "Provisional" : "Rating");
    canvas.text(figure.cut_top(44), fmt::format("{:.0f}", now.rating), Type::score, kAccent);
    canvas.text(
        figure,
        fmt::format("± {:.0f}, {} {}", 2 * now.deviation, games, games == 1 ? "game" : "games"),
        Type::small, kQuiet);
    std::vector<double> points;
    for (const Rating& each : std::span(history_).last(std::min(history_.size(), kMostPoints)))
      points.push_back(each.rating);
    const auto [low, high] = std::ranges::minmax(points);
    for (double& point : points) point = (point - low + 25) / (high - low + 50);
    if (games > 0) draw_graph(canvas, inside, points, kAccent);
    flow.aside(
        footing_ == Footing::skill
            ? "The ladder and tournaments are rated, and so is a new game if you choose."
            : fmt::format("Your way to shoot ({}) climbs the ladder, but only a timed shot or a "
                          "flick at the usual steadiness or a harder one is rated.",
                          kFootingHelps[index_of(footing_)]));
  }

  Statistics statistics_;
  Footing footing_ = Footing::skill;
  std::vector<Rating> history_;
  bool under_way_ = false;
  bool stale_ = true;
};

}  // namespace

ScreenPtr career_screen() {
  return std::make_unique<CareerScreen>();
}

}  // namespace crokinole
