#include "src/online/online_session.hpp"

#include "src/career/game_summary.hpp"
#include "src/platform/language.hpp"
#include "text/text.hpp"

namespace crokinole {

JoinOptions join_options_of(const RoomTicket& ticket) {
  JoinOptions options{.room = ticket.room, .token = ticket.token};
  for (const ProfileId id : ticket.people) options.people.push_back({.profile = id});
  if (!ticket.nonce.empty()) options.nonce = ticket.nonce;
  if (!ticket.over && !ticket.autosave.empty()) options.unfinished = ticket.game_number;
  try {
    if (!ticket.shot.empty())
      options.unanswered_shot = read_play("shoot", Document(ticket.shot).root());
  } catch (const InputError&) {
    // A damaged shot must not cost the seat.
  }
  return options;
}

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
                   },
               .past = [this](const reply::Past& past) { keep_past_game(past); },
               .shooting = [this] { renew_ticket(); }}) {
  if (!join_options.token.empty() || join_options.people.empty()) return;
  // The room may seat them, and its answer be lost in a reload.
  keep({.room = join_options.room,
        .people = {join_options.people[0].profile},
        .hosted = ticket_.hosted,
        .players = join_options.room.code,
        .nonce = join_options.nonce});
}

OnlineSession::~OnlineSession() {
  if (!live() || !ticket_.offered_rematch || ticket_.slow) return;
  // The ticket still says that it was offered, as this may cross with the others' answer.
  client_.send(request::Rematch{view().game_number, false});
}

std::string OnlineSession::name_of(Player player) const {
  return tr(crokinole::name_of(view().seats.at(player).who, 24));
}

bool OnlineSession::update(Seconds now) {
  if (recorder_) recorder_->update();
  const RoomView before = view();
  const bool was_live = live();
  if (left_ || !client_.update(now)) return false;
  if (const reply::Error& error = client_.error();
      error.spends_the_ticket() || error.code == "full") {
    if (!ticket_.room.code.empty()) drop_ticket(storage_, notices_, ticket_);
  } else if (live()) {
    renew_ticket();
    tell_changes(before);
  } else if (was_live && view().stage == RoomStage::over && error.code != "replaced") {
    notices_.push_back(tr("The connection to the room is lost. The game is saved."));
  }
  return true;
}

bool OnlineSession::take_new_game() {
  return view().stage != RoomStage::lobby &&
         std::exchange(shown_game_, client_.games_seen()) != client_.games_seen();
}

bool OnlineSession::take_return_to_lobby() {
  return view().stage == RoomStage::lobby && std::exchange(shown_game_, 0) != 0;
}

void OnlineSession::leave() {
  left_ = true;
  const bool in_lobby = live() && view().stage == RoomStage::lobby;
  if (in_lobby && !view().own.empty()) client_.send(request::Leave{});
  if (in_lobby || !ticket_.nonce.empty()) drop_ticket(storage_, notices_, ticket_);
}

std::optional<StoredName> OnlineSession::autosave_of(int game_number) const {
  if (recorder_ && recorded_number_ == game_number) return recorder_->file();
  if (ticket_.game_number != game_number || ticket_.autosave.empty()) return std::nullopt;
  return StoredName{Shelf::autosaves, ticket_.autosave};
}

void OnlineSession::follow(const Event& event, const Game& game) {
  if (std::exchange(recorded_game_, client_.games_seen()) != client_.games_seen()) {
    const std::optional<StoredName> earlier = autosave_of(view().game_number);
    recorder_.reset();
    recorder_ = std::make_unique<GameRecorder>(storage_, notices_, earlier);
    recorded_number_ = view().game_number;
  }
  // As on the server, a change of players is saved with the next turn.
  if (!std::holds_alternative<event::SetupChanged>(event)) recorder_->follow(event, game);
}

void OnlineSession::keep_past_game(const reply::Past& past) {
  Game game = past.game;
  if (past.number != ticket_.game_number) return;
  for (Controller& who : game.setup.players) who.profile = kGuest;
  for (std::size_t nth = 0; nth < std::min(ticket_.seats.size(), ticket_.people.size()); ++nth)
    game.setup.players[ticket_.seats[nth]].profile = ticket_.people[nth];
  game.setup.terms.kind = ticket_.people.empty() ? GameKind::practice : GameKind::online;

  const std::optional<StoredName> earlier = autosave_of(past.number);
  recorder_.reset();
  GameRecorder recorder(storage_, notices_, earlier);
  recorder.save(game);
  if (!game.claimed && !game.standing().over) return;
  recorder.follow(event::GameEnded{game.standing().contenders}, game);
  const GameSummary summary = summary_of(game);
  notices_.push_back(tr("The game before this one has ended: {state}, {score}. It is under Games.",
                        summary.state, summary.score));
}

void OnlineSession::keep(const RoomTicket& ticket) {
  if (std::exchange(ticket_, ticket) != ticket) keep_ticket(storage_, notices_, ticket_);
}

void OnlineSession::renew_ticket() {
  const JoinOptions& join_options = client_.join_options();
  const Game& game = client_.game().value();
  const RoomView& now = view();
  const std::optional<StoredName> autosave = autosave_of(now.game_number);
  RoomTicket ticket{
      .room = join_options.room,
      .token = join_options.token,
      .hosted = ticket_.hosted,
      .game_number = now.game_number,
      .autosave = autosave ? autosave->file : "",
      .over = now.stage == RoomStage::over,
      .sides = names_by_side(game.setup),
      .seats = now.own,
      .slow = now.house.slow(),
      .own_move = now.house.slow() && now.stage == RoomStage::playing &&
                  now.owns(game.match().position.player()),
      .offered_rematch = !now.own.empty() && now.seats[now.own[0]].wants_rematch,
      .shot = join_options.unanswered_shot ? write_request(*join_options.unanswered_shot) : ""};
  for (const Controller& who : join_options.people) ticket.people.push_back(who.profile);
  ticket.players = in_english(ticket.title());
  keep(ticket);
}

void OnlineSession::tell_changes(const RoomView& before) {
  if (view().own.size() < before.own.size())
    notices_.push_back(tr("The host has freed your seat."));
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
    if (seat.presence == was.presence || !waited_for || view().house.slow()) continue;
    if (seat.presence == Presence::here) tell(msg("{name} is back.", name));
    if (seat.presence == Presence::away) tell(msg("{name} is away.", name));
    if (seat.presence == Presence::bot)
      tell(msg("{name} has a bot playing for them.", crokinole::name_of(was.who, 24)));
    if (seat.presence == Presence::gone && !view().own.empty())
      tell(msg("{name} has not come back.", name));
  }
}

}  // namespace crokinole
