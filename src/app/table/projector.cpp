#include "src/app/table/projector.hpp"

#include "src/ui/line_call.hpp"

namespace crokinole {

void sound_film(Context& context, const BoardView& view, const ShotFilm& film, Seconds from,
                Seconds to, double speed) {
  for (const TraceEvent& event : film.trace().events) {
    if (event.time < from || event.time >= to) continue;
    context.speaker.play(event.kind, event.speed, view.seen(event.at).x / kSurfaceRadius,
                         speed > 0 ? (event.time - from) / speed : 0);
    if (event.kind == EventKind::flick && speed == 1) context.speaker.play_slide(film.trace());
  }
}

void draw_film(Context& context, const BoardView& view, const ShotFilm& film, Seconds time,
               PerSide<Vec2> homes) {
  for (Vec2& home : homes) home = view.to_board(home);
  context.painter.pieces(view, film.frame(time, homes, context.settings.reduced_motion));
  const std::optional<DiscIndex> close = film.close_call();
  if (close && time >= film.settled() && time < film.clearing()) {
    const RuledDisc& disc = film.ruling().discs[*close];
    draw_line_call(context, view, {disc.at, disc.side});
  }
}

}  // namespace crokinole
