#include "src/server/room_registry.hpp"

#include <fmt/format.h>
#include "game/json_writer.hpp"
#include "src/room/protocol/replies.hpp"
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

}  // namespace

RoomRegistry::RoomRegistry(ServerContext server)
    : server_(std::move(server)), stored_rooms_(server_.database.count()) {}

RoomRegistry::Allowance& RoomRegistry::allowance_of(const Caller& caller) {
  const Limits& limits = server_.limits;
  return allowances_
      .try_emplace(caller.address, Allowance{{limits.guesses, 60},
                                             {4 * limits.rate, kRatePeriod},
                                             {limits.rooms_each, 3600}})
      .first->second;
}

HostedRoom* RoomRegistry::find(const RoomCode& code) {
  if (const auto open = rooms_.find(code); open != rooms_.end())
    return open->second->failed() ? nullptr : open->second.get();
  try {
    const std::optional<StoredRoom> stored =
        expiring_.contains(code) ? std::nullopt : server_.database.read(code);
    if (!stored) return nullptr;
    auto room = std::make_unique<HostedRoom>(server_, code, *stored);
    return (rooms_[code] = std::move(room)).get();
  } catch (const InputError& error) {
    server_.log(fmt::format("room {:.3} could not be read: {}", code, printable(error.what())));
    throw Refusal(RefusalKind::not_read);
  }
}

HostedRoom* RoomRegistry::look_up(const Caller& caller, const RoomCode& code,
                                  const std::string& token) {
  Allowance& allowance = allowance_of(caller);
  if (!caller.local && !allowance.lookups.spend(server_.now)) throw Refusal(RefusalKind::too_fast);
  const bool may_guess = allowance.guesses.has(server_.now);
  HostedRoom* room = may_guess || !token.empty() ? find(code) : nullptr;
  // A neighbour's guesses must not keep anyone from their own seat.
  if (!may_guess && (room == nullptr || !room->knows(token)))
    throw Refusal(RefusalKind::too_many_guesses);
  // A long game takes longer to send.
  if (room != nullptr && !caller.local)
    allowance.lookups.spend(server_.now, static_cast<double>(room->turns()) / 25);
  return room;
}

Refusal RoomRegistry::wrong_guess(const Caller& caller, Refusal refusal) {
  allowance_of(caller).guesses.spend(server_.now);
  return refusal;
}

HostedRoom& RoomRegistry::open_room(const Caller& caller, const RoomCode& code,
                                    const RoomPlan& plan, const Outcome& stored) {
  // Either refusal tells that the code is free.
  if (stored_rooms_ >= server_.limits.rooms)
    throw wrong_guess(caller, Refusal(RefusalKind::too_many_rooms, server_.limits.rooms));
  if (!caller.local && !allowance_of(caller).new_rooms.spend(server_.now))
    throw wrong_guess(caller, Refusal(RefusalKind::too_many_new_rooms));
  ++stored_rooms_;
  return *(rooms_[code] = std::make_unique<HostedRoom>(
               server_, code, plan, [this, stored](const std::optional<Refusal>& refusal) {
                 if (refusal) --stored_rooms_;
                 if (stored) stored(refusal);
               }));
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
                          const Outcome& stored) {
  const RoomCode wanted = code_in(code);
  const RoomPlan read = read_room_plan(parse(plan).root());
  if (look_up(caller, wanted) != nullptr) throw wrong_guess(caller, Refusal(RefusalKind::taken));
  open_room(caller, wanted, read, stored);
}

void RoomRegistry::read_game(const Caller& caller, std::string_view code,
                             std::function<void(std::string)> use, Outcome failed) {
  HostedRoom* room = look_up(caller, code_in(code));
  if (room == nullptr) throw wrong_guess(caller, Refusal(RefusalKind::no_such_room));
  room->read_game(std::move(use), std::move(failed));
}

void RoomRegistry::connect(const PeerPtr& peer, const Caller& caller, std::string_view code,
                           bool creating) {
  try {
    const RateLimit messages(10 * server_.limits.rate, kRatePeriod);
    const Client& client =
        clients_.emplace(peer, Client{caller, code_in(code), messages, server_.now}).first->second;
    // Someone who may not guess is told nothing until they have shown a token.
    if (!creating && allowance_of(caller).guesses.has(server_.now) &&
        look_up(caller, client.code) == nullptr)
      throw wrong_guess(caller, Refusal(RefusalKind::no_such_room));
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
  std::string about;
  try {
    Request request = read_request(parse(text).root());
    about = type_of(request);
    if (std::holds_alternative<request::Ping>(request)) return peer->send(std::string(kPong));
    if (const auto* join = std::get_if<request::Join>(&request)) return enter(peer, client, *join);
    const auto room = client.entered ? rooms_.find(client.code) : rooms_.end();
    if (room == rooms_.end()) throw Refusal(RefusalKind::not_joined);
    room->second->receive(peer, std::move(request));
  } catch (const Refusal& refusal) {
    peer->send(write_reply(refusal, about));
  } catch (const InputError& error) {
    peer->send(write_reply(Refusal(RefusalKind::bad_message, error.message())));
  }
}

void RoomRegistry::enter(const PeerPtr& peer, Client& client, const request::Join& join) {
  HostedRoom* room = look_up(client.caller, client.code, join.token);
  if (room == nullptr && !join.create)
    throw wrong_guess(client.caller, Refusal(RefusalKind::no_such_room));
  if (room == nullptr) room = &open_room(client.caller, client.code, *join.create, {});
  if (!join.token.empty() && !join.token.starts_with(kWatcherToken) && !room->knows(join.token))
    throw wrong_guess(client.caller, Refusal(RefusalKind::bad_token));
  client.entered = true;
  room->receive(peer, join);
}

void RoomRegistry::disconnect(const PeerPtr& peer) {
  const auto gone = clients_.extract(peer);
  if (!gone || !gone.mapped().entered) return;
  if (const auto room = rooms_.find(gone.mapped().code); room != rooms_.end())
    room->second->disconnect(peer);
}

void RoomRegistry::turn_away(const PeerPtr& peer, const Refusal& why) {
  peer->send(write_reply(why));
  peer->close();
  disconnect(peer);
}

void RoomRegistry::tick(Seconds now) {
  server_.now = now;
  server_.unattended_bots = static_cast<std::size_t>(std::ranges::count_if(
      rooms_, [](const auto& room) { return room.second->has_unattended_bot(); }));
  for (const auto& [code, room] : rooms_) room->tick();
  if (now - swept_at_ < 1) return;
  swept_at_ = now;
  sweep();
  expire_rooms();
}

void RoomRegistry::sweep() {
  constexpr Seconds kTimeToJoin = 30;
  const Seconds now = server_.now;
  std::vector<PeerPtr> loitering;
  for (const auto& [peer, client] : clients_) {
    const auto room = rooms_.find(client.code);
    if (now - client.connected_at > kTimeToJoin &&
        (room == rooms_.end() || !room->second->attends(peer)))
      loitering.push_back(peer);
  }
  for (const PeerPtr& peer : loitering) turn_away(peer, Refusal(RefusalKind::slow_to_join));

  // A room that has been empty for a while stays in the database alone.
  const Limits& limits = server_.limits;
  const auto kept = static_cast<Seconds>(std::min<std::size_t>(limits.idle_seconds, 120));
  std::erase_if(rooms_, [&](const auto& room) {
    return room.second->failed() || room.second->idle_for() > kept;
  });
  std::erase_if(allowances_, [&](const auto& each) {
    const Allowance& allowance = each.second;
    return allowance.guesses.whole(now) && allowance.lookups.whole(now) &&
           allowance.new_rooms.whole(now);
  });
}

void RoomRegistry::expire_rooms() {
  constexpr std::size_t kMostAtOnce = 20;
  std::vector<RoomCode> old;
  try {
    old = server_.database.untouched_since(server_.now -
                                           static_cast<Seconds>(server_.limits.idle_seconds));
  } catch (const InputError& error) {
    server_.log(fmt::format("the database could not be read: {}", error.what()));
  }
  for (const RoomCode& code : old) {
    if (expiring_.size() == kMostAtOnce) break;
    if (rooms_.contains(code) || !expiring_.insert(code).second) continue;
    server_.database.write(
        {.code = code, .done = [this, code](const std::optional<std::string>& failure) {
           expiring_.erase(code);
           if (!failure) --stored_rooms_;
         }});
  }
}

Json RoomRegistry::counts() const {
  return {{"status", "ok"},
          {"protocol", kProtocol},
          {"rooms", stored_rooms_},
          {"rooms_in_memory", rooms_.size()},
          {"connections", clients_.size()}};
}

}  // namespace crokinole
