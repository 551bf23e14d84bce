#include "ai/bot.hpp"
#include "src/career/rating.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/titles.hpp"
#include "src/room/setups.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/entry.hpp"

namespace crokinole {

namespace {

Message state_of_rung(const Ladder& ladder, std::size_t rung) {
  if (const std::optional<Footing> footing = ladder.best_win_over(rung))
    return footing == Footing::skill ? msg("Beaten") : with_footing(msg("Beaten"), *footing);
  return rung <= ladder.highest() ? msg("Play") : msg("Locked");
}

std::string about_level(const Bot& bot) {
  return tr("Rated {rating:.0f} · plays like {whom} · {rate} open 20s",
            rating_of(bot).value_or(Opposition{}).rating, bot.plays_like,
            percent(open_twenty_rate(bot.hand)));
}

}  // namespace

ScreenPtr ladder_screen(const Services& services) {
  Navigator& go = services.go;
  const Ladder ladder = services.records.statistics().ladder;
  const std::size_t beaten = ladder.highest();
  Dialog dialog{.title = beaten == kLevels ? tr("You have climbed the ladder") : tr("The ladder"),
                .width = 680,
                .footer = {go.back(), button(msg("Enter a tournament"),
                                             beaten == kLevels ? Look::primary : Look::plain,
                                             go.to(tournament_screen))}};
  dialog.body.aside(
      tr("Win a rated game, which has no hints or undo, to meet the next one. Any way to shoot "
         "will do, and a win is marked with the help that it had."));
  for (std::size_t rung = kLevels; rung-- > 0;) {
    const auto play = [&go, &records = services.records, rung] {
      go.open(game_screen, Game(ladder_setup(rung, records.person())), GameOptions{});
    };
    add_entry(
        dialog.body,
        {bot_title(levels()[rung].name), about_level(levels()[rung]), play,
         enabled_if(rung <= beaten, selected_if(rung == beaten)), tr(state_of_rung(ladder, rung)),
         rung < beaten ? kGood : (rung == beaten ? kAccent : kQuiet), rung == beaten});
  }
  return dialog_screen(services, "ladder", Screen::Kind::dialog, std::move(dialog));
}

}  // namespace crokinole
