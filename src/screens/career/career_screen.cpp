#include <fmt/format.h>

#include "src/career/rating.hpp"
#include "src/coach/words/titles.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/entry.hpp"

namespace crokinole {

namespace {

void draw_rating(const Canvas& canvas, Flow& flow, const std::vector<Rating>& history) {
  constexpr std::size_t kMostPoints = 60;
  const Rating& now = history.back();
  const std::size_t games = history.size() - 1;
  Rect inside = draw_card(canvas, flow.next(104));
  const std::string played = tr_n("{count} rated game", "{count} rated games", games);
  Rect figure = inside.cut_left(std::max(150.0, canvas.text_width(played, Type::small)), 12);
  draw_caption(canvas, figure.cut_top(16), now.provisional() ? tr("Provisional") : tr("Rating"));
  canvas.text(figure.cut_top(44), fmt::format("{:.0f}", now.rating), Type::score, kAccent);
  canvas.text(figure, played, Type::small, kQuiet);
  std::vector<double> points;
  for (const Rating& each : std::span(history).last(std::min(history.size(), kMostPoints)))
    points.push_back(each.rating);
  const auto [low, high] = std::ranges::minmax(points);
  for (double& point : points) point = (point - low + 25) / (high - low + 50);
  if (games > 0) draw_graph(canvas, inside, points, kAccent);
}

/// The rating, and the ways to raise it.
class CareerScreen final : public Screen {
 public:
  explicit CareerScreen(const Services& services)
      : Screen(services, "career", Kind::dialog), records_(services.records) {
    load();
  }

  void set_covered(bool covered) override {
    if (!covered) load();
  }

  Page page(const Viewport& /*viewport*/) override {
    const Profile& own = records_.current();
    Dialog dialog{
        .title = own.is_named() ? tr("{name}'s career", own.shown_name(40)) : tr("Your career"),
        .width = 640,
        .footer = {go.back()}};
    Form& body = dialog.body;
    body.picture([this](const Ui& ui, Flow& flow) { draw_rating(ui.canvas, flow, history_); });
    const Controller person = records_.person();
    const Footing footing = footing_of(person.technique, person.hand);
    body.aside(footing == Footing::skill
                   ? tr("The ladder and tournaments are rated, and so is a new game if you choose.")
                   : tr("Your way to shoot ({help}) climbs the ladder, but only a timed shot or a "
                        "flick at the usual steadiness or a harder one is rated.",
                        help_of(footing)));
    const std::size_t beaten = statistics_.ladder.highest();
    add_entry(body,
              {msg("Ladder"), tr("Beat the five levels in turn. Your tournaments grow with you."),
               go.to(ladder_screen), Look::plain, tr("{place} of {all}", beaten, kLevels),
               beaten == kLevels ? kGood : kAccent});
    add_entry(body, {msg("Tournament"), tournament_words(), go.to(tournament_screen), Look::plain,
                     under_way_ ? tr("Under way") : "", kAccent});
    add_entry(body, {msg("Players"), tr("Each person has their own rating, record and colour."),
                     go.to(players_screen)});
    return dialog;
  }

 private:
  void load() {
    statistics_ = records_.statistics();
    history_ = rating_history(statistics_);
    under_way_ = records_.tournament_under_way();
  }

  [[nodiscard]] std::string tournament_words() const {
    const std::vector<TournamentPlace>& all = statistics_.tournaments;
    if (all.empty()) return tr("A round robin and then a knock-out, for people and bots.");
    return tr("{played} played and {won} won. Last time: place {place} of {all}.", all.size(),
              std::ranges::count(all, 1, &TournamentPlace::place), all.back().place,
              all.back().entrants);
  }

  PlayerRecords records_;
  Statistics statistics_;
  std::vector<Rating> history_;
  bool under_way_ = false;
};

}  // namespace

ScreenPtr career_screen(const Services& services) {
  return std::make_unique<CareerScreen>(services);
}

}  // namespace crokinole
