#include "src/online/session_opener.hpp"
#include "src/room/setups.hpp"
#include "src/screens/game/open_game.hpp"
#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/online/room_pieces.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

void add_room_choices(Form& form, Navigator& go, OnlineSession& session, const Game& game) {
  const auto request_button = [&](const Message& label, const Request& request) {
    return button(label, go.closing([&session, request] { session.client().send(request); }));
  };
  const RoomView& view = session.view();
  for (Player player = 0; player < view.seats.size(); ++player) {
    const SeatView& seat = view.seats[player];
    if (seat.presence != Presence::gone || seat.wants_rematch) continue;
    const std::string name = session.name_of(player);
    form.text(
        view.stage == RoomStage::over
            ? tr("{name} has gone. You can wait, or have a bot play the rematch until they "
                 "come back.",
                 name)
            : tr("{name} has gone. You can wait, or have a bot play until they come back.", name));
    form.add(request_button(msg("Give seat {number} to a bot", player + 1),
                            request::Replace{player, bot_controller(level_like(seat.who.hand))}));
  }
  if (view.may_claim(game.match().position.lineup(), view.own[0]))
    form.add(request_button(msg("Claim the game"), request::Play{command::Claim{}}));

  form.caption(tr("Say"));
  Controls phrases;
  for (std::size_t phrase = 0; phrase < kPhraseWords.size(); ++phrase)
    phrases.push_back(request_button(kPhraseWords[phrase], request::Say{phrase}));
  form.buttons(std::move(phrases), 4, 100);
}

}  // namespace

ScreenPtr room_screen(const Services& services, OpenGame& game) {
  const auto describe = [&go = services.go, &open = game, session = services.online.session()] {
    const RoomView& view = session->view();
    Dialog dialog{.title = tr("The room"), .footer = {go.back(msg("Back"), Look::primary)}};
    Form& body = dialog.body;
    if (view.claimed) {
      dialog.title = tr("Game over");
      dialog.footer = {go.back(msg("See the board")), button(msg("Title screen"), [&go, session] {
                         go.run(leave_room, *session);
                       })};
      body.text(tr("{name} claimed the game, as the others had gone.",
                   name_of(open.game().setup, *view.claimed)),
                Type::body, kAccent);
      body.buttons({open.rematch_button(), open.review_button()}, 2);
    }
    if (!view.own.empty()) add_room_choices(body, go, *session, open.game());
    body.picture([session](const Ui& ui, Flow& flow) {
      for (Player player = 0; player < session->view().seats.size(); ++player)
        draw_seat(ui, flow.next(30, 4), *session, player);
    });
    body.aside(house_words(view));
    body.buttons(go.run(link_buttons, *session), 2);
    return dialog;
  };
  return dialog_screen(services, "room", Screen::Kind::dialog, describe);
}

}  // namespace crokinole
