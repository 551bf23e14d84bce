#include "src/coach/words/game_words.hpp"
#include "src/screens/game/setup_fields.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

ScreenPtr board_and_hand_screen(const Services& services, Material& material) {
  const auto describe = [&go = services.go, &settings = services.settings, &material] {
    static constexpr Probability kStep = 0.05;
    constexpr int kSteps = 19;
    Dialog dialog{.title = tr("Board and player"), .footer = {go.back(msg("Done"), Look::primary)}};
    Form& body = dialog.body;
    choose_board(body, material, settings, go);
    Options rates{msg("As in the game")};
    for (int step = 1; step <= kSteps; ++step) rates.push_back(verbatim(percent(step * kStep)));
    body.add(choice(msg("My open 20s"), rates,
                    static_cast<std::size_t>(
                        std::min<long>(std::lround(settings.my_twenty_rate / kStep), kSteps)),
                    [&settings](std::size_t step) {
                      settings.my_twenty_rate = static_cast<double>(step) * kStep;
                    }));
    body.aside(
        tr("Give the share that you sink on a real board. Your shots here then err by as much, "
           "with no timing, and the advisor allows for it."));
    return dialog;
  };
  return dialog_screen(services, "board-and-hand", Screen::Kind::dialog, describe);
}

}  // namespace crokinole
