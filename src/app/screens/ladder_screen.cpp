#include <fmt/format.h>

#include "src/app/screens.hpp"
#include "src/store/statistics.hpp"
#include "src/table/setups.hpp"
#include "src/ui/dialog.hpp"
#include "src/ui/entry.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

class LadderScreen final : public Screen {
 public:
  explicit LadderScreen(const Services& services)
      : Screen("ladder", Kind::dialog),
        beaten_(load_statistics(services.storage, services.notices).ladder) {
    for (const Bot& bot : levels())
      about_.push_back(fmt::format("Plays like {} · {} open 20s", bot.like,
                                   percent(open_twenty_rate(bot.hand))));
  }

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      flow.aside("Win with no undo, hints or tuning to meet the next one.");
      for (std::size_t rung = kLevels; rung-- > 0;) {
        const bool open = rung <= beaten_;
        const bool beaten = rung < beaten_;
        if (rung == beaten_) context.widgets.start_on_next();
        if (draw_entry(context, flow,
                       {capitalised(levels()[rung].name), about_[rung],
                        enabled_if(open, selected_if(rung == beaten_)),
                        beaten ? "Beaten" : (open ? "Play" : "Locked"),
                        beaten ? kGood : (open ? kAccent : kQuiet)}))
          context.open(game_screen(context, Game(ladder_setup(rung, context.settings.hand))));
      }
    };
    draw_dialog(context, {beaten_ == kLevels ? "You have climbed the ladder" : "The ladder", 680},
                body, {context.back()});
  }

 private:
  std::vector<std::string> about_;
  std::size_t beaten_;
};

}  // namespace

ScreenPtr ladder_screen(const Services& services) {
  return std::make_unique<LadderScreen>(services);
}

}  // namespace crokinole
