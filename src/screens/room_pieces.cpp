#include "src/screens/room_pieces.hpp"

#include <fmt/format.h>
#include "src/coach/words/player_words.hpp"
#include "src/screens/opening.hpp"
#include "text/text.hpp"

namespace crokinole {

void draw_seat(Context& context, Rect row, const OnlineSession& visit, Player player) {
  constexpr std::array<std::string_view, 5> kWords{"Waiting", "Connected", "Away", "Gone", "Bot"};
  constexpr std::array<Colour, 5> kColours{kAccent, kGood, kBad, kBad, kQuiet};
  const Canvas& canvas = context.canvas;
  const Presence presence = visit.view().seats[player].presence;
  const Side side = visit.client().game()->match().position.lineup().side[player];
  context.painter.disc_icon(row.cut_left(26, 10).centre(), 12, side);
  const std::string_view state = visit.view().owns(player) ? "You" : kWords[index_of(presence)];
  canvas.text(row.cut_right(canvas.text_width(state, Type::small) + 1, kGap), state, Type::small,
              kColours[index_of(presence)]);
  const bool free = presence == Presence::free;
  canvas.name(row, free ? "A free seat" : visit.name_of(player), Type::body, free ? kQuiet : kText);
}

std::string house_words(const RoomView& view) {
  const HouseRules& house = view.house;
  std::vector<std::string> parts{house.coaching ? "Coaching" : "No coaching",
                                 house.take_backs ? "take-backs" : "no take-backs"};
  if (house.release)
    parts.push_back(fmt::format("{} only", kReleaseNames[index_of(*house.release)]));
  if (house.shot_clock > 0) parts.push_back(fmt::format("{} s a shot", house.shot_clock));
  if (view.watchers > 0) parts.push_back(fmt::format("{} watching", view.watchers));
  return fmt::format("{}", fmt::join(parts, " · "));
}

Buttons link_buttons(Context& context, const OnlineSession& visit) {
  const std::string link = visit.client().join_options().room.link();
  Buttons buttons{{"Copy link", [&context, link] { copy_text(context, link, "link"); }}};
  if (context.shell.powers().send)
    buttons.push_back({"Send…", [&context, link] { context.shell.send("Play crokinole", link); }});
  return buttons;
}

}  // namespace crokinole
