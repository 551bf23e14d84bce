#include "src/online/remote_game.hpp"

#include <algorithm>

#include "src/online/deadlines.hpp"
#include "src/room/turns.hpp"

namespace crokinole {

namespace {

PlayerSet own_seats(const RoomView& view) {
  PlayerSet seats;
  for (const Player player : view.own) seats.set(player);
  return seats;
}

/// A slow game opens at this device's last shot, so that what has been played since can be watched.
Game game_to_open(const RoomClient& client) {
  const Game& game = client.game().value();
  const RoomView& view = client.view();
  if (!view.house.slow() || view.own.empty() || game.cut_short() ||
      game.cursor + 1 != game.tree.size())
    return game;
  const GameTree& tree = game.tree;
  NodeId last = game.cursor;
  while (last != kRoot && game.cursor - last < 2 * kMaxPlayers && tree.parent(last) == last - 1 &&
         !view.owns(tree.before(last).position.player()))
    --last;
  Game earlier = game;
  earlier.tree = GameTree(tree.format(), tree.match(kRoot));
  for (NodeId node = 1; node <= last; ++node) earlier.tree.add(tree.parent(node), tree.turn(node));
  earlier.cursor = last;
  return earlier;
}

}  // namespace

RemoteGame::RemoteGame(RoomClient& client, std::shared_ptr<OnlineSession> session)
    : GameLink(game_to_open(client), own_seats(client.view())),
      session_(std::move(session)),
      client_(client),
      inbox_(client.open_inbox()) {
  const GameTree& tree = client.game().value().tree;
  for (Game shown = game(); shown.tree.size() < tree.size();) {
    const Turn& turn = tree.turn(shown.tree.size());
    for (const Event& event :
         events_of_turn(shown, {turn, trace_of(shown.match().position, turn)})) {
      apply_event(shown, event);
      inbox_->push_back(event);
    }
  }
}

GameStatus RemoteGame::status() const {
  const RoomView& view = client_.view();
  const bool playing = view.stage == RoomStage::playing;
  const bool playing_here = playing && !view.own.empty();
  const Help terms = game().help();
  GameStatus status{.help = {terms.coaching || !playing, terms.take_backs && playing_here, false},
                    .pauses = false,
                    .saved = true,
                    .has_room = true,
                    .watching = view.own.empty(),
                    .gone = playing_here ? view.overdue : std::nullopt,
                    .may_resign = playing_here,
                    .one_way_to_shoot = view.house.release.has_value(),
                    .time_to_move = time_until(view.deadline),
                    .clock = client_.clock(),
                    .rematch = rematch_status()};
  if (const std::optional<NodeId> turn = last_own_turn(game());
      turn && status.help.take_backs && game().cursor + 1 == game().tree.size() &&
      aims_here(game().tree.before(*turn).position.player()))
    status.turn_to_undo = turn;
  for (Player player = 0; player < view.seats.size(); ++player) {
    const Presence presence = view.seats[player].presence;
    status.elsewhere[player] = presence != Presence::bot && !view.owns(player);
    status.absent[player] = presence == Presence::away || presence == Presence::gone;
    if (playing_here && !view.house.slow() && presence == Presence::here && !view.owns(player))
      status.keeps_others_waiting = true;
  }
  return status;
}

RematchStatus RemoteGame::rematch_status() const {
  using enum RematchStatus::Stage;
  const RoomView& view = client_.view();
  if (view.own.empty()) return {not_offered, false};
  const bool live = client_.status() == RoomClient::Status::live;
  if (view.seats[view.own[0]].wants_rematch) return {offered_here, live};
  const bool asked = std::ranges::any_of(view.seats, &SeatView::wants_rematch);
  return {asked ? offered_elsewhere : not_offered, live};
}

void RemoteGame::offer_rematch(bool wanted) {
  client_.send(request::Rematch{client_.view().game_number, wanted});
}

void RemoteGame::deliver(const Command& command) {
  if (client_.feeds(inbox_)) client_.play(command);
}

std::optional<Event> RemoteGame::receive() {
  if (inbox_->empty()) return std::nullopt;
  Event next = std::move(inbox_->front());
  inbox_->pop_front();
  return next;
}

}  // namespace crokinole
