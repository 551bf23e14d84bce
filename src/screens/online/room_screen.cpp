#include "src/coach/words/game_words.hpp"
#include "src/online/session_opener.hpp"
#include "src/room/setups.hpp"
#include "src/screens/game/open_game.hpp"
#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/online/room_pieces.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

/// Once it is agreed, the room's screen closes too.
Control asking_button(Navigator& go, OnlineSession& session, const Message& label,
                      Question question, const Request& request) {
  question.action = [&go, &session, request] {
    session.client().send(request);
    go.pop(2);
  };
  return button(label, [&go, question] { go.ask(question); });
}

void offer_a_bot(Form& form, Navigator& go, OnlineSession& session, Player player) {
  const RoomView& view = session.view();
  const std::string name = session.name_of(player);
  form.text(view.house.slow() && view.stage == RoomStage::playing
                ? tr("{name} has missed the deadline.", name)
                : tr("{name} has gone.", name));
  form.add(asking_button(
      go, session, msg("Give seat {number} to a bot", player + 1),
      {tr("Seat a bot?"),
       view.stage == RoomStage::over
           ? tr("It plays the rematch for {name}, until they come back.", name)
           : tr("It plays for {name} until they come back. Its shots stand.", name),
       msg("Seat it")},
      request::Replace{player, bot_controller(level_like(view.seats[player].who.hand))}));
}

void add_room_choices(Form& form, Navigator& go, OnlineSession& session, const Game& game) {
  const RoomView& view = session.view();
  const bool over = view.stage == RoomStage::over;
  for (Player player = 0; player < view.seats.size(); ++player) {
    const SeatView& seat = view.seats[player];
    if (over ? seat.presence == Presence::gone && !seat.wants_rematch : view.overdue == player)
      offer_a_bot(form, go, session, player);
    if (view.may_free(game, player)) form.add(free_seat_button(go, session, player));
  }
  if (view.may_claim(game.match().position.lineup(), view.own[0]))
    form.add(asking_button(
        go, session, msg("Claim the game"),
        {tr("Claim the game?"),
         tr("It ends now, and counts for nobody. You could also wait, or seat a bot."),
         msg("Claim it")},
        request::Play{command::Claim{}}));
  if (over && view.hosting)
    form.add(button(msg("Back to the lobby"),
                    [&session] { session.client().send(request::Hold{true}); }));
}

void add_phrases(Form& form, Navigator& go, OnlineSession& session) {
  form.caption(tr("Say"));
  Controls phrases;
  for (std::size_t phrase = 0; phrase < kPhraseWords.size(); ++phrase)
    phrases.push_back(button(kPhraseWords[phrase], go.closing([&session, phrase] {
      session.client().send(request::Say{phrase});
    })));
  form.buttons(std::move(phrases), 4, 100);
}

}  // namespace

ScreenPtr room_screen(const Services& services, OpenGame& open) {
  const auto describe = [&go = services.go, &open, session = services.online.session()] {
    const RoomView& view = session->view();
    Dialog dialog{.title = tr("The room"), .footer = {go.back(msg("Back"), Look::primary)}};
    Form& body = dialog.body;
    if (const Game& game = open.game(); game.cut_short()) {
      dialog.title = tr("Game over");
      dialog.footer = {go.back(msg("See the board")), button(msg("Title screen"), [&go, session] {
                         go.run(leave_room, *session);
                       })};
      body.text(game.claimed ? tr("{name} claimed the game, as the others had gone.",
                                  name_of(game.setup, *game.claimed))
                             : resignation_words(game),
                Type::body, kAccent);
      body.buttons({open.rematch_button(), open.review_button(), open.tools_button()}, 3);
    }
    if (!session->live()) {
      body.text(tr("The connection to the room is lost."), Type::body, kBad);
    } else if (!view.own.empty() && view.stage != RoomStage::lobby) {
      add_room_choices(body, go, *session, open.game());
      add_phrases(body, go, *session);
    }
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
