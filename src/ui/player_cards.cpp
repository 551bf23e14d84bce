#include "src/ui/player_cards.hpp"

#include "game/text.hpp"
#include "src/render/board_marks.hpp"

namespace crokinole {

namespace {

constexpr Units kIconRadius = 10.5;

struct Card {
  const Ui& ui;
  const GameSetup& setup;
  const Match& match;
  Side side;
  std::optional<Player> shooter;
  bool in_flight;

  [[nodiscard]] const Lineup& lineup() const { return match.position.lineup(); }
  [[nodiscard]] bool is_up() const { return shooter && lineup().side[*shooter] == side; }
  [[nodiscard]] bool has_hammer() const {
    const std::optional<Player> last = hammer(match.position);
    return last && lineup().side[*last] == side;
  }

  [[nodiscard]] std::string status() const {
    if (match.standing.over)
      return !match.standing.contenders[side]
                 ? ""
                 : (match.standing.contenders.count() > 1 ? "Drawn" : "Winner");
    if (!is_up() && !has_hammer()) return "";
    if (!is_up()) {
      const std::string last =
          printable(setup.players[hammer(match.position).value_or(0)].name, 40);
      return last == side_name(setup, side) ? "Has the hammer" : "Hammer: " + last;
    }
    const Controller& who = setup.players[*shooter];
    if (side_name(setup, side) != printable(who.name, 40))
      return printable(who.name, 40) + " to shoot";
    return std::string(who.is_person() ? "Your shot" : "Shooting") +
           (has_hammer() ? " · hammer" : "");
  }

  void draw_header(Rect row) const {
    const std::string score = std::to_string(match.standing.score[side]);
    ui.painter.disc_icon(row.cut_left(28, 10).centre(), 13.5, side);
    const Type score_type = score.size() > 2 ? Type::heading : Type::score;
    ui.canvas.text(row.cut_right(ui.canvas.text_width(score, score_type) + 1, 6), score,
                   score_type);
    const std::string name = side_name(setup, side);
    const std::string words = status();
    ui.canvas.text(words.empty() ? row : row.cut_top(24), name,
                   ui.canvas.text_width(name, Type::strong) <= row.w ? Type::strong : Type::small);
    ui.canvas.text(row, words, Type::small, is_up() || match.standing.over ? kAccent : kQuiet);
  }

  /// Returns the place of the next one.
  [[nodiscard]] Vec2 draw_twenties(Rect row) const {
    const int count = match.position.twenties[side];
    ui.canvas.text(row.cut_left(34), "20s", Type::small, kQuiet);
    const int room = static_cast<int>(row.w / 23);
    const auto place = [&](int index) {
      return row.at(1, 0.5) - Vec2(kIconRadius + 23 * index, 0);
    };
    const int drawn = count > room ? 1 : count;
    for (int i = 0; i < drawn; ++i) ui.painter.disc_icon(place(i), kIconRadius - 1, side);
    if (count != 0 && drawn == count) return place(count < room ? count : 0);
    if (count > 0) row.w -= 26;
    ui.canvas.text(row, std::to_string(count), Type::body, count > 0 ? kText : kQuiet,
                   Align::right);
    return place(0);
  }

  void draw_discs_left(Rect row) const {
    int left = in_flight && is_up() ? -1 : 0;
    int full = 0;
    for (Player player = 0; player < lineup().players; ++player)
      left += lineup().side[player] == side ? match.position.left[player] : 0;
    for (std::size_t turn = 0; turn < lineup().turns; ++turn)
      full += lineup().side[lineup().order[turn]] == side ? setup.format.discs_each : 0;
    full = std::max(full, left);
    const Units radius = std::clamp(row.w / full / 2 - 0.6, 6.0, kIconRadius);
    const Units step = std::min(28.5, (row.w - 2 * radius) / std::max(1, full - 1));
    for (int i = full - 1; i >= 0; --i) {
      const Vec2 at = row.at(0, 0.5) + Vec2(radius + i * step, 0);
      if (i < left) {
        ui.painter.disc_icon(at, radius, side);
      } else {
        ui.canvas.ring(at, std::min(radius, step / 2) - 0.5, kOutline.towards(kQuiet, 0.15), 1);
      }
    }
  }

  [[nodiscard]] Vec2 draw(Rect rect) const {
    const bool roomy = rect.h >= 176;
    Rect inside = draw_card(ui.canvas, rect, is_up()).inset(0, roomy ? 0 : -4);
    draw_header(inside.cut_top(44, roomy ? 8 : 2));
    const Units row = inside.h / (roomy ? 3 : 2);
    Rect points = inside.cut_top(row);
    const Rect twenties = roomy ? inside.cut_top(row) : points.cut_right(92, 38);
    ui.canvas.text(points, roomy ? "This round" : "Round", Type::small, kQuiet);
    ui.canvas.text(points, std::to_string(round_points(match.position)[side]), Type::strong, kText,
                   Align::right);
    draw_discs_left(inside);
    return draw_twenties(twenties);
  }
};

}  // namespace

PerSide<Vec2> draw_player_cards(const Ui& ui, Rect column, const GameSetup& setup,
                                const Match& match, Side own, std::optional<Player> shooter,
                                bool in_flight) {
  const std::size_t sides = setup.format.sides();
  const auto gaps = static_cast<double>(sides - 1);
  const Units height = std::min(204.0, (column.h - 10 * gaps) / (gaps + 1));
  PerSide<Vec2> homes{};
  for (std::size_t place = 0; place < sides; ++place) {
    const Side side = (own + 1 + place) % sides;
    homes[side] = Card{ui, setup, match, side, shooter, in_flight}.draw(
        column.cut_top(height, (column.h - height * static_cast<double>(sides - place)) /
                                   std::max(1.0, gaps - static_cast<double>(place))));
  }
  return homes;
}

void draw_seat_names(const Ui& ui, const BoardView& view, const GameSetup& setup,
                     std::optional<Player> shooter) {
  const Lineup& lineup = lineup_of(setup.format.mode);
  if (lineup.players == 2) return;
  for (Player player = 0; player < lineup.players; ++player) {
    const Vec2 outwards = seat_direction(lineup.seat[player]);
    const Vec2 centre = view.to_canvas(outwards * (kBoardRadius - 4));
    // Along the rail, clear of the discs in the ditch, and never upside down.
    const Vec2 seen = view.seen(outwards);
    ui.canvas.turned(centre, angle_of(left_of(seen.y > 0.1 ? -seen : seen)), [&] {
      BoardMarks{ui.canvas, ui.painter, view}.tag(
          view.to_board(centre), printable(setup.players[player].name, 18), Type::small,
          player == shooter ? kAccent : kQuiet);
    });
  }
}

}  // namespace crokinole
