#include <fmt/format.h>

#include "src/career/rating.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/player_words.hpp"
#include "src/screens/screens.hpp"
#include "src/store/statistics.hpp"
#include "src/ui/dialog.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// A game has few shots of each kind, so each point of a plot pools this many games.
constexpr std::size_t kPooled = 5;
constexpr std::size_t kMostPoints = 100;

struct Mark {
  std::string_view name;
  Probability rate;
};

/// Real players' open-20 rates; docs/bots.md gives the source.
constexpr std::array<Mark, 4> kRealRates{{{"Recreational", 0.35},
                                          {"Competitor", 0.55},
                                          {"Top of the tour", 0.66},
                                          {"Best season", 0.75}}};

class StatisticsScreen final : public Screen {
 public:
  StatisticsScreen(const Services& services, ProfileId id)
      : Screen("statistics", Kind::dialog),
        all_(load_statistics(services.storage, services.notices, id).games),
        footing_(all_.empty() ? Footing::skill : all_.back().footing) {
    if (const Profile* profile = services.roster.find(id);
        profile != nullptr && profile->name != Profile{}.name)
      title_ = printable(profile->name, 40) + "'s statistics";
  }

  void draw(Context& context) override {
    const Canvas& canvas = context.canvas;
    games_.clear();
    std::ranges::copy_if(all_, std::back_inserter(games_),
                         [&](const GameEntry& game) { return game.footing == footing_; });
    const std::string summary =
        games_.empty()
            ? "Finish a game in this way, and your rates will be plotted here."
            : fmt::format("{} played and {} won since {}. Each point pools up to {} games.",
                          games_.size(), std::ranges::count(games_, true, &GameEntry::won),
                          printable(games_.front().date), kPooled);
    const auto twenties = [&](Flow& flow) {
      // Only a player's own skill can be set beside theirs.
      const bool real = footing_ == Footing::skill;
      plot(canvas, flow.next(400), real ? "Open 20s, beside real players" : "Open 20s",
           &ShotCounts::open_twenties, &ShotCounts::open_shots, kAccent,
           std::span(kRealRates).first(real ? kRealRates.size() : 0));
    };
    const auto others = [&](Flow& flow) {
      plot(canvas, flow.next(196), "Takeouts", &ShotCounts::takeouts, &ShotCounts::hit_shots, kGood,
           {});
      plot(canvas, flow.next(196), "Fouls", &ShotCounts::fouls, &ShotCounts::shots, kBad, {});
    };
    const auto body = [&](Flow& flow) {
      flow.columns(2, 300);
      context.widgets.choose(flow.next(), "Shots made with", footing_, kFootingTitles);
      flow.columns(1);
      flow.aside(summary);
      if (const std::vector<Rating> history = rating_history({.games = games_}, footing_);
          history.size() > 1)
        flow.aside(fmt::format(
            footing_ == Footing::skill
                ? fmt::runtime("Your rating is {:.0f}.")
                : fmt::runtime("Such games once had a rating of their own. Yours was {:.0f}."),
            history.back().rating));
      flow.side_by_side(0.6, 220, twenties, others);
    };
    draw_dialog(context, {title_, 1000}, body, {context.back("Back", Look::primary)});
  }

 private:
  void plot(const Canvas& canvas, Rect rect, std::string_view title, int ShotCounts::*part,
            int ShotCounts::*whole, Colour colour, std::span<const Mark> marks) const {
    std::vector<double> rates;
    for (std::size_t last = games_.size() - std::min(games_.size(), kMostPoints);
         last < games_.size(); ++last) {
      ShotCounts pooled;
      for (std::size_t game = last - std::min(last, kPooled - 1); game <= last; ++game)
        pooled.add(games_[game].counts);
      if (pooled.*whole > 0) rates.push_back(rate(pooled.*part, pooled.*whole));
    }
    Rect inside = draw_card(canvas, rect);
    Rect head = inside.cut_top(32, 10);
    draw_caption(canvas, head.cut_left(head.w - 60), title);
    if (!rates.empty())
      canvas.text(head, percent(rates.back()), Type::strong, colour, Align::right);
    inside.cut_bottom(6);
    const Rect scale = inside.cut_left(44, 6);
    for (const double share : {0.0, 1.0}) {
      canvas.line(inside.at(0, 1 - share), inside.at(1, 1 - share), kOutline);
      canvas.text(Rect::around(scale.at(0.5, 1 - share), scale.w, 18), percent(share), Type::small,
                  kQuiet, Align::right);
    }
    for (const Mark& mark : marks) {
      canvas.dashes(inside.at(0, 1 - mark.rate), inside.at(1, 1 - mark.rate), kQuiet.faded(0.4), 1);
      canvas.text(Rect::around(scale.at(0.5, 1 - mark.rate), scale.w, 18), percent(mark.rate),
                  Type::small, kQuiet, Align::right);
      canvas.text({inside.x + 4, inside.at(0, 1 - mark.rate).y - 20, 200, 18}, mark.name,
                  Type::small, kQuiet);
    }
    draw_graph(canvas, inside, rates, colour);
  }

  std::string title_ = "Your statistics";
  std::vector<GameEntry> all_;
  Footing footing_;
  /// Those on the chosen footing.
  std::vector<GameEntry> games_;
};

}  // namespace

ScreenPtr statistics_screen(const Services& services, ProfileId id) {
  return std::make_unique<StatisticsScreen>(services, id);
}

}  // namespace crokinole
