#include "src/online/online_session.hpp"

#include <fmt/format.h>
#include "text/text.hpp"

namespace crokinole {

OnlineSession::OnlineSession(Sockets& sockets, Storage& storage, Notices& notices,
                             const JoinOptions& join_options, RoomTicket ticket)
    : storage_(storage),
      notices_(notices),
      ticket_(std::move(ticket)),
      client_(sockets, join_options,
              {.event = [this](const RoomEvent& event, const Game& game) { keep(event, game); },
               .said =
                   [this](const reply::Said& said) {
                     notices_.push_back(
                         fmt::format("{}: {}", name_of(said.player), kPhrases[said.phrase]));
                   },
               .refused =
                   [this](const reply::Error& error) {
                     notices_.push_back(capitalised(error.message) + ".");
                   },
               .timed_out =
                   [this](Player player) {
                     notices_.push_back(name_of(player) + " ran out of time, and loses that disc.");
                   }}) {}

std::string OnlineSession::name_of(Player player) const {
  return printable(view().seats.at(player).who.name, 24);
}

std::string OnlineSession::absence_words() const {
  if (view().stage != RoomStage::playing || view().own.empty()) return "";
  for (Player player = 0; player < view().seats.size(); ++player) {
    if (view().seats[player].presence == Presence::gone)
      return name_of(player) + " has gone. Wait, or see Room.";
  }
  return "";
}

bool OnlineSession::keeps_others_waiting() const {
  if (view().stage != RoomStage::playing || view().own.empty()) return false;
  for (Player player = 0; player < view().seats.size(); ++player) {
    if (!view().owns(player) && view().seats[player].presence == Presence::here) return true;
  }
  return false;
}

bool OnlineSession::update(Seconds now) {
  if (recorder_) recorder_->update();
  const RoomView before = view();
  if (left_ || !client_.update(now)) return false;
  if (const std::string& code = client_.error().code;
      code == "no_such_room" || code == "bad_token") {
    if (!ticket_.token.empty()) drop_ticket(storage_, notices_, ticket_);
  } else if (live()) {
    if (const std::optional<Side> side = view().claimed; side && recorder_)
      recorder_->note_claim(*side, *client_.game());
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

void OnlineSession::keep(const RoomEvent& event, const Game& game) {
  if (std::exchange(kept_game_, client_.games_seen()) != client_.games_seen()) {
    std::optional<StoredName> earlier;
    if (!recorder_ && ticket_.game_number == view().game_number && !ticket_.autosave.empty())
      earlier = {Shelf::autosaves, ticket_.autosave};
    recorder_.reset();
    recorder_ = std::make_unique<GameRecorder>(storage_, notices_, earlier);
  }
  recorder_->follow(event, game);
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
  for (Side side = 0; side < setup.format.sides(); ++side)
    ticket.players += (side == 0 ? "" : " v ") + side_name(setup, side);
  if (std::exchange(ticket_, ticket) != ticket) keep_ticket(storage_, notices_, ticket_);
}

void OnlineSession::tell_changes(const RoomView& before) {
  if (before.game_number != view().game_number || before.stage == RoomStage::lobby ||
      before.seats.size() != view().seats.size())
    return;
  for (Player player = 0; player < view().seats.size(); ++player) {
    const SeatView& was = before.seats[player];
    const SeatView& seat = view().seats[player];
    const auto tell = [&](const SeatView& of, std::string_view words) {
      notices_.push_back(fmt::format("{} {}.", printable(of.who.name, 24), words));
    };
    if (view().owns(player)) continue;
    if (seat.wants_rematch && !was.wants_rematch && seat.presence != Presence::gone)
      tell(seat, "wants a rematch");
    const bool waited_for = view().stage == RoomStage::playing ||
                            std::ranges::any_of(view().seats, &SeatView::wants_rematch);
    if (seat.presence == was.presence || !waited_for) continue;
    if (seat.presence == Presence::here) tell(seat, "is back");
    if (seat.presence == Presence::away) tell(seat, "is away");
    if (seat.presence == Presence::bot) tell(was, "has a bot playing for them");
    if (seat.presence == Presence::gone && !view().own.empty()) tell(seat, "has not come back");
  }
}

}  // namespace crokinole
