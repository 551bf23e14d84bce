#include <fmt/format.h>

#include "src/career/rating.hpp"
#include "src/coach/words/rival_words.hpp"
#include "src/room/setups.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/entry.hpp"

namespace crokinole {

ScreenPtr rivals_screen(const Services& services) {
  Navigator& go = services.go;
  const Rival& even = even_opponent(services.records.statistics());
  Dialog dialog{.title = tr("Pick a rival"), .width = 1100, .footer = {go.back()}};
  dialog.body.aside(tr("A friendly, with hints and undo. The number is each one's rating."));
  dialog.body.columns(3, 320);
  for (const Rival& rival : rivals()) {
    const auto play = [&go, &records = services.records, &rival] {
      go.open(game_screen, Game(friendly_against(rival.bot(), records.person())), GameOptions{});
    };
    add_entry(dialog.body, {.title = bot_title(rival.name),
                            .about = rival_words(rival),
                            .choose = play,
                            .look = selected_if(&rival == &even),
                            .state = fmt::format("{:.0f}", rating_of(rival.bot()).value().rating),
                            .starts_focused = &rival == &even,
                            .icon = badge_icon(rival.name)});
  }
  return dialog_screen(services, "rivals", Screen::Kind::dialog, std::move(dialog));
}

}  // namespace crokinole
