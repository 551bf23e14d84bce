#include "src/online/online_session.hpp"

#include "src/platform/language.hpp"
#include "text/text.hpp"

namespace crokinole {

OnlineSession::OnlineSession(Sockets& sockets, Storage& storage, Notices& notices,
                             const JoinOptions& join_options, RoomTicket ticket)
    : storage_(storage),
      notices_(notices),
      ticket_(std::move(ticket)),
      client_(sockets, join_options,
              {.event = [this](const Event& event, const Game& game) { follow(event, game); },
               .said =
                   [this](const reply::Said& said) {
                     notices_.push_back(
                         tr("{name}: {phrase}", name_of(said.player), kPhraseWords[said.phrase]));
                   },
               .refused =
                   [this](const reply::Error& error) {
                     notices_.push_back(tr("{sentence}.", capitalised(error.message)));
                   }}) {}

std::string OnlineSession::name_of(Player player) const {
  return tr(crokinole::name_of(view().seats.at(player).who, 24));
}

bool OnlineSession::update(Seconds now) {
  if (recorder_) recorder_->update();
  const RoomView before = view();
  if (left_ || !client_.update(now)) return false;
  if (const std::string& code = client_.error().code;
      code == "no_such_room" || code == "bad_token") {
    if (!ticket_.token.empty()) drop_ticket(storage_, notices_, ticket_);
  } else if (live()) {
    renew_ticket();
    tell_changes(before);
  }
  return true;
}

bool OnlineSession::take_new_game() {
  return view().stage != RoomStage::lobby &&
         std::exchange(shown_game_, client_.games_seen()) != client_.games_seen();
}

void OnlineSession::leave() {
  left_ = true;
  if (!live() || view().stage != RoomStage::lobby) return;
  if (!view().own.empty()) client_.send(request::Leave{});
  drop_ticket(storage_, notices_, ticket_);
}

void OnlineSession::follow(const Event& event, const Game& game) {
  if (std::exchange(recorded_game_, client_.games_seen()) != client_.games_seen()) {
    std::optional<StoredName> earlier;
    if (!recorder_ && ticket_.game_number == view().game_number && !ticket_.autosave.empty())
      earlier = {Shelf::autosaves, ticket_.autosave};
    recorder_.reset();
    recorder_ = std::make_unique<GameRecorder>(storage_, notices_, earlier);
  }
  // As on the server, a change of players is saved with the next turn.
  if (!std::holds_alternative<event::SetupChanged>(event)) recorder_->follow(event, game);
  if (const auto* played = std::get_if<event::TurnPlayed>(&event);
      played != nullptr && played->timed_out)
    notices_.push_back(tr("{name} ran out of time, and loses that disc.",
                          name_of(game.tree.before(game.cursor).position.player())));
}

void OnlineSession::renew_ticket() {
  const JoinOptions& join_options = client_.join_options();
  RoomTicket ticket{.room = join_options.room,
                    .token = join_options.token,
                    .hosted = ticket_.hosted,
                    .game_number = view().game_number,
                    .autosave = recorder_ ? recorder_->file().file : "",
                    .over = view().stage == RoomStage::over};
  for (const Controller& who : join_options.people) ticket.people.push_back(who.profile);
  const GameSetup& setup = client_.game()->setup;
  ticket.sides.resize(setup.format.sides());
  for (Player player = 0; player < setup.seated().size(); ++player)
    ticket.sides[lineup_of(setup.format.mode).side[player]].push_back(setup.players[player].name);
  ticket.players = in_english(ticket.title());
  if (std::exchange(ticket_, ticket) != ticket) keep_ticket(storage_, notices_, ticket_);
}

void OnlineSession::tell_changes(const RoomView& before) {
  if (before.game_number != view().game_number || before.stage == RoomStage::lobby ||
      before.seats.size() != view().seats.size())
    return;
  for (Player player = 0; player < view().seats.size(); ++player) {
    const SeatView& was = before.seats[player];
    const SeatView& seat = view().seats[player];
    const auto tell = [&](const Message& words) { notices_.push_back(tr(words)); };
    const std::string name = name_of(player);
    if (view().owns(player)) continue;
    if (seat.wants_rematch && !was.wants_rematch && seat.presence != Presence::gone)
      tell(msg("{name} wants a rematch.", name));
    const bool waited_for = view().stage == RoomStage::playing ||
                            std::ranges::any_of(view().seats, &SeatView::wants_rematch);
    if (seat.presence == was.presence || !waited_for) continue;
    if (seat.presence == Presence::here) tell(msg("{name} is back.", name));
    if (seat.presence == Presence::away) tell(msg("{name} is away.", name));
    if (seat.presence == Presence::bot)
      tell(msg("{name} has a bot playing for them.", crokinole::name_of(was.who, 24)));
    if (seat.presence == Presence::gone && !view().own.empty())
      tell(msg("{name} has not come back.", name));
  }
}

}  // namespace crokinole
