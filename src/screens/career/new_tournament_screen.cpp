#include "src/career/rating.hpp"
#include "src/career/tournament/entrants.hpp"
#include "src/coach/words/titles.hpp"
#include "src/room/situations.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

void begin_tournament(const Services& services, std::vector<Entrant> field) {
  tell_apart(field);
  start_tournament(services.storage, services.notices, {fresh_seed(), std::move(field)});
  services.go.pop();
}

/// Chooses the field.
class NewTournamentScreen final : public Screen {
 public:
  NewTournamentScreen(const Services& services, bool replaces)
      : Screen(services, "new-tournament", Kind::dialog),
        roster_(services.roster),
        field_(field_for(roster_.current(), services.records.statistics().tour)),
        replaces_(replaces) {}

  /// Under Players, someone may have been renamed, or removed, who then gives way to a bot.
  void set_covered(bool /*covered*/) override {
    for (Entrant& entrant : field_) {
      const std::vector<Entrant> choices = choices_for(entrant);
      entrant = choices[std::min(place_of(entrant, choices), choices.size() - 1)];
    }
  }

  Page page(const Viewport& /*viewport*/) override {
    Dialog dialog{.title = tr("New tournament"),
                  .width = 860,
                  .footer = {go.back(msg("Cancel")), button(msg("Players"), go.to(players_screen)),
                             button(msg("Start"), Look::primary,
                                    [this] { go.run(begin_tournament, field_); })}};
    Form& body = dialog.body;
    if (replaces_)
      body.text(tr("Starting ends the tournament that is under way."), Type::small, kBad);
    body.add(number(msg("Entrants"), static_cast<int>(field_.size()), kFewestEntrants,
                    kMostEntrants, [this](int count) {
                      field_.resize(static_cast<std::size_t>(count), entrant_of(levels()[1]));
                    }));
    body.columns(2, 320);
    for (std::size_t place = 0; place < field_.size(); ++place) choose(body, place);
    body.columns(1);
    const std::size_t games = field_.size() - 1;
    body.aside(
        games % 2 == 1
            ? tr_n("Each plays {count} game before the knock-out. Add people under Players.",
                   "Each plays {count} games before the knock-out. Add people under Players.",
                   games)
            : tr_n("Each plays {count} game before the knock-out, and sits out once with a bye. "
                   "Add people under Players.",
                   "Each plays {count} games before the knock-out, and sits out once with a bye. "
                   "Add people under Players.",
                   games));
    return dialog;
  }

 private:
  static Bot bot_in(const Entrant& entrant) {
    return bot_of({.bot = entrant.bot, .style = entrant.style});
  }

  static std::size_t place_of(const Entrant& entrant, const std::vector<Entrant>& choices) {
    return place_in(choices, std::tie(entrant.bot, entrant.profile),
                    [](const Entrant& each) { return std::tie(each.bot, each.profile); });
  }

  /// Nobody can enter twice, and a bot keeps its style.
  [[nodiscard]] std::vector<Entrant> choices_for(const Entrant& entrant) const {
    std::vector<Entrant> choices;
    for (const Profile& profile : roster_.profiles()) {
      if (profile.id == entrant.profile ||
          std::ranges::count(field_, profile.id, &Entrant::profile) == 0)
        choices.push_back({.name = profile.name, .profile = profile.id});
    }
    for (Bot level : levels()) {
      level.thinking.style = bot_in(entrant).thinking.style;
      choices.push_back(entrant_of(level));
    }
    return choices;
  }

  void choose(Form& form, std::size_t place) {
    Entrant& entrant = field_[place];
    const std::vector<Entrant> choices = choices_for(entrant);
    Options names;
    for (const Entrant& each : choices)
      names.push_back(each.is_person()
                          ? name_of(each, 30)
                          : msg("{level} · {rating:.0f}", bot_title(each.bot),
                                rating_of(bot_in(each)).value_or(Opposition{}).rating));
    Controls row{choice(msg("Entrant {number}", place + 1), names, place_of(entrant, choices),
                        [&entrant, choices](std::size_t index) { entrant = choices[index]; })
                     .without_label()};
    if (!entrant.is_person())
      row.push_back(choice(msg("Entrant {number} style", place + 1),
                           titles_of<Style>(kStyleNames.size()),
                           index_of(bot_in(entrant).thinking.style),
                           [&entrant](std::size_t style) {
                             Bot bot = bot_in(entrant);
                             bot.thinking.style = static_cast<Style>(style);
                             entrant = entrant_of(bot);
                           })
                        .without_label());
    form.share_row(std::move(row), 0.48);
  }

  const Roster& roster_;
  std::vector<Entrant> field_;
  bool replaces_;
};

}  // namespace

ScreenPtr new_tournament_screen(const Services& services, bool replaces) {
  return std::make_unique<NewTournamentScreen>(services, replaces);
}

}  // namespace crokinole
