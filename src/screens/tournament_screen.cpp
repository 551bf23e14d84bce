#include <fmt/format.h>

#include "src/career/tournament/tournament_games.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"
#include "src/ui/entry.hpp"
#include "src/ui/figures.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

std::string heat_name(const Fixture& fixture) {
  if (fixture.heat == Heat::round_robin) return fmt::format("Round robin, game {}", fixture.round);
  if (fixture.heat == Heat::shoot_out) return "Shoot-out";
  return fixture.heat == Heat::semi_final ? "Semi-finals" : "Final";
}

/// The games that are due, the standings, and the results so far.
class TournamentScreen final : public Screen {
 public:
  explicit TournamentScreen(const Services& services)
      : Screen("tournament", Kind::dialog),
        organiser_(services.storage, services.notices, services.jobs) {}

  void set_covered(bool /*covered*/) override { organiser_.reload(); }

  bool update(Context& context) override {
    return organiser_.update(context.roster, context.settings);
  }

  void draw(Context& context) override {
    const std::optional<Tournament> tournament = organiser_.tournament();
    // A new one starts with the keys on its first game.
    if (tournament && std::exchange(seed_, tournament->seed) != tournament->seed)
      context.widgets.reset();
    const auto body = [&](Flow& flow) {
      if (!tournament)
        return flow.text(
            "Everyone plays everyone, four rounds a game. Points decide the table, and then 20s. "
            "The best go on to a knock-out. There are no hints or take-backs, and you can stop at "
            "any time.");
      flow.side_by_side(
          0.5, 300,
          [&](Flow& half) {
            draw_due(context, half, *tournament);
            draw_standings(context, half, *tournament);
            draw_withdrawing(context, half, *tournament);
          },
          [&](Flow& half) { draw_results(context, half, *tournament); });
    };
    const bool under_way = tournament && !tournament->due().empty();
    draw_dialog(
        context, {"Tournament", tournament ? 900.0 : 560.0}, body,
        {context.back(),
         {"New tournament", [&] { context.push(new_tournament_screen(context, under_way)); },
          under_way ? Look::plain : Look::primary}});
  }

 private:
  static std::string name_of(const Tournament& tournament, std::size_t entrant) {
    return printable(tournament.entrants[entrant].name, 24);
  }

  void draw_due(Context& context, Flow& flow, const Tournament& tournament) {
    const std::vector<Fixture> fixtures = tournament.fixtures();
    const std::vector<std::size_t> due = tournament.due();
    if (due.empty()) {
      const std::vector<std::size_t> places = tournament.places();
      Rect inside = draw_card(context.canvas, flow.next(96), true);
      draw_caption(context.canvas, inside.cut_top(18), "Champion", kAccent);
      context.canvas.name(inside.cut_top(32), name_of(tournament, places[0]), Type::heading);
      return context.canvas.name(inside, "Runner-up: " + name_of(tournament, places[1]),
                                 Type::small, kQuiet);
    }
    flow.caption(heat_name(fixtures[due.front()]), kAccent);
    draw_news(flow, tournament, fixtures[due.front()]);
    bool bots = false;
    for (const std::size_t fixture : due) {
      const auto [south, north] = fixtures[fixture].entrants;
      if (!tournament.entrants[south].is_person() && !tournament.entrants[north].is_person()) {
        bots = true;
        continue;
      }
      if (fixture == due.front() || bots) context.widgets.start_on_next();
      if (!draw_entry(
              context, flow,
              {name_of(tournament, south), "against " + name_of(tournament, north), Look::selected,
               tournament.autosaves.contains(fixture) ? "Play on" : "Play", kAccent}))
        continue;
      const auto begun = tournament.autosaves.find(fixture);
      when_loaded(
          context,
          StoredName{Shelf::autosaves, begun != tournament.autosaves.end() ? begun->second : ""},
          [this, fixture](Context& then) { play(then, fixture); });
    }
    if (bots) flow.aside("The bots are playing their games…");
  }

  void play(Context& context, std::size_t fixture) {
    auto [game, autosave] = organiser_.game_for(fixture, context.roster, context.settings);
    context.open(game_screen(context, std::move(game), {.opened_from = autosave}));
  }

  static void draw_news(Flow& flow, const Tournament& tournament, const Fixture& due) {
    if (due.heat == Heat::shoot_out)
      flow.aside(
          "A place in the knock-out is tied on points, on 20s and on the games between them. Each "
          "takes 12 open shots against each of the others, and the most 20s come first.");
    // The bots play a round in moments, so a person's bye is also said once it has gone by.
    if (const auto last = tournament.bye_in(due.round - 1);
        last && tournament.entrants[*last].is_person() && tournament.still_in(*last))
      flow.aside(
          fmt::format("{} had the bye in game {}.", name_of(tournament, *last), due.round - 1));
    if (const auto bye = tournament.bye_in(due.round); bye && tournament.still_in(*bye))
      flow.aside(fmt::format("The bye, with no game this time: {}.", name_of(tournament, *bye)));
  }

  void draw_withdrawing(Context& context, Flow& flow, const Tournament& tournament) {
    flow.skip(kGap);
    for (std::size_t entrant = 0; entrant < tournament.entrants.size(); ++entrant) {
      if (!tournament.entrants[entrant].is_person() || !tournament.still_in(entrant)) continue;
      const std::string name = name_of(tournament, entrant);
      const Rect row = flow.next();
      if (context.widgets.tile(row, fmt::format("Withdraw entrant {}", entrant + 1)))
        context.push(question_screen(
            {"Withdraw?",
             fmt::format("{} will be out of this tournament for good. The games played so far "
                         "stand, and each of the rest goes to the opponent as a walkover.",
                         name),
             "Withdraw", [this, entrant](Context& /*then*/) { organiser_.withdraw(entrant); }}));
      Rect inside = row.inset(16, 0);
      context.canvas.text(
          inside.cut_right(context.canvas.text_width("Withdraw…", Type::body), kGap), "Withdraw…",
          Type::body, kQuiet);
      context.canvas.name(inside, name, Type::body, kQuiet);
    }
  }

  static void draw_standings(Context& context, Flow& flow, const Tournament& tournament) {
    Figures figures{fmt::format("Top {} go on", tournament.qualifiers()),
                    {"Games", "Points", "20s"}};
    const std::vector<Tournament::Row> rows = tournament.standings();
    for (const Tournament::Row& row : rows) {
      const Colour colour =
          row.place <= tournament.qualifiers() && row.played > 0 ? kAccent : kText;
      figures.rows.push_back({std::nullopt,
                              fmt::format("{}. {}", row.place, name_of(tournament, row.entrant)),
                              {{std::to_string(row.played), kQuiet},
                               {std::to_string(row.points), colour},
                               {std::to_string(row.twenties)}}});
    }
    flow.skip(kGap);
    draw_figures(context, flow, figures);
    if (tournament.by_lot && std::ranges::any_of(rows, &Tournament::Row::level))
      flow.aside("Those who were level here were parted by lot.");
    for (const Tournament::Row& row : rows) {
      if (tournament.entrants[row.entrant].withdrawn())
        flow.aside(name_of(tournament, row.entrant) + " withdrew.");
    }
  }

  /// The latest first.
  static void draw_results(Context& context, Flow& flow, const Tournament& tournament) {
    const std::vector<Fixture> fixtures = tournament.fixtures();
    int round = 0;
    for (auto each = tournament.results.rbegin(); each != tournament.results.rend(); ++each) {
      const Fixture& fixture = fixtures[each->first];
      const FixtureResult& result = each->second;
      if (std::exchange(round, fixture.round) != fixture.round) {
        flow.caption(heat_name(fixture));
        if (const auto bye = tournament.bye_in(round))
          context.canvas.name(flow.next(22, 2), "Bye: " + name_of(tournament, *bye), Type::small,
                              kQuiet, Align::centre);
      }
      Rect row = flow.next(22, 2);
      const Units width = (row.w - 56) / 2;
      const auto colour = [&](Side side) { return result.winner == 1 - side ? kQuiet : kText; };
      context.canvas.name(row.cut_left(width), name_of(tournament, fixture.entrants[0]),
                          Type::small, colour(0), Align::right);
      context.canvas.name(row.cut_right(width), name_of(tournament, fixture.entrants[1]),
                          Type::small, colour(1));
      const auto [south, north] = fixture.heat == Heat::shoot_out ? result.twenties : result.score;
      context.canvas.text(row, fmt::format("{}–{}", south, north), Type::small, kText,
                          Align::centre);
      if (result.winner && (result.walkover || south == north))
        flow.text(name_of(tournament, fixture.entrants[*result.winner]) +
                      (result.walkover ? " won by walkover" : " won in sudden death"),
                  Type::small, kQuiet, Align::centre);
    }
  }

  Organiser organiser_;
  std::optional<Seed> seed_;
};

}  // namespace

ScreenPtr tournament_screen(const Services& services) {
  return std::make_unique<TournamentScreen>(services);
}

}  // namespace crokinole
