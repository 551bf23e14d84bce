#include "src/screens/online/room_pieces.hpp"

#include "src/screens/files/links.hpp"

namespace crokinole {

void draw_seat(const Ui& ui, Rect row, const OnlineSession& session, Player player) {
  constexpr std::array kWords{msgid("Waiting"), msgid("Connected"), msgid("Away"), msgid("Gone"),
                              msgid("Bot")};
  constexpr std::array<Colour, 5> kColours{kAccent, kGood, kBad, kBad, kQuiet};
  const Canvas& canvas = ui.canvas;
  const Presence presence = session.view().seats[player].presence;
  const Side side = session.client().game()->match().position.lineup().side[player];
  ui.painter.disc_icon(row.cut_left(26, 10).centre(), 12, side);
  const bool known = session.live() || presence == Presence::bot;
  // In a slow game, being away is the usual thing.
  const bool resting = presence == Presence::away && session.view().house.slow();
  const std::string state =
      tr(!known ? msgid("No connection")
                : (session.view().owns(player) ? msgid("You") : kWords[index_of(presence)]));
  canvas.text(row.cut_right(canvas.text_width(state, Type::small) + 1, kGap), state, Type::small,
              !known || resting ? kQuiet : kColours[index_of(presence)]);
  const bool free = presence == Presence::free;
  canvas.name(row, free ? tr("A free seat") : session.name_of(player), Type::body,
              free ? kQuiet : kText);
}

std::string house_words(const RoomView& view) {
  const HouseRules& house = view.house;
  std::string words = (house.coaching ? tr("Coaching") : tr("No coaching")) + " · " +
                      (house.take_backs ? tr("take-backs") : tr("no take-backs"));
  if (house.release) words += " · " + tr(traits_of(*house.release).only);
  if (house.shot_clock > 0) words += " · " + tr("{seconds} s a shot", house.shot_clock);
  if (house.slow())
    words += " · " + tr_n("{count} day a shot", "{count} days a shot", house.days_per_turn);
  if (view.watchers > 0)
    words += " · " + tr_n("{count} watching", "{count} watching", view.watchers);
  return words;
}

Invitation invitation_to(const Services& services, const OnlineSession& session) {
  Invitation room = session.client().join_options().room;
  try {
    if (session.ticket().hosted) room.server = read_web_address(services.settings.public_address);
  } catch (const InputError&) {
    // There is no public address.
  }
  return room;
}

Control free_seat_button(Navigator& go, OnlineSession& session, Player player) {
  const Question question{
      tr("Free this seat?"),
      tr("{name} loses it, and anyone with the link can take it.", session.name_of(player)),
      msg("Free it"), [&session, player] { session.client().send(request::Unseat{player}); }};
  return button(msg("Free seat {number}", player + 1), [&go, question] { go.ask(question); });
}

Controls link_buttons(const Services& services, const OnlineSession& session) {
  const std::string link = invitation_to(services, session).link();
  Controls buttons{button(msg("Copy link"), [&services, link] { copy_link(services, link); })};
  if (services.shell.powers().send)
    buttons.push_back(button(
        msg("Send…"), [&services, link] { services.shell.send(tr("Play crokinole"), "", link); }));
  return buttons;
}

}  // namespace crokinole
