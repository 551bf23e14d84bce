#include "src/ui/cards/player_cards.hpp"

#include <fmt/format.h>

#include "src/coach/words/game_words.hpp"
#include "src/ui/board_layout.hpp"

namespace crokinole {

namespace {

constexpr Units kIconRadius = 10.5;

struct Card : CardsReading {
  const Ui& ui;
  Side side;

  [[nodiscard]] const Lineup& lineup() const { return match.position.lineup(); }
  [[nodiscard]] bool is_up() const { return shooter && lineup().side[*shooter] == side; }
  [[nodiscard]] bool has_hammer() const {
    const std::optional<Player> last = hammer(match.position);
    return last && lineup().side[*last] == side;
  }

  [[nodiscard]] std::string status() const {
    const SideSet& contenders = match.standing.contenders;
    if (match.standing.over && !contenders[side]) return "";
    if (match.standing.over) return contenders.count() > 1 ? tr("Drawn") : tr("Winner");
    const bool alone = partners().size() == 1;
    const auto name = [&](Player player) { return name_of(setup.players[player], 40); };
    for (const Player player : partners()) {
      if (absent[player]) return alone ? tr("Away") : tr("{name} is away", name(player));
    }
    if (!is_up() && !has_hammer()) return "";
    if (!is_up())
      return alone ? tr("Has the hammer")
                   : tr("Hammer: {name}", name(hammer(match.position).value_or(0)));
    if (!alone) return tr("{name} to shoot", name(*shooter));
    if (setup.players[*shooter].is_person() && !elsewhere[*shooter])
      return has_hammer() ? tr("Your shot · hammer") : tr("Your shot");
    return has_hammer() ? tr("Shooting · hammer") : tr("Shooting");
  }

  /// For a side with someone on another device: a full light, or an empty one if any is away.
  void draw_presence(Vec2 at) const {
    if (std::ranges::none_of(partners(), [&](Player player) { return elsewhere[player]; })) return;
    ui.canvas.dot(at, 5.5, kPanel);
    if (away()) return ui.canvas.ring(at, 3.2, kBad, 1.6);
    ui.canvas.dot(at, 3.8, kGood);
  }

  /// With a tag if the debug panel has changed how anyone of the side shoots.
  void draw_name(Rect row, Type type) const {
    if (std::ranges::any_of(partners(), [&](Player player) { return setup.is_tuned(player); }))
      ui.canvas.text(row.cut_right(ui.canvas.text_width(tr("tuned"), Type::small) + 1, 4),
                     tr("tuned"), Type::small, kAccent);
    ui.canvas.name(row, tr(name_of(setup, side)), type);
  }

  /// The round's points, or in a shoot-out its 20s. Once the game is over, its score.
  [[nodiscard]] Points big_number() const {
    return (match.standing.over ? match.standing.score : count_of(match))[side];
  }

  /// The disc and the big number. Returns the room between them.
  [[nodiscard]] Rect draw_score(Rect row, Units icon, Type type) const {
    const std::string score = std::to_string(big_number());
    const bool won = match.standing.over && match.standing.contenders[side];
    // A side of one rival has its face, which is a little larger than a disc.
    const Units face = std::min(1.45 * icon, row.h / 2);
    const std::vector<Player> players = partners();
    if (players.size() == 1 && draw_rival_face(ui.canvas, row.at(0, 0.5) + Vec2(face, 0), face,
                                               setup.players[players[0]].bot, moods[side])) {
      row.cut_left(2 * face, 0.6 * icon);
    } else {
      ui.painter.disc_icon(row.cut_left(2 * icon, 0.7 * icon).centre(), icon, side);
    }
    draw_presence({row.x - 0.9 * icon, row.centre().y + 0.75 * icon});
    ui.canvas.text(row.cut_right(ui.canvas.text_width(score, type) + 1, 6), score, type,
                   won ? kAccent : kText);
    return row;
  }

  void draw_header(Rect row) const {
    row = draw_score(row, 13.5, big_number() > 99 ? Type::heading : Type::score);
    const std::string words = status();
    draw_name(words.empty() ? row : row.cut_top(24), Type::strong);
    ui.canvas.name(row, words, Type::small, is_up() || match.standing.over ? kAccent : kQuiet);
  }

  void draw_hammer(Vec2 at) const {
    ui.canvas.line(at + Vec2(-5, 6), at + Vec2(2, -2), kQuiet, 2);
    ui.canvas.line(at + Vec2(-1.5, -6), at + Vec2(6.5, 1), kQuiet, 5);
  }

  [[nodiscard]] std::vector<Player> partners() const {
    std::vector<Player> players;
    for (Player player = 0; player < lineup().players; ++player) {
      if (lineup().side[player] == side) players.push_back(player);
    }
    return players;
  }

  [[nodiscard]] int discs_left(Player player) const {
    return match.position.left[player] - int{in_flight && shooter == player};
  }

  [[nodiscard]] bool away() const {
    return std::ranges::any_of(partners(), [&](Player player) { return absent[player]; });
  }

  /// A token for each 20, from the right, or one with their count if there is no room for all.
  /// Returns where the first lies.
  [[nodiscard]] Vec2 draw_twenties(Rect row) const {
    constexpr Units kBetween = 3;
    const Canvas& canvas = ui.canvas;
    const auto width_of = [&](const std::string& words) {
      return canvas.text_width(words, Type::small) + 10;
    };
    const int count = match.standing.over ? 0 : match.position.twenties[side];
    const std::string one = std::to_string(kTwenty);
    const bool each = count == 1 || count * (width_of(one) + kBetween) <= row.w + kBetween;
    const std::string words = each ? one : fmt::format("{}×{}", count, kTwenty);
    const Vec2 first = row.at(1, 0.5) - Vec2(width_of(words) / 2, 0);
    for (int token = 0; token < (each ? count : 1); ++token) {
      const Rect rect = Rect::around(row.cut_right(width_of(words), kBetween).centre(),
                                     width_of(words), canvas.height_of(Type::small) + 1);
      canvas.fill(rect, kAccent.faded(0.2), rect.h / 2);
      canvas.text(rect, words, Type::small, kAccent, Align::centre);
    }
    return first;
  }

  /// In two or three short lines, for a small screen.
  [[nodiscard]] Vec2 draw_brief(Rect rect) const {
    const Canvas& canvas = ui.canvas;
    draw_card(canvas, rect, is_up());
    const bool low = rect.h < 66;
    Rect inside = Rect::around(rect.centre(), rect.w - 18, low ? 40 : std::min(rect.h - 7, 72.0));
    draw_name(
        draw_score(inside.cut_top(low ? 22 : 28), low ? 8 : 10, low ? Type::strong : Type::heading),
        Type::body);
    Rect line = inside.cut_top(18);
    if (low) {
      ui.painter.disc_icon(line.cut_left(11, 3).centre(), 5, side);
      const std::string left = std::to_string(discs_left(partners().front()));
      canvas.text(line.cut_left(canvas.text_width(left, Type::small), 6), left, Type::small,
                  kQuiet);
    } else {
      draw_discs_left(inside);
    }
    const auto say = [&](const std::string& word, Colour colour) {
      canvas.text(line.cut_left(canvas.text_width(word, Type::small) + 1, 4), word, Type::small,
                  colour);
    };
    if (away() && !match.standing.over) {
      say(tr("Away"), kBad);
    } else if (has_hammer()) {
      draw_hammer(line.cut_left(14, 4).centre());
      if (canvas.text_width(tr("Hammer"), Type::small) + 56 < line.w) say(tr("Hammer"), kQuiet);
    }
    return draw_twenties(line);
  }

  /// Each partner's apart: under each other with their names, or side by side.
  void draw_discs_left(Rect area) const {
    const std::vector<Player> players = partners();
    if (players.size() == 1) return draw_hand_of(players[0], area);
    for (std::size_t i = 0; i < players.size(); ++i) {
      if (area.h < 36) {
        draw_hand_of(players[i], area.column(i, players.size(), 12));
        continue;
      }
      Rect row{area.x, area.y + area.h / 2 * static_cast<double>(i), area.w, area.h / 2};
      ui.canvas.name(row.cut_left(0.42 * row.w, 4), tr(name_of(setup.players[players[i]])),
                     Type::small, shooter == players[i] ? kAccent : kQuiet);
      draw_hand_of(players[i], row);
    }
  }

  void draw_hand_of(Player player, Rect row) const {
    const int left = discs_left(player);
    const auto turns = static_cast<int>(
        std::ranges::count(std::span(lineup().order).first(lineup().turns), player));
    const int full = std::max(turns * setup.format.discs_each, left);
    const Units radius =
        std::clamp(row.w / full / 2 - 0.6, 5.0, std::clamp(row.h / 3, 5.0, kIconRadius));
    const Units step = std::min(2.7 * radius, (row.w - 2 * radius) / std::max(1, full - 1));
    for (int i = full - 1; i >= 0; --i) {
      const Vec2 at = row.at(0, 0.5) + Vec2(radius + i * step, 0);
      if (i < left) {
        ui.painter.disc_icon(at, radius, side);
      } else {
        ui.canvas.ring(at, std::min(radius, step / 2) - 0.5, kOutline.towards(kQuiet, 0.15), 1);
      }
    }
  }

  [[nodiscard]] Vec2 draw_in_corner(Rect rect) const {
    Rect inside = draw_card(ui.canvas, rect, is_up()).inset(0, -6);
    draw_header(inside.cut_top(44, 4));
    const Vec2 home = draw_twenties(inside.cut_right(0.36 * inside.w, 10));
    draw_discs_left(inside);
    return home;
  }

  [[nodiscard]] Vec2 draw(Rect rect) const {
    if (rect.h < 124) return draw_brief(rect);
    Rect inside = draw_card(ui.canvas, rect, is_up()).inset(0, -4);
    draw_header(inside.cut_top(44, 2));
    const Vec2 home = draw_twenties(inside.cut_top(22));
    draw_discs_left(inside);
    return home;
  }
};

}  // namespace

PerSide<Vec2> draw_player_cards(const Ui& ui, Rect area, const CardsReading& reading) {
  const std::size_t sides = reading.setup.format.sides();
  PerSide<Vec2> homes{};
  if (area.w > 800) {
    for (std::size_t place = 0; place < sides; ++place) {
      const Side side = (reading.own + place) % sides;
      Rect row = place < 2 ? Rect(area).cut_top(kCornerCardHeight)
                           : Rect(area).cut_bottom(kCornerCardHeight);
      const Units width = corner_card_width(ui.canvas.type_scale());
      homes[side] = Card{reading, ui, side}.draw_in_corner(place % 2 == 0 ? row.cut_left(width)
                                                                          : row.cut_right(width));
    }
    return homes;
  }
  const bool down = area.h > 160;
  const auto gaps = static_cast<double>(down ? sides - 1 : (sides - 1) / 2);
  const Units height = std::min(132.0, (area.h - (down ? 10 : 4) * gaps) / (gaps + 1));
  for (std::size_t place = 0; place < sides; ++place) {
    const Side side = (reading.own + place + std::size_t{down}) % sides;
    const std::size_t row = down ? place : place / 2;
    const Rect strip{area.x,
                     area.y + (area.h - height) * static_cast<double>(row) / std::max(1.0, gaps),
                     area.w, height};
    homes[side] = Card{reading, ui, side}.draw(down ? strip : strip.column(place % 2, 2, 6));
  }
  return homes;
}

}  // namespace crokinole
