#include <fmt/format.h>

#include "src/career/rating.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/career/tournament/tournament_games.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/player_words.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// Chooses the field.
class NewTournamentScreen final : public Screen {
 public:
  NewTournamentScreen(const Services& services, bool replaces)
      : Screen("new tournament", Kind::dialog),
        field_(field_for(
            services.roster.current(),
            load_statistics(services.storage, services.notices, services.roster.current().id)
                .ladder)),
        replaces_(replaces) {}

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      if (replaces_)
        flow.text("Starting ends the tournament that is under way.", Type::small, kBad);
      auto count = static_cast<int>(field_.size());
      if (context.widgets.number(flow.next(), "Entrants", count, kFewestEntrants, kMostEntrants))
        field_.resize(static_cast<std::size_t>(count), entrant_of(levels()[1]));
      flow.columns(2, 320);
      for (std::size_t place = 0; place < field_.size(); ++place)
        choose(context, flow.next(), place);
      flow.columns(1);
      flow.aside(fmt::format(
          "Each plays {} games before the knock-out{}. Add people under Players.",
          field_.size() - 1, field_.size() % 2 == 0 ? "" : ", and sits out once with a bye"));
    };
    const auto start = [&] {
      tell_apart(field_);
      start_tournament(context.storage, context.notices, {fresh_seed(), field_});
      context.pop();
    };
    draw_dialog(context, {"New tournament", 860}, body,
                {context.back("Cancel"),
                 {"Players", [&] { context.push(players_screen()); }},
                 {"Start", start, Look::primary}});
  }

 private:
  void choose(Context& context, Rect row, std::size_t place) {
    Entrant& entrant = field_[place];
    const std::string label = fmt::format("Entrant {}", place + 1);
    Bot bot = bot_of({.bot = entrant.bot, .style = entrant.style});
    if (std::size_t style = index_of(bot.thinking.style);
        !entrant.is_person() &&
        context.widgets.choice(row.cut_right(0.48 * row.w, 4), label + " style", style,
                               std::vector<std::string>(kStyleTitles.begin(), kStyleTitles.end()),
                               true)) {
      bot.thinking.style = static_cast<Style>(style);
      entrant = entrant_of(bot);
    }

    // Nobody can enter twice.
    std::vector<Entrant> choices;
    std::vector<std::string> names;
    for (const Profile& profile : context.roster.profiles()) {
      if (profile.id != entrant.profile &&
          std::ranges::count(field_, profile.id, &Entrant::profile) > 0)
        continue;
      choices.push_back({.name = profile.name, .profile = profile.id});
      names.push_back(printable(profile.name, 30));
    }
    for (Bot level : levels()) {
      level.thinking.style = bot.thinking.style;
      choices.push_back(entrant_of(level));
      names.push_back(fmt::format("{} · {:.0f}", capitalised(level.name),
                                  rating_of(level).value_or(Opposition{}).rating));
    }
    const auto found = std::ranges::find_if(choices, [&](const Entrant& each) {
      return each.bot == entrant.bot && each.profile == entrant.profile;
    });
    // Someone who has just been removed gives way to a bot.
    std::size_t chosen =
        std::min(static_cast<std::size_t>(found - choices.begin()), choices.size() - 1);
    context.widgets.choice(row, label, chosen, names, true);
    entrant = choices[chosen];
  }

  std::vector<Entrant> field_;
  bool replaces_;
};

}  // namespace

ScreenPtr new_tournament_screen(const Services& services, bool replaces) {
  return std::make_unique<NewTournamentScreen>(services, replaces);
}

}  // namespace crokinole
