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
    add_events(change, events_of_move(room, moved.command, context));
  }
  void operator()(const room_input::ClockRanOut& /*ran_out*/) const {
    add_events(change, events_of_time_out(room, context));
  }
  void operator()(const room_input::Disconnected& disconnected) const {
    if (const auto gone = attendance.present.extract(disconnected.peer))
      attendance.left_at[gone.mapped()] = context.now;
  }
  void operator()(const room_input::Asked& asked) const {
    std::visit(
        [&]<typename Kind>(const Kind& request) {
          if constexpr (std::is_same_v<Kind, request::Join>) {
            join(asked.peer, request);
          } else if constexpr (!std::is_same_v<Kind, request::Ping>) {
            const auto sender = attendance.present.find(asked.peer);
            if (sender == attendance.present.end()) throw Refusal(RefusalKind::not_joined);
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
    room.clock_left = list.plan.house.shot_clock;
    change.must_store = change.new_game = change.unsettles_bot = change.clock_was_set = true;
  }

  void give_seat(Player player, const Controller& who) const {
    add_events(change, events_of(room.game, command::SetController{player, who}));
    change.must_store = true;
  }

  void require_host(const Sender& sender) const {
    require_stage(room, RoomStage::lobby);
    if (list.holders[0].id != sender.holder) throw Refusal(RefusalKind::not_host);
  }

  void join(const PeerPtr& peer, const request::Join& asked) const {
    if (const auto known = attendance.present.find(peer);
        known != attendance.present.end() && (known->second != kWatcher || asked.watch))
      throw Refusal(RefusalKind::already_joined);
    std::string token = asked.token;
    const int holder = asked.watch ? kWatcher : find_holder(asked, token);
    if (holder == kWatcher) {
      if (attendance.watchers() >= context.limits.watchers)
        throw Refusal(RefusalKind::too_many_watchers, context.limits.watchers);
      if (!token.starts_with(kWatcherToken))
        token = std::string(kWatcherToken) + context.draw_token();
    }
    // Whoever comes back gets their seat back from a bot.
    for (Player player = 0; player < list.lineup().players; ++player) {
      if (room.holds(holder, player) && !room.game.setup.players[player].is_person())
        give_seat(player, list.setup().players[player]);
    }
    for (const auto& [other, its_holder] : attendance.present) {
      if (holder != kWatcher && its_holder == holder) change.replaced = other;
    }
    attendance.present.erase(change.replaced);
    attendance.present[peer] = holder;
    change.admitted = {peer, token};
  }

  /// With no `token`, it seats them and makes one.
  int find_holder(const request::Join& asked, std::string& token) const {
    if (token.starts_with(kWatcherToken)) return kWatcher;
    if (!token.empty()) {
      const SeatHolder* known = room.holder_with(token);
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
    attendance.left_at[holder.id] = context.now;
    change.must_store = true;
    if (!again) begin_game(list.setup());
    return holder.id;
  }

  void handle(const Sender& sender, const request::Play& play) const {
    add_events(change, events_of_request(room, sender.holder, play, context));
    if (std::holds_alternative<command::Aim>(play.command)) change.except = sender.peer;
  }

  void handle(const Sender& sender, const request::Sit& sit) const {
    list.seat(sender.holder, sit.who);
    begin_game(list.setup());
  }

  void handle(const Sender& sender, const request::Leave& /*leave*/) const {
    require_stage(room, RoomStage::lobby);
    std::erase_if(list.holders, [&](const SeatHolder& each) { return each.id == sender.holder; });
    attendance.present.erase(sender.peer);
    attendance.left_at.erase(sender.holder);
    attendance.spoke_at.erase(sender.holder);
    change.left = sender.peer;
    begin_game(list.setup());
  }

  void handle(const Sender& sender, const request::Arrange& arrange) const {
    require_host(sender);
    list.arrange(arrange.plan);
    begin_game(list.setup());
  }

  void handle(const Sender& sender, const request::Swap& swap) const {
    require_host(sender);
    list.swap(swap.first, swap.second);
    begin_game(list.setup());
  }

  void handle(const Sender& sender, const request::Say& say) const {
    constexpr Seconds kPause = 2;
    if (context.now - std::exchange(attendance.spoke_at[sender.holder], context.now) < kPause)
      throw Refusal(RefusalKind::too_soon);
    change.messages.push_back(
        write_reply(reply::Said{list.find(sender.holder)->seats[0], say.phrase}));
  }

  void handle(const Sender& sender, const request::Rematch& rematch) const {
    if (rematch.game.value_or(list.game_number) != list.game_number) return;
    require_stage(room, RoomStage::over);
    change.must_store =
        std::exchange(list.find(sender.holder)->wants_rematch, rematch.wanted) != rematch.wanted;
    start_rematch_if_agreed();
  }

  void handle(const Sender& /*sender*/, const request::Replace& replace) const {
    if (room.stage() == RoomStage::lobby) throw Refusal(RefusalKind::not_started);
    if (replace.player >= list.lineup().players ||
        room.presence_of(replace.player, context) != Presence::gone)
      throw Refusal(RefusalKind::not_gone);
    if (room.stage() == RoomStage::playing) return give_seat(replace.player, replace.bot);
    // The game that has ended keeps its players, and the bot is ready for the next.
    SeatHolder& absent = *list.find(list.holder_of(replace.player)->id);
    absent.wants_rematch = change.must_store = true;
    for (const Player player : absent.seats) room.stand_ins[player] = replace.bot;
    start_rematch_if_agreed();
  }

  void start_rematch_if_agreed() const {
    const auto holds_back = [&](const SeatHolder& holder) {
      return !holder.wants_rematch && std::ranges::any_of(holder.seats, [&](Player player) {
        return room.game.setup.players[player].is_person();
      });
    };
    if (std::ranges::any_of(list.holders, holds_back)) return;
    for (SeatHolder& holder : list.holders) holder.wants_rematch = false;
    ++list.game_number;
    GameSetup again = room.game.setup;
    for (const auto& [player, bot] : std::exchange(room.stand_ins, {})) {
      if (room.presence_of(player, context) == Presence::gone) again.players[player] = bot;
    }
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
