#include "ai/bot.hpp"
#include "src/career/rating.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/titles.hpp"
#include "src/room/setups.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/entry.hpp"

namespace crokinole {

namespace {

class LadderScreen final : public Screen {
 public:
  explicit LadderScreen(const Services& services)
      : Screen(services, "ladder", Kind::dialog),
        records_(services.records),
        ladder_(services.records.statistics().ladder) {
    for (const Bot& bot : levels())
      about_.push_back(tr("Rated {rating:.0f} · plays like {whom} · {rate} open 20s",
                          rating_of(bot).value_or(Opposition{}).rating, bot.plays_like,
                          percent(open_twenty_rate(bot.hand))));
  }

  Page page(const Viewport& /*viewport*/) override {
    const std::size_t beaten = ladder_.highest();
    Dialog dialog{.title = beaten == kLevels ? tr("You have climbed the ladder") : tr("The ladder"),
                  .width = 680,
                  .footer = {go.back(), button(msg("Enter a tournament"), go.to(tournament_screen),
                                               beaten == kLevels ? Look::primary : Look::plain)}};
    dialog.body.aside(
        tr("Win a rated game, which has no hints or undo, to meet the next one. Any way to shoot "
           "will do, and a win is marked with the help that it had."));
    for (std::size_t rung = kLevels; rung-- > 0;) {
      const auto play = [this, rung] {
        go.open(game_screen, Game(ladder_setup(rung, records_.person())), GameOptions{});
      };
      add_entry(dialog.body,
                {bot_title(levels()[rung].name), about_[rung], play,
                 enabled_if(rung <= beaten, selected_if(rung == beaten)), tr(state_of(rung)),
                 rung < beaten ? kGood : (rung == beaten ? kAccent : kQuiet), rung == beaten});
    }
    return dialog;
  }

 private:
  [[nodiscard]] Message state_of(std::size_t rung) const {
    if (const std::optional<Footing> footing = ladder_.best_win_over(rung))
      return footing == Footing::skill ? msg("Beaten") : with_footing(msg("Beaten"), *footing);
    return rung <= ladder_.highest() ? msg("Play") : msg("Locked");
  }

  PlayerRecords records_;
  Ladder ladder_;
  std::vector<std::string> about_;
};

}  // namespace

ScreenPtr ladder_screen(const Services& services) {
  return std::make_unique<LadderScreen>(services);
}

}  // namespace crokinole
