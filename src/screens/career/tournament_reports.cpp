#include "src/screens/career/tournament_reports.hpp"

#include <fmt/format.h>

#include "src/career/tournament/entrants.hpp"
#include "src/ui/cards/figures.hpp"

namespace crokinole {

namespace {

std::string name_in(const Tournament& tournament, std::size_t entrant) {
  return tr(name_of(tournament.entrants[entrant], 24));
}

}  // namespace

std::string heat_name(const Fixture& fixture) {
  if (fixture.heat == Heat::round_robin) return tr("Round robin, game {number}", fixture.round);
  if (fixture.heat == Heat::shoot_out) return tr("Shoot-out");
  return fixture.heat == Heat::semi_final ? tr("Semi-finals") : tr("Final");
}

void add_champion(Form& form, const Tournament& tournament) {
  const std::vector<std::size_t> places = tournament.places();
  form.picture([first = name_in(tournament, places[0]), second = name_in(tournament, places[1])](
                   const Ui& ui, Flow& flow) {
    Rect inside = draw_card(ui.canvas, flow.next(96), true);
    draw_caption(ui.canvas, inside.cut_top(18), tr("Champion"), kAccent);
    ui.canvas.name(inside.cut_top(32), first, Type::heading);
    ui.canvas.name(inside, tr("Runner-up: {name}", second), Type::small, kQuiet);
  });
}

void add_news(Form& form, const Tournament& tournament, const Fixture& due) {
  if (due.heat == Heat::shoot_out)
    form.aside(
        tr("A place in the knock-out is tied on points, on 20s and on the games between them. Each "
           "takes 12 open shots against each of the others, and the most 20s come first."));
  // The bots play a round in moments, so a person's bye is also said once it has gone by.
  if (const auto last = tournament.bye_in(due.round - 1);
      last && tournament.entrants[*last].is_person() && tournament.still_in(*last))
    form.aside(
        tr("{name} had the bye in game {number}.", name_in(tournament, *last), due.round - 1));
  if (const auto bye = tournament.bye_in(due.round); bye && tournament.still_in(*bye))
    form.aside(tr("The bye, with no game this time: {name}.", name_in(tournament, *bye)));
}

void add_standings(Form& form, const Tournament& tournament) {
  Figures figures{tr("Top {number} go on", tournament.qualifiers()),
                  {tr("Games"), tr("Points"), tr("20s")}};
  const std::vector<Tournament::Row> rows = tournament.standings();
  for (const Tournament::Row& row : rows) {
    const Colour colour = row.place <= tournament.qualifiers() && row.played > 0 ? kAccent : kText;
    figures.rows.push_back({std::nullopt,
                            fmt::format("{}. {}", row.place, name_in(tournament, row.entrant)),
                            {{std::to_string(row.played), kQuiet},
                             {std::to_string(row.points), colour},
                             {std::to_string(row.twenties)}}});
  }
  form.skip(kGap);
  add_figures(form, std::move(figures));
  if (tournament.by_lot && std::ranges::any_of(rows, &Tournament::Row::level))
    form.aside(tr("Those who were level here were parted by lot."));
  for (const Tournament::Row& row : rows) {
    if (tournament.entrants[row.entrant].withdrawn())
      form.aside(tr("{name} withdrew.", name_in(tournament, row.entrant)));
  }
}

void draw_results(const Canvas& canvas, Flow& flow, const Tournament& tournament) {
  const std::vector<Fixture> fixtures = tournament.fixtures();
  int round = 0;
  for (auto each = tournament.results.rbegin(); each != tournament.results.rend(); ++each) {
    const Fixture& fixture = fixtures[each->first];
    const FixtureResult& result = each->second;
    if (std::exchange(round, fixture.round) != fixture.round) {
      flow.caption(heat_name(fixture));
      if (const auto bye = tournament.bye_in(round))
        canvas.name(flow.next(22, 2), tr("Bye: {name}", name_in(tournament, *bye)), Type::small,
                    kQuiet, Align::centre);
    }
    Rect row = flow.next(22, 2);
    const Units width = (row.w - 56) / 2;
    const auto colour = [&](Side side) { return result.winner == 1 - side ? kQuiet : kText; };
    canvas.name(row.cut_left(width), name_in(tournament, fixture.entrants[0]), Type::small,
                colour(0), Align::right);
    canvas.name(row.cut_right(width), name_in(tournament, fixture.entrants[1]), Type::small,
                colour(1));
    const auto [south, north] = fixture.heat == Heat::shoot_out ? result.twenties : result.score;
    canvas.text(row, fmt::format("{}–{}", south, north), Type::small, kText, Align::centre);
    if (!result.winner || (!result.walkover && south != north)) continue;
    const std::string winner = name_in(tournament, fixture.entrants[*result.winner]);
    flow.text(result.walkover ? tr("{name} won by walkover", winner)
                              : tr("{name} won in sudden death", winner),
              Type::small, kQuiet, Align::centre);
  }
}

}  // namespace crokinole
