#include "src/career/tournament/entrants.hpp"
#include "src/career/tournament/organiser.hpp"
#include "src/screens/career/tournament_reports.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/entry.hpp"

namespace crokinole {

namespace {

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
        .title = tr("Tournament"),
        .width = tournament ? 900.0 : 560.0,
        .footer = {go.back(), button(msg("New tournament"), under_way ? Look::plain : Look::primary,
                                     go.to(new_tournament_screen, under_way))}};
    if (!tournament) {
      dialog.body.text(
          tr("Everyone plays everyone, four rounds a game. Points decide the table, and then 20s. "
             "The best go on to a knock-out. There are no hints or take-backs, and you can stop at "
             "any time."));
      return dialog;
    }
    Form now;
    if (under_way) add_due(now, *tournament);
    if (!under_way) add_champion(now, *tournament);
    add_standings(now, *tournament);
    add_withdrawing(now, *tournament);
    Form results;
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
          {name_of(south, 24), tr("against {name}", name_of(north, 24)),
           [this, file, fixture] { go.run(when_loaded, file, [this, fixture] { play(fixture); }); },
           Look::selected, file.file.empty() ? tr("Play") : tr("Play on"), kAccent, true});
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
      const std::string name = tr(name_of(tournament.entrants[entrant], 24));
      const auto ask = [this, name, entrant] {
        go.ask({tr("Withdraw?"),
                tr("{name} will be out of this tournament for good. The games played so far stand, "
                   "and each of the rest goes to the opponent as a walkover.",
                   name),
                msg("Withdraw"), [this, entrant] { organiser_.withdraw(entrant); }});
      };
      const auto face = [name, words = tr("Withdraw…")](const Ui& ui, Rect row) {
        Rect inside = row.inset(16, 0);
        ui.canvas.text(inside.cut_right(ui.canvas.text_width(words, Type::body), kGap), words,
                       Type::body, kQuiet);
        ui.canvas.name(inside, name, Type::body, kQuiet);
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
