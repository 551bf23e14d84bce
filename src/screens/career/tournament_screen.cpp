#include <fmt/format.h>

#include "src/career/tournament/entrants.hpp"
#include "src/career/tournament/organiser.hpp"
#include "src/coach/tour.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/badge.hpp"
#include "src/ui/cards/bracket.hpp"
#include "src/ui/cards/entry.hpp"
#include "src/ui/cards/figures.hpp"
#include "src/ui/cards/trophies.hpp"

namespace crokinole {

namespace {

std::string name_in(const Tournament& tournament, std::size_t entrant) {
  return tr(name_of(tournament.entrants[entrant], 24));
}

std::string heat_name(const Fixture& fixture) {
  if (fixture.heat == Heat::round_robin) return tr("Round robin, game {number}", fixture.round);
  if (fixture.heat == Heat::shoot_out) return tr("Shoot-out");
  return fixture.heat == Heat::semi_final ? tr("Semi-finals") : tr("Final");
}

void add_champion(Form& form, const Tournament& tournament) {
  const std::vector<std::size_t> places = tournament.places();
  form.picture([first = name_in(tournament, places[0]), second = name_in(tournament, places[1]),
                bot = tournament.entrants[places[0]].bot](const Ui& ui, Flow& flow) {
    Rect inside = draw_card(ui.canvas, flow.next(96), true);
    draw_badge(ui.canvas, inside.cut_left(64, 14).centre(), 32, bot);
    draw_cup(ui.canvas, inside.cut_right(52, kGap).centre(), 26, true);
    draw_caption(ui.canvas, inside.cut_top(18), tr("Champion"), kAccent);
    ui.canvas.name(inside.cut_top(32), first, Type::heading);
    ui.canvas.name(inside, tr("Runner-up: {name}", second), Type::small, kQuiet);
  });
}

/// What is worth saying before the games of this fixture's round.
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
                             {std::to_string(row.twenties)}},
                            tournament.entrants[row.entrant].bot});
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

/// The latest first.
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

/// The games that are due, the standings, and the results so far.
class TournamentScreen final : public Screen {
 public:
  explicit TournamentScreen(const Services& services)
      : Screen(services, "tournament", Kind::dialog),
        roster_(services.roster),
        settings_(services.settings),
        organiser_(services.storage, services.notices, services.jobs) {}

  void set_covered(bool /*covered*/) override { organiser_.reload(); }
  bool update(const Input& /*input*/, Seconds /*elapsed*/) override {
    // A new one starts with the keys on its first game.
    if (const auto& tournament = organiser_.tournament();
        tournament && std::exchange(seed_, tournament->seed) != tournament->seed)
      go.refocus();
    return organiser_.update(roster_, settings_);
  }

  Page page(const Viewport& /*viewport*/) override {
    const std::optional<Tournament>& tournament = organiser_.tournament();
    const bool under_way = tournament && !tournament->due().empty();
    Dialog dialog{
        .title =
            tournament && tournament->cup ? tr(facts_of(*tournament->cup).cup) : tr("Tournament"),
        .width = tournament ? 900.0 : 560.0,
        .footer = {go.back(), button(msg("New tournament"), under_way ? Look::plain : Look::primary,
                                     go.to(new_tournament_screen))}};
    if (!tournament) {
      dialog.body.text(
          tr("Everyone plays everyone, four rounds a game. Points decide the table, and then 20s. "
             "The best go on to a knock-out. There are no hints or take-backs, and you can stop at "
             "any time."));
      return dialog;
    }
    Form now;
    const bool anothers = is_anothers_cup(*tournament, roster_.current());
    if (anothers)
      now.text(tr("This is another player's cup. To play on in it, choose them under Players."),
               Type::small, kAccent);
    if (under_way && !anothers) add_due(now, *tournament);
    if (!under_way) add_champion(now, *tournament);
    Form results;
    // Once the knock-out has begun, it matters more than the table.
    Form& bracket = is_knock_out(tournament->fixtures().back().heat) ? now : results;
    bracket.picture(
        [shown = *tournament](const Ui& ui, Flow& flow) { draw_bracket(ui.canvas, flow, shown); });
    add_standings(now, *tournament);
    if (!anothers) add_withdrawing(now, *tournament);
    results.picture(
        [shown = *tournament](const Ui& ui, Flow& flow) { draw_results(ui.canvas, flow, shown); });
    dialog.body.side_by_side(0.5, 300, std::move(now), std::move(results));
    return dialog;
  }

 private:
  void add_due(Form& form, const Tournament& tournament) {
    const std::vector<Fixture> fixtures = tournament.fixtures();
    const std::vector<std::size_t> due = tournament.due();
    form.caption(heat_name(fixtures[due.front()]), kAccent);
    add_news(form, tournament, fixtures[due.front()]);
    bool bots = false;
    for (const std::size_t fixture : due) {
      const Entrant& south = tournament.entrants[fixtures[fixture].entrants[0]];
      const Entrant& north = tournament.entrants[fixtures[fixture].entrants[1]];
      if (!south.is_person() && !north.is_person()) {
        bots = true;
        continue;
      }
      const auto begun = tournament.autosaves.find(fixture);
      const StoredName file{Shelf::autosaves,
                            begun != tournament.autosaves.end() ? begun->second : ""};
      add_entry(
          form,
          {.title = msg("{first} against {second}", name_of(south, 16), name_of(north, 16)),
           .about = file.file.empty() ? tr("Play") : tr("Play on"),
           .choose = [this, file,
                      fixture] { go.run(when_loaded, file, [this, fixture] { play(fixture); }); },
           .look = Look::selected,
           .starts_focused = true,
           .id = in_english(name_of(south, 24)),
           .icon = badge_icon(south.is_person() ? north.bot : south.bot)});
    }
    if (bots) form.aside(tr("The bots are playing their games…"));
  }

  void play(std::size_t fixture) {
    auto [game, autosave] = organiser_.game_for(fixture, roster_, settings_);
    go.open(game_screen, std::move(game), GameOptions{.opened_from = autosave});
  }

  void add_withdrawing(Form& form, const Tournament& tournament) {
    form.skip(kGap);
    for (std::size_t entrant = 0; entrant < tournament.entrants.size(); ++entrant) {
      if (!tournament.entrants[entrant].is_person() || !tournament.still_in(entrant)) continue;
      const std::string name = name_in(tournament, entrant);
      const auto ask = [this, name, entrant] {
        go.ask({tr("Withdraw?"),
                tr("{name} will be out of this tournament for good. The games played so far stand, "
                   "and each of the rest goes to the opponent as a walkover.",
                   name),
                msg("Withdraw"), [this, entrant] { organiser_.withdraw(entrant); }});
      };
      const auto face = [words = tr("Withdraw: {name}", name)](const Ui& ui, Rect row) {
        ui.canvas.name(row.inset(16, 0), words, Type::small, kQuiet, Align::centre);
      };
      form.add(button(msg("Withdraw entrant {number}", entrant + 1), ask)
                   .with_value(name)
                   .with_face(face));
    }
  }

  const Roster& roster_;
  const Settings& settings_;
  Organiser organiser_;
  std::optional<Seed> seed_;
};

}  // namespace

ScreenPtr tournament_screen(const Services& services) {
  return std::make_unique<TournamentScreen>(services);
}

}  // namespace crokinole
