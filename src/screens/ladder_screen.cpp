#include <fmt/format.h>

#include "src/career/rating.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/player_words.hpp"
#include "src/room/setups.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"
#include "src/ui/entry.hpp"

namespace crokinole {

namespace {

class LadderScreen final : public Screen {
 public:
  explicit LadderScreen(const Services& services)
      : Screen("ladder", Kind::dialog),
        ladder_(load_statistics(services.storage, services.notices, services.roster.current().id)
                    .ladder),
        beaten_(ladder_.highest()) {
    for (const Bot& bot : levels())
      about_.push_back(fmt::format("Rated {:.0f} · plays like {} · {} open 20s",
                                   rating_of(bot).value_or(Opposition{}).rating, bot.like,
                                   percent(open_twenty_rate(bot.hand))));
  }

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      flow.aside(
          "Win a rated game, which has no hints or undo, to meet the next one. Any way to shoot "
          "will do, and a win is marked with the help that it had.");
      for (std::size_t rung = kLevels; rung-- > 0;) {
        const bool open = rung <= ladder_.highest();
        const bool beaten = rung < beaten_;
        if (rung == beaten_) context.widgets.start_on_next();
        if (draw_entry(context, flow,
                       {capitalised(levels()[rung].name), about_[rung],
                        enabled_if(open, selected_if(rung == beaten_)), state_of(rung),
                        beaten ? kGood : (open ? kAccent : kQuiet)}))
          context.open(game_screen(context, Game(ladder_setup(rung, context.person()))));
      }
    };
    draw_dialog(context, {beaten_ == kLevels ? "You have climbed the ladder" : "The ladder", 680},
                body,
                {context.back(),
                 {"Enter a tournament", [&] { context.push(tournament_screen(context)); },
                  beaten_ == kLevels ? Look::primary : Look::plain}});
  }

 private:
  [[nodiscard]] std::string state_of(std::size_t rung) const {
    if (const std::optional<Footing> footing = ladder_.best_win_over(rung))
      return fmt::format("Beaten{}",
                         footing == Footing::skill ? "" : kFootingSuffixes[index_of(*footing)]);
    return rung <= ladder_.highest() ? "Play" : "Locked";
  }

  std::vector<std::string> about_;
  Ladder ladder_;
  std::size_t beaten_;
};

}  // namespace

ScreenPtr ladder_screen(const Services& services) {
  return std::make_unique<LadderScreen>(services);
}

}  // namespace crokinole
