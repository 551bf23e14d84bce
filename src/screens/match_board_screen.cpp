#include <fmt/format.h>
#include "physics/boards.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

std::string likeness(const Material& mine) {
  constexpr Range kRealFriction{0.03, 0.3};
  constexpr double kLeastRealBounce = 0.55;
  if (!kRealFriction.holds(mine.friction)) return "Few boards slide like that. Check the time.";
  if (mine.disc_restitution < kLeastRealBounce)
    return "Few discs are that dead. Check that the hit was straight.";
  const double ratio = mine.friction / material_of(Board::tournament).friction;
  if (ratio < 0.9) return "That is faster than our tournament board.";
  return ratio > 1.1 ? "That is slower than our tournament board."
                     : "That is about as fast as our tournament board.";
}

class MatchBoardScreen final : public Screen {
 public:
  MatchBoardScreen(const Settings& settings, std::function<void(const Material&)> matched)
      : Screen("match my board", Kind::dialog),
        measures_(settings.my_board.value_or(BoardMeasures{})),
        matched_(std::move(matched)) {}

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      const auto measure = [&](std::size_t index, std::string_view label, double step,
                               std::string_view unit) {
        const MeasureField& field = kMeasureFields[index];
        double& value = measures_.*field.value;
        context.widgets.slider(flow.next(), label, value, field.range, step,
                               fmt::format("{:.4g} {}", value, unit));
      };
      flow.caption("A free slide");
      flow.aside(
          "Flick a disc so that it stops on the board and touches nothing. A phone's video gives "
          "the best time.");
      measure(0, "Its length", 5, "mm");
      measure(1, "Its time", 0.01, "s");
      flow.caption("A dead-straight hit");
      flow.aside("Hit one disc squarely with another, and measure how far each goes from there.");
      measure(2, "The shooter", 0.5, "mm");
      measure(3, "The target", 5, "mm");
      context.widgets.toggle(flow.next(), "Bare wooden pegs", measures_.wooden_pegs);
      const Material mine = matched_board(measures_);
      flow.text(fmt::format("Friction {:.3f}, bounce {:.2f}. {}", mine.friction,
                            mine.disc_restitution, likeness(mine)),
                Type::body);
    };
    const auto use = [&] {
      context.settings.my_board = measures_;
      matched_(matched_board(measures_));
      context.pop();
    };
    draw_dialog(context, {"Match my board", 640}, body,
                {context.back("Cancel"), {"Use this board", use, Look::primary}});
  }

 private:
  BoardMeasures measures_;
  std::function<void(const Material&)> matched_;
};

}  // namespace

ScreenPtr match_board_screen(const Settings& settings,
                             std::function<void(const Material&)> matched) {
  return std::make_unique<MatchBoardScreen>(settings, std::move(matched));
}

}  // namespace crokinole
