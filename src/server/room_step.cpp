#include "src/server/room_step.hpp"

#include <algorithm>
#include <utility>

#include "src/room/protocol/replies.hpp"
#include "src/server/room_commands.hpp"
#include "src/server/tokens.hpp"

namespace crokinole {

namespace {

/// Works on a copy of the room, which a refusal throws away.
struct RoomStepper {
  RoomChange& change;
  const StepContext& context;
  RoomState& room = change.after;
  SeatingList& list = room.list;
  Attendance& attendance = room.attendance;

  void operator()(const room_input::Opened& /*opened*/) const { begin_game(list.setup()); }
  void operator()(const room_input::Touched& /*touched*/) const { change.must_store = true; }
  void operator()(const room_input::Moved& moved) const {
    add_events(change, events_of_move(room, moved.command, context), context);
  }

  void operator()(const room_input::Ruled& ruled) const {
    add_events(change, ruled.events, context);
  }

  void operator()(const room_input::HoldLapsed& /*lapsed*/) const {
    list.held = false;
    begin_game(list.setup());
  }
  void operator()(const room_input::ClockRanOut& /*ran_out*/) const {
    add_events(change, events_of_time_out(room, context), context);
  }
  void operator()(const room_input::Disconnected& disconnected) const {
    const auto gone = attendance.connected.find(disconnected.peer);
    if (gone == attendance.connected.end()) return;
    const int holder = gone->second;
    if (attendance.is_here(holder, context.now)) attendance.last_sign[holder].at = context.now;
    attendance.connected.erase(gone);
  }
  void operator()(const room_input::SaidGoodbye& goodbye) const {
    const auto going = attendance.connected.find(goodbye.peer);
    // In a slow room people come and go, and an offer must wait for its answer.
    if (going != attendance.connected.end() && going->second != kWatcher && !list.plan.house.slow())
      wish_for_rematch(going->second, false);
  }
  void operator()(const room_input::Woke& woke) const {
    change.new_game = room.stage() == RoomStage::playing && room.has_stand_in(woke.holder);
    give_seats_back(woke.holder);
  }
  void operator()(const room_input::Asked& asked) const {
    std::visit(
        [&]<typename Kind>(const Kind& request) {
          if constexpr (std::is_same_v<Kind, request::Join>) {
            join(asked.peer, request);
          } else if constexpr (!std::is_same_v<Kind, request::Ping> &&
                               !std::is_same_v<Kind, request::Peek>) {
            const auto sender = attendance.connected.find(asked.peer);
            if (sender == attendance.connected.end()) throw Refusal(RefusalKind::not_joined);
            if constexpr (std::is_same_v<Kind, request::Sit>) {
              if (sender->second == kWatcher) return join(asked.peer, {request.who});
            }
            if (sender->second == kWatcher) throw Refusal(RefusalKind::watching);
            handle({asked.peer, sender->second}, request);
          }
        },
        asked.request);
  }

  struct Sender {
    PeerPtr peer;
    int holder = kWatcher;
  };

  void begin_game(GameSetup setup) const {
    setup.seed = context.draw_seed();
    setup.terms = list.plan.house.terms();
    apply_event(room.game, event::Replaced{Game(setup)});
    room.start_move(context.now);
    change.must_store = change.new_game = change.unsettles_bot = change.clock_was_set = true;
  }

  void give_seat(Player player, const Controller& who) const {
    add_events(change, events_of(room.game, command::SetController{player, who}), context);
    change.must_store = true;
  }

  /// Leaves the game as it is, stored under its number.
  void count_game() const {
    constexpr int kMostGames = 1000;
    if (list.game_number >= kMostGames) throw Refusal(RefusalKind::too_many_games, kMostGames);
    ++list.game_number;
    list.stand_ins.clear();
    for (SeatHolder& holder : list.holders) holder.wants_rematch = false;
    for (auto& [holder, sign] : attendance.last_sign) sign.turns = 0;
  }

  void wish_for_rematch(int holder, bool wanted) const {
    if (std::exchange(list.find(holder)->wants_rematch, wanted) != wanted) change.must_store = true;
  }

  void remove_holder(int holder) const {
    std::erase_if(list.holders, [&](const SeatHolder& each) { return each.id == holder; });
    attendance.last_sign.erase(holder);
    attendance.said_phrase_at.erase(holder);
  }

  void require_host(const Sender& sender) const {
    if (list.holders[0].id != sender.holder) throw Refusal(RefusalKind::not_host);
  }

  /// From any bot that stands in for them, but a finished game never changes.
  void give_seats_back(int holder) const {
    for (Player player = 0; player < list.lineup().players; ++player) {
      if (!room.holds(holder, player)) continue;
      if (list.stand_ins.erase(player) > 0) wish_for_rematch(holder, false);
      if (room.stage() == RoomStage::playing && !room.game.setup.players[player].is_person()) {
        give_seat(player, list.setup().players[player]);
        if (player == room.shooter()) room.start_move(context.now);
      }
    }
  }

  void join(const PeerPtr& peer, const request::Join& asked) const {
    if (const auto known = attendance.connected.find(peer);
        known != attendance.connected.end() && (known->second != kWatcher || asked.watch))
      throw Refusal(RefusalKind::already_joined);
    std::string token = asked.token;
    const int holder = asked.watch ? kWatcher : find_holder(asked, token);
    if (holder == kWatcher) {
      if (attendance.watchers() >= context.limits.watchers)
        throw Refusal(RefusalKind::too_many_watchers, context.limits.watchers);
      if (!token.starts_with(kWatcherToken))
        token = std::string(kWatcherToken) + context.draw_token();
    }
    give_seats_back(holder);
    for (const auto& [other, its_holder] : attendance.connected) {
      if (holder != kWatcher && its_holder == holder) change.replaced = other;
    }
    attendance.connected.erase(change.replaced);
    if (holder != kWatcher) room.note_sign_of_life(holder, context);
    attendance.connected[peer] = holder;
    change.admitted = {peer, token};
    if (asked.unfinished >= 1 && asked.unfinished < list.game_number)
      change.admitted->missed_game = asked.unfinished;
  }

  /// With no `token`, it seats them and makes one.
  int find_holder(const request::Join& asked, std::string& token) const {
    if (token.starts_with(kWatcherToken)) return kWatcher;
    if (!token.empty()) {
      const SeatHolder* known = list.holder_with(token);
      if (known == nullptr) throw Refusal(RefusalKind::bad_token);
      return known->id;
    }
    const std::string nonce_hash = asked.nonce.empty() ? "" : hash_of_token(asked.nonce);
    const auto earlier = std::ranges::find(list.holders, nonce_hash, &SeatHolder::nonce_hash);
    const bool again = !nonce_hash.empty() && earlier != list.holders.end();
    SeatHolder& holder = again ? *earlier : list.seat(0, asked.who);
    token = context.draw_token();
    holder.token_hash = hash_of_token(token);
    holder.nonce_hash = nonce_hash;
    change.must_store = true;
    if (!again) begin_game(list.setup());
    return holder.id;
  }

  void handle(const Sender& sender, const request::Play& play) const {
    // An aim that has had to wait for its turn is stale.
    if (std::holds_alternative<command::Aim>(play.command)) return;
    add_events(change, events_of_request(room, sender.holder, play, context), context);
  }

  void handle(const Sender& sender, const request::Sit& sit) const {
    list.seat(sender.holder, sit.who);
    begin_game(list.setup());
  }

  void handle(const Sender& sender, const request::Leave& /*leave*/) const {
    attendance.connected.erase(sender.peer);
    change.left = sender.peer;
    if (room.stage() == RoomStage::over) return wish_for_rematch(sender.holder, false);
    require_stage(room, RoomStage::lobby);
    if (list.holders[0].id == sender.holder) list.held = false;
    remove_holder(sender.holder);
    begin_game(list.setup());
  }

  void handle(const Sender& sender, const request::Hold& hold) const {
    require_host(sender);
    if (room.stage() != RoomStage::lobby && !hold.held) return;
    if (!hold.held && room.misses_a_guest(context.now)) throw Refusal(RefusalKind::guest_away);
    if (room.stage() == RoomStage::over) {
      count_game();
    } else if (room.game.tree.size() > 1) {
      // Before the first shot it is not too late, as the last seat may just have been taken.
      throw Refusal(RefusalKind::playing);
    }
    list.held = hold.held;
    begin_game(list.setup());
  }

  void handle(const Sender& sender, const request::Unseat& unseat) const {
    require_host(sender);
    if (!room.view_for(sender.holder, context).may_free(room.game, unseat.player))
      throw Refusal(RefusalKind::not_freed);
    if (room.game.tree.size() > 1) count_game();
    const int id = list.holder_of(unseat.player)->id;
    std::vector<Player>& seats = list.find(id)->seats;
    std::erase(seats, unseat.player);
    if (seats.empty()) {
      remove_holder(id);
      for (auto& [peer, holder] : attendance.connected) {
        if (holder != id) continue;
        holder = kWatcher;
        change.admitted = {peer, std::string(kWatcherToken) + context.draw_token()};
      }
    }
    begin_game(list.setup());
  }

  void handle(const Sender& sender, const request::Arrange& arrange) const {
    require_stage(room, RoomStage::lobby);
    require_host(sender);
    list.arrange(arrange.plan);
    begin_game(list.setup());
  }

  void handle(const Sender& sender, const request::Swap& swap) const {
    require_stage(room, RoomStage::lobby);
    require_host(sender);
    list.swap(swap.first, swap.second);
    begin_game(list.setup());
  }

  void handle(const Sender& sender, const request::Say& say) const {
    constexpr Seconds kPause = 2;
    if (context.now - std::exchange(attendance.said_phrase_at[sender.holder], context.now) < kPause)
      throw Refusal(RefusalKind::too_soon);
    change.messages.push_back(
        write_reply(reply::Said{list.find(sender.holder)->seats[0], say.phrase}));
  }

  void handle(const Sender& sender, const request::Rematch& rematch) const {
    if (rematch.game.value_or(list.game_number) != list.game_number) return;
    require_stage(room, RoomStage::over);
    wish_for_rematch(sender.holder, rematch.wanted);
    start_rematch_if_agreed();
  }

  void handle(const Sender& /*sender*/, const request::Replace& replace) const {
    if (room.stage() == RoomStage::lobby) throw Refusal(RefusalKind::not_started);
    if (replace.player >= list.lineup().players ||
        room.presence_of(replace.player, context) != Presence::gone)
      throw Refusal(RefusalKind::not_gone);
    if (room.stage() == RoomStage::playing) {
      if (replace.player != room.shooter()) throw Refusal(RefusalKind::not_their_move);
      require_overdue(room, context);
      return give_seat(replace.player, replace.bot);
    }
    // The game that has ended keeps its players, and the bot is ready for the next.
    SeatHolder& absent = *list.find(list.holder_of(replace.player)->id);
    absent.wants_rematch = change.must_store = true;
    for (const Player player : absent.seats) list.stand_ins[player] = replace.bot;
    start_rematch_if_agreed();
  }

  void start_rematch_if_agreed() const {
    GameSetup again = room.game.setup;
    for (const SeatHolder& holder : list.holders) {
      for (const Player player : holder.seats) {
        if (!again.players[player].is_person() &&
            (holder.wants_rematch || attendance.is_here(holder.id, context.now)))
          again.players[player] = list.setup().players[player];
        if (again.players[player].is_person() && !holder.wants_rematch) return;
      }
    }
    for (const auto& [player, bot] : list.stand_ins) again.players[player] = bot;
    count_game();
    begin_game(again);
  }
};

}  // namespace

RoomChange step_room(const RoomState& before, const RoomInput& input, const StepContext& context) {
  RoomChange change{before};
  std::visit(RoomStepper{change, context}, input);
  return change;
}

}  // namespace crokinole
