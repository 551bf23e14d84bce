#include <fmt/format.h>
#include "src/career/rating.hpp"
#include "src/coach/words/date_words.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/titles.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

/// A game has few shots of each kind, so each point of a plot pools this many games.
constexpr std::size_t kPooled = 5;
constexpr std::size_t kMostPoints = 100;

struct RealRate {
  MessageId name;
  Probability rate;
};

/// Real players' open-20 rates; docs/figures.md gives the source.
constexpr std::array<RealRate, 4> kRealRates{{{msgid("Recreational"), 0.35},
                                              {msgid("Competitor"), 0.55},
                                              {msgid("Top of the tour"), 0.66},
                                              {msgid("Best season"), 0.75}}};

void plot(const Canvas& canvas, Rect rect, const std::vector<GameEntry>& games,
          const Message& title, int ShotCounts::* part, int ShotCounts::* whole, Colour colour,
          std::span<const RealRate> marks = {}) {
  std::vector<double> rates;
  for (std::size_t last = games.size() - std::min(games.size(), kMostPoints); last < games.size();
       ++last) {
    ShotCounts pooled;
    for (std::size_t game = last - std::min(last, kPooled - 1); game <= last; ++game)
      pooled.add(games[game].counts);
    if (pooled.*whole > 0) rates.push_back(rate(pooled.*part, pooled.*whole));
  }
  Rect inside = draw_card(canvas, rect);
  Rect head = inside.cut_top(32, 10);
  draw_caption(canvas, head.cut_left(head.w - 60), tr(title));
  if (!rates.empty()) canvas.text(head, percent(rates.back()), Type::strong, colour, Align::right);
  inside.cut_bottom(6);
  const Rect scale = inside.cut_left(44, 6);
  for (const double share : {0.0, 1.0}) {
    canvas.line(inside.at(0, 1 - share), inside.at(1, 1 - share), kOutline);
    canvas.text(Rect::around(scale.at(0.5, 1 - share), scale.w, 18), percent(share), Type::small,
                kQuiet, Align::right);
  }
  for (const RealRate& mark : marks) {
    canvas.dashes(inside.at(0, 1 - mark.rate), inside.at(1, 1 - mark.rate), kQuiet.faded(0.4), 1);
    canvas.text(Rect::around(scale.at(0.5, 1 - mark.rate), scale.w, 18), percent(mark.rate),
                Type::small, kQuiet, Align::right);
    canvas.text({inside.x + 4, inside.at(0, 1 - mark.rate).y - 20, 200, 18}, tr(mark.name),
                Type::small, kQuiet);
  }
  draw_graph(canvas, inside, rates, colour);
}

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

class StatisticsScreen final : public Screen {
 public:
  StatisticsScreen(const Services& services, ProfileId id)
      : Screen(services, "statistics", Kind::dialog), title_(tr("Your statistics")) {
    Statistics statistics = services.records.statistics(id);
    all_ = std::move(statistics.games);
    places_ = std::move(statistics.tournaments);
    if (const Profile* profile = services.roster.find(id);
        profile != nullptr && profile->is_named())
      title_ = tr("{name}'s statistics", profile->shown_name(40));
    choose(all_.empty() ? Footing::skill : all_.back().footing);
  }

  Page page(const Viewport& /*viewport*/) override {
    Dialog dialog{.title = title_, .width = 1000, .footer = {go.back(msg("Back"), Look::primary)}};
    Form& body = dialog.body;
    body.columns(2, 300);
    body.add(choice(msg("Shots made with"), titles_of<Footing>(kFootings.size()),
                    index_of(footing_), [this](std::size_t index) { choose(kFootings[index]); }));
    body.columns(1);
    body.aside(games_.empty()
                   ? tr("Finish a game in this way, and your rates will be plotted here.")
                   : tr("{played} played and {won} won since {date}. Each point pools up to "
                        "{games} games.",
                        games_.size(), std::ranges::count(games_, true, &GameEntry::won), since(),
                        kPooled));
    // Only a player's own skill has a rating, and can be set beside real players'.
    const bool real = footing_ == Footing::skill;
    const std::vector<Rating> history = rating_history({.games = games_}, footing_);
    if (real) {
      body.picture([history](const Ui& ui, Flow& flow) { draw_rating(ui.canvas, flow, history); });
    } else if (history.size() > 1) {
      body.aside(tr("Such games once had a rating of their own. Yours was {rating:.0f}.",
                    history.back().rating));
    }
    if (!places_.empty())
      body.aside(
          tr("Tournaments: {played} played and {won} won. Last time: place {place} of {all}.",
             places_.size(), std::ranges::count(places_, 1, &TournamentPlace::place),
             places_.back().place, places_.back().entrants));
    Form twenties;
    twenties.picture([this, real](const Ui& ui, Flow& flow) {
      plot(ui.canvas, flow.next(400), games_,
           real ? msg("Open 20s, beside real players") : msg("Open 20s"),
           &ShotCounts::open_twenties, &ShotCounts::open_shots, kAccent,
           std::span(kRealRates).first(real ? kRealRates.size() : 0));
    });
    Form others;
    others.picture([this](const Ui& ui, Flow& flow) {
      plot(ui.canvas, flow.next(196), games_, msg("Takeouts"), &ShotCounts::takeouts,
           &ShotCounts::hit_shots, kGood);
      plot(ui.canvas, flow.next(196), games_, msg("Fouls"), &ShotCounts::fouls, &ShotCounts::shots,
           kBad);
    });
    body.side_by_side(0.6, 220, std::move(twenties), std::move(others));
    return dialog;
  }

 private:
  [[nodiscard]] std::string since() const {
    const std::optional<Day> day = day_in(games_.front().date);
    return day ? date_words(*day) : printable(games_.front().date);
  }

  void choose(Footing footing) {
    footing_ = footing;
    games_ = all_;
    std::erase_if(games_, [&](const GameEntry& game) { return game.footing != footing; });
  }

  std::string title_;
  std::vector<GameEntry> all_;
  std::vector<TournamentPlace> places_;
  Footing footing_ = Footing::skill;
  /// Those on the chosen footing.
  std::vector<GameEntry> games_;
};

}  // namespace

ScreenPtr statistics_screen(const Services& services, ProfileId id) {
  return std::make_unique<StatisticsScreen>(services, id);
}

}  // namespace crokinole
