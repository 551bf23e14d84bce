#include "src/ui/cards/star_list.hpp"

#include <algorithm>

#include "src/coach/words/titles.hpp"
#include "src/ui/cards/trophies.hpp"
#include "src/ui/widgets.hpp"

namespace crokinole {

namespace {

/// Of one that the game, if there is one, has not earned.
std::string star_state(std::size_t star, std::optional<Footing> owned,
                       const std::optional<TourGame>& game) {
  if (!game) return owned > Footing::skill ? tr(help_of(owned.value_or(Footing::skill))) : "";
  if (owned) return tr("Earned before");
  return star == kWinStar
             ? ""
             : tr("{made} of {tried}", game->stars[star].done, game->stars[star].needed);
}

}  // namespace

void add_stars(Form& form, const Rival& rival, const TourRecord::Stars& owned,
               const std::optional<TourGame>& game) {
  for (std::size_t star = 0; star < kStarsEach; ++star) {
    const Message title = star_title(rival, star);
    const bool met = game && game->stars[star].met();
    const std::string state = met ? tr("Done") : star_state(star, owned[star], game);
    form.picture(
        [words = tr(title), state, met, won = owned[star].has_value()](const Ui& ui, Flow& flow) {
          constexpr Units kStar = 26;
          const Units kept = state.empty() ? 0 : ui.canvas.text_width(state, Type::small) + kGap;
          const Units height =
              ui.canvas.paragraph_height(flow.width() - kStar - kept, words, Type::small);
          const Units line = std::min(height, ui.canvas.height_of(Type::small));
          Rect row = flow.next(height, 5);
          draw_star(ui.canvas, row.cut_left(kStar).cut_top(line).at(0.36, 0.52), 9.5, won);
          ui.canvas.text(row.cut_right(kept).cut_top(line), state, Type::small,
                         met ? kGood : kQuiet, Align::right);
          ui.canvas.paragraph(row, words, Type::small);
          if (won)
            ui.canvas.speak(Rect(row).cut_top(line), tr_n("{count} star", "{count} stars", 1));
        });
  }
}

}  // namespace crokinole
