#include <fmt/core.h>

#include "src/app/screens.hpp"
#include "src/app/setups.hpp"
#include "src/store/statistics.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

class LadderScreen final : public Screen {
 public:
  LadderScreen() : Screen("ladder", Kind::dialog) {
    for (const Bot& bot : levels())
      about_.push_back(fmt::format("Plays like {} · {} open 20s", bot.like,
                                   percent(open_twenty_rate(bot.hand))));
  }

  void frame(Context& context) override {
    if (!beaten_) beaten_ = load_statistics(context.folders.data, context.notices).ladder;
    Rect area = draw_dialog(context.canvas, 680, 590,
                            *beaten_ == kLevels ? "You have climbed the ladder" : "The ladder");
    context.canvas.text(area.cut_top(22, 14),
                        "Win with no undo, hints or tuning of the bot to meet the next one.",
                        Type::small, kQuiet);
    for (std::size_t rung = kLevels; rung-- > 0;) {
      const Rect rect = area.cut_top(68, kGap);
      const std::string name = capitalised(levels()[rung].name);
      const bool open = rung <= *beaten_;
      if (context.widgets.tile(rect, name,
                               enabled_if(open, rung == *beaten_ ? Look::selected : Look::plain))) {
        context.open(game_screen(Game(ladder_setup(rung, context.settings.hand))));
      }
      Rect inside = rect.inset(18, 9);
      const std::string_view state = rung < *beaten_ ? "Beaten" : (open ? "Play" : "Locked");
      context.canvas.text(inside.cut_right(90), state, Type::body,
                          rung < *beaten_ ? kGood : (open ? kAccent : kQuiet), Align::right);
      context.canvas.text(inside.cut_top(26), name, Type::strong, open ? kText : kQuiet);
      context.canvas.text(inside, about_[rung], Type::small, kQuiet);
    }
    if (context.back_button(area.cut_bottom(48))) context.pop();
  }

 private:
  std::vector<std::string> about_;
  std::optional<std::size_t> beaten_;
};

}  // namespace

ScreenPtr ladder_screen() {
  return std::make_unique<LadderScreen>();
}

}  // namespace crokinole
