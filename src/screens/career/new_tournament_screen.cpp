#include <algorithm>
#include <utility>

#include "src/career/rating.hpp"
#include "src/career/tournament/entrants.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/coach/words/titles.hpp"
#include "src/platform/system.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/badge.hpp"

namespace crokinole {

namespace {

void begin_tournament(const Services& services, std::vector<Entrant> field) {
  if (field.size() < kFewestEntrants)
    return services.go.tell(tr("A tournament needs at least three."));
  // A person's games are from the south.
  std::ranges::stable_partition(field, &Entrant::is_person);
  tell_apart(field);
  start_tournament(services.storage, services.notices, {fresh_seed(), std::move(field)});
  services.go.pop();
}

void draw_tile(const Ui& ui, Rect rect, const Entrant& entrant, bool entered) {
  Rect inside = rect.inset(2, 6);
  const Vec2 centre = inside.cut_top(48).centre();
  draw_badge(ui.canvas, centre, 24, entrant.bot);
  if (!entered) ui.canvas.dot(centre, 24.5, kControl.faded(0.45));
  if (entered) {
    const Vec2 tick = centre + Vec2(20, -15);
    ui.canvas.dot(tick, 9, kGood);
    ui.canvas.path(std::array{tick + Vec2(-4, 0), tick + Vec2(-1, 3), tick + Vec2(4, -3)}, kPanel,
                   2);
  }
  ui.canvas.name(inside, tr(name_of(entrant, 24)), Type::small, entered ? kText : kQuiet,
                 Align::centre);
}

/// Chooses the field, by a tap on each face.
class NewTournamentScreen final : public Screen {
 public:
  NewTournamentScreen(const Services& services)
      : Screen(services, "new-tournament", Kind::dialog),
        roster_(services.roster),
        field_(field_for(roster_.current(), services.records.statistics().tour)),
        replaced_(services.records.tournament_under_way()) {}

  /// Under Players, someone may have been renamed or removed.
  void set_covered(bool /*covered*/) override {
    std::erase_if(field_, [this](const Entrant& each) {
      return each.is_person() && roster_.find(each.profile) == nullptr;
    });
    for (Entrant& entrant : field_) {
      if (const Profile* profile = roster_.find(entrant.profile))
        entrant = {.name = profile->name, .profile = profile->id};
    }
    // Two may have been joined.
    for (auto each = field_.begin(); each != field_.end(); ++each) {
      if (each->is_person())
        field_.erase(std::remove(std::next(each), field_.end(), *each), field_.end());
    }
  }

  Page page(const Viewport& /*viewport*/) override {
    Dialog dialog{.title = tr("New tournament"),
                  .width = 760,
                  .footer = {go.back(msg("Cancel")), button(msg("Players"), go.to(players_screen)),
                             button(msg("Start"), Look::primary,
                                    [this] { go.run(begin_tournament, field_); })},
                  .beside_title = tr_n("{count} entrant", "{count} entrants", field_.size())};
    Form& body = dialog.body;
    if (replaced_) body.text(replacing_words(*replaced_, roster_.current()), Type::small, kBad);
    body.aside(tr("Tap a face to enter it, or to leave it out."));
    body.columns(7, 74);
    for (const Profile& profile : roster_.profiles())
      add_tile(body, {.name = profile.name, .profile = profile.id});
    for (const Rival& rival : rivals()) add_tile(body, entrant_of(rival.bot()));
    body.columns(1);
    add_levels(body);
    body.aside(games_words());
    return dialog;
  }

 private:
  void enter(const Entrant& entrant) {
    if (field_.size() == kMostEntrants) return go.tell(tr("A tournament has room for twelve."));
    field_.push_back(entrant);
  }

  void add_tile(Form& form, const Entrant& entrant) {
    const bool entered = std::ranges::count(field_, entrant) > 0;
    const auto turn = [this, entrant] {
      if (std::erase(field_, entrant) == 0) enter(entrant);
    };
    form.add(button(name_of(entrant, 24), selected_if(entered), turn)
                 .with_value(entered ? tr("Entered") : "")
                 .with_face([entrant, entered](const Ui& ui, Rect rect) {
                   draw_tile(ui, rect, entrant, entered);
                 }),
             84);
  }

  /// A level may enter more than once, and in any style.
  void add_levels(Form& form) {
    for (std::size_t place = 0; place < field_.size(); ++place) {
      if (field_[place].is_person() || find_rival(field_[place].bot) != nullptr) continue;
      const Bot level = bot_in(field_[place]);
      const auto restyle = [this, place, level](std::size_t style) {
        Bot bot = level;
        bot.thinking.style = static_cast<Style>(style);
        field_[place] = entrant_of(bot);
      };
      form.share_row({choice(bot_title(level.name), titles_of<Style>(kStyleNames.size()),
                             index_of(level.thinking.style), restyle),
                      button(msg("Remove"),
                             [this, place] {
                               field_.erase(field_.begin() + static_cast<std::ptrdiff_t>(place));
                             })},
                     0.28);
    }
    Options names;
    for (const Bot& level : levels())
      names.push_back(
          msg("{level} · {rating:.0f}", bot_title(level.name), rating_of(level).value().rating));
    form.add(menu(msg("Add a level…"), names,
                  [this](std::size_t level) { enter(entrant_of(levels()[level])); }));
  }

  [[nodiscard]] std::string games_words() const {
    if (field_.size() < kFewestEntrants) return tr("A tournament needs at least three.");
    const std::size_t games = field_.size() - 1;
    return games % 2 == 1
               ? tr_n("Each plays {count} game before the knock-out.",
                      "Each plays {count} games before the knock-out.", games)
               : tr_n(
                     "Each plays {count} game before the knock-out, and sits out once with a bye.",
                     "Each plays {count} games before the knock-out, and sits out once with a bye.",
                     games);
  }

  const Roster& roster_;
  std::vector<Entrant> field_;
  std::optional<Tournament> replaced_;
};

}  // namespace

ScreenPtr new_tournament_screen(const Services& services) {
  return std::make_unique<NewTournamentScreen>(services);
}

}  // namespace crokinole
