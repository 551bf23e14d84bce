#include "src/server/room_registry.hpp"

#include "game/json_writer.hpp"
#include "src/room/protocol/replies.hpp"
#include "src/server/room_record.hpp"
#include "src/server/tokens.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// The limits on rates hold over this long, which allows a burst.
constexpr Seconds kRatePeriod = 10;

RoomCode code_in(std::string_view text) {
  try {
    return read_room_code(text);
  } catch (const InputError& error) {
    throw Refusal(RefusalKind::bad_code, error.message());
  }
}

bool being_made(const HostedRoom* room) {
  return room != nullptr && !room->lease();
}

}  // namespace

RoomRegistry::Allowance& RoomRegistry::allowance_of(const Caller& caller) {
  const Limits& limits = server_.limits;
  return allowances_
      .try_emplace(caller.address, Allowance{{limits.guesses, 60},
                                             {4 * limits.rate, kRatePeriod},
                                             {limits.rooms_each, 3600}})
      .first->second;
}

std::optional<StoredRoom> RoomRegistry::look_up(const Caller& caller, const RoomCode& code,
                                                const std::string& token) {
  Allowance& allowance = allowance_of(caller);
  if (!caller.local && !allowance.lookups.spend(server_.now)) throw Refusal(RefusalKind::too_fast);
  const bool may_guess = allowance.guesses.has(server_.now);
  std::optional<StoredRoom> room;
  if (may_guess || !token.empty())
    room = server_.read(code, [&](RoomTables& tables) { return tables.read(code); });
  // A neighbour's guesses must not keep anyone from their own seat.
  if (!may_guess && (!room || server_.list_of(*room).holder_with(token) == nullptr))
    throw Refusal(RefusalKind::too_many_guesses);
  return room;
}

StoredRoom RoomRegistry::require_room(const Caller& caller, const RoomCode& code,
                                      const std::string& token) {
  std::optional<StoredRoom> room = look_up(caller, code, token);
  if (!room) throw wrong_guess(caller, Refusal(RefusalKind::no_such_room));
  return std::move(*room);
}

void RoomRegistry::charge_for(const Caller& caller, const StoredGame& game) {
  if (!caller.local)
    allowance_of(caller).lookups.spend(server_.now, static_cast<double>(game.turns) / 25);
}

Refusal RoomRegistry::wrong_guess(const Caller& caller, Refusal refusal) {
  allowance_of(caller).guesses.spend(server_.now);
  return refusal;
}

HostedRoom& RoomRegistry::make_room(const Caller& caller, const RoomCode& code,
                                    const RoomPlan& plan, const HostedRoom::Outcome& stored) {
  const Limits& limits = server_.limits;
  // Each refusal tells that the code is free.
  if (rooms_.stored() >= limits.rooms)
    throw wrong_guess(caller, Refusal(RefusalKind::too_many_rooms, limits.rooms));
  if (!caller.local && !allowance_of(caller).new_rooms.spend(server_.now))
    throw wrong_guess(caller, Refusal(RefusalKind::too_many_new_rooms));
  if (!caller.local && rooms_.count_made_by(caller) >= limits.stored_rooms_each())
    throw wrong_guess(caller,
                      Refusal(RefusalKind::too_many_stored_rooms, limits.stored_rooms_each()));
  return rooms_.make(code, plan, caller, stored);
}

Refusal RoomRegistry::too_large() const {
  return Refusal(RefusalKind::too_large, server_.limits.message_bytes);
}

Document RoomRegistry::parse(std::string_view text) const {
  if (text.size() > server_.limits.message_bytes) throw too_large();
  const std::size_t depth = std::min(server_.limits.depth, JsonRules{}.most_depth);
  try {
    return Document(decode_text(text), {.most_depth = depth});
  } catch (const TooDeepError&) {
    throw Refusal(RefusalKind::too_deep, depth);
  }
}

void RoomRegistry::create(const Caller& caller, std::string_view code, std::string_view plan,
                          const Made& made) {
  const RoomCode wanted = code_in(code);
  Document document = parse(plan);
  const RoomPlan read = read_room_plan(document.root());
  if (look_up(caller, wanted) || being_made(rooms_.find(wanted)))
    throw wrong_guess(caller, Refusal(RefusalKind::taken));
  make_room(caller, wanted, read,
            [made, warnings = document.warnings()](const std::optional<Refusal>& refusal) {
              made(refusal, warnings);
            });
}

std::string RoomRegistry::read_game(const Caller& caller, std::string_view code,
                                    std::optional<int> number) {
  const StoredRoom stored = require_room(caller, code_in(code));
  const HostedRoom* room = rooms_.find_held(stored);
  const RoomState* state = room != nullptr ? room->state() : nullptr;
  const std::optional<StoredGame> game =
      server_.read(stored.code, [&](RoomTables& tables) -> std::optional<StoredGame> {
        if (state != nullptr && number.value_or(state->list.game_number) == state->list.game_number)
          return public_game(*state);
        if (number.value_or(stored.game.number) == stored.game.number)
          return public_game(tables, stored);
        return number < stored.game.number ? tables.read_game(stored.code, number.value())
                                           : std::nullopt;
      });
  if (!game) throw Refusal(RefusalKind::no_such_game);
  charge_for(caller, *game);
  return server_.read(stored.code,
                      [&](RoomTables& tables) { return tables.game_text(stored.code, *game); });
}

void RoomRegistry::check_health(std::function<void(bool)> answer) {
  // A full disk may still have room for the probe, so one failed write counts for this long.
  constexpr Seconds kMemory = 10;
  const auto say = [this, answer = std::move(answer)](const Database::Failure& /*failure*/) {
    answer(!server_.write_failed_at || server_.now - *server_.write_failed_at > kMemory);
  };
  if (server_.now - probed_at_ < 1) return say({});
  probed_at_ = server_.now;
  server_.write("", {&RoomTables::probe, say});
}

void RoomRegistry::connect(const PeerPtr& peer, const Caller& caller, std::string_view code,
                           bool creating) {
  try {
    const RateLimit messages(10 * server_.limits.rate, kRatePeriod);
    const Client& client =
        clients_.emplace(peer, Client{caller, code_in(code), messages, server_.now}).first->second;
    // Someone who may not guess is told nothing until they have shown a token.
    if (!creating && allowance_of(caller).guesses.has(server_.now))
      require_room(caller, client.code);
  } catch (const Refusal& refusal) {
    turn_away(peer, refusal);
  }
}

void RoomRegistry::receive(const PeerPtr& peer, std::string_view text) {
  const auto found = clients_.find(peer);
  if (found == clients_.end()) return;
  Client& client = found->second;
  if (!client.messages.spend(server_.now))
    return turn_away(peer, Refusal(RefusalKind::too_many_messages, server_.limits.rate));
  std::optional<Request> request;
  try {
    Document document = parse(text);
    request = read_request(document.root());
    handle(peer, client, *request);
    if (!document.warnings().empty())
      peer->send(one_line({{"type", "warning"}, {"warnings", json_of(document.warnings())}}));
  } catch (const Refusal& refusal) {
    server_.refuse(peer, client.code, refusal, request ? type_of(*request) : "");
  } catch (const InputError& error) {
    server_.refuse(peer, client.code, Refusal(RefusalKind::bad_message, error.message()));
  }
}

void RoomRegistry::handle(const PeerPtr& peer, Client& client, const Request& request) {
  if (const auto* join = std::get_if<request::Join>(&request)) return enter(peer, client, *join);
  if (const auto* asked = std::get_if<request::Peek>(&request))
    return peek(peer, client, asked->token);
  const bool ping = std::holds_alternative<request::Ping>(request);
  if (ping) peer->send(std::string(kPong));
  if (HostedRoom* room = client.entered ? rooms_.find(client.code) : nullptr)
    return room->receive(peer, request);
  if (!ping) throw Refusal(RefusalKind::not_joined);
}

void RoomRegistry::enter(const PeerPtr& peer, Client& client, const request::Join& join) {
  const Caller& caller = client.caller;
  const std::optional<StoredRoom> stored = look_up(caller, client.code, join.token);
  if (!stored && !join.create) throw wrong_guess(caller, Refusal(RefusalKind::no_such_room));
  if (!join.token.empty() && !join.token.starts_with(kWatcherToken) &&
      (!stored || server_.list_of(*stored).holder_with(join.token) == nullptr))
    throw wrong_guess(caller, Refusal(RefusalKind::bad_token));
  HostedRoom* room = rooms_.find(client.code);
  if (stored) {
    charge_for(caller, stored->game);
    room = &rooms_.take(*stored, caller.address);
  } else if (!being_made(room)) {
    room = &make_room(caller, client.code, join.create.value(), {});
  }
  client.entered = true;
  room->receive(peer, join);
}

void RoomRegistry::peek(const PeerPtr& peer, const Client& client, const std::string& token) {
  const StoredRoom stored = require_room(client.caller, client.code, token);
  const SeatingList list = server_.list_of(stored);
  const SeatHolder* holder = list.holder_with(token);
  if (holder == nullptr) throw wrong_guess(client.caller, Refusal(RefusalKind::bad_token));
  const RoomSummary summary = list.summary_for(*holder);
  peer->send(write_reply(summary));
  // The server may have stopped while a bot was thinking.
  if (summary.deadline && !summary.progress.player) rooms_.take(stored, client.caller.address);
}

void RoomRegistry::disconnect(const PeerPtr& peer, bool on_purpose) {
  const auto gone = clients_.extract(peer);
  if (!gone || !gone.mapped().entered) return;
  if (HostedRoom* room = rooms_.find(gone.mapped().code)) room->disconnect(peer, on_purpose);
}

void RoomRegistry::turn_away(const PeerPtr& peer, const Refusal& why) {
  server_.refuse(peer, "", why);
  peer->close();
  disconnect(peer);
}

void RoomRegistry::tick(Seconds now) {
  server_.now = now;
  rooms_.tick();
  if (now - swept_at_ < 1) return;
  swept_at_ = now;
  sweep();
}

void RoomRegistry::sweep() {
  constexpr Seconds kTimeToJoin = 30;
  const Seconds now = server_.now;
  std::vector<PeerPtr> loitering;
  for (const auto& [peer, client] : clients_) {
    const HostedRoom* room = rooms_.find(client.code);
    if (now - client.connected_at > kTimeToJoin && (room == nullptr || !room->attends(peer)))
      loitering.push_back(peer);
  }
  for (const PeerPtr& peer : loitering) turn_away(peer, Refusal(RefusalKind::slow_to_join));

  std::erase_if(allowances_, [&](const auto& each) {
    const Allowance& allowance = each.second;
    return allowance.guesses.whole(now) && allowance.lookups.whole(now) &&
           allowance.new_rooms.whole(now);
  });
}

Json RoomRegistry::counts() const {
  return {{"protocol", kProtocol},
          {"rooms", rooms_.stored()},
          {"rooms_in_memory", rooms_.in_memory()},
          {"connections", clients_.size()}};
}

}  // namespace crokinole
