#include "src/server/hosted_room.hpp"

#include <fmt/format.h>
#include "src/room/turns.hpp"
#include "src/server/tokens.hpp"

namespace crokinole {

void HostedRoom::obey(const PeerPtr& peer, const Request& request) {
  std::visit(
      [&]<typename Kind>(const Kind& each) {
        if constexpr (std::is_same_v<Kind, request::Join>) {
          join(peer, each);
        } else if constexpr (!std::is_same_v<Kind, request::Ping>) {
          if (!attends(peer)) throw Refusal("not_joined", "join the room first");
          const Sender sender{peer, present_.at(peer)};
          if (sender.holder == 0) throw Refusal("watching", "a watcher may only watch");
          handle(sender, each);
        }
      },
      request);
}

void HostedRoom::require_stage(RoomStage wanted) const {
  if (stage() == wanted) return;
  if (stage() == RoomStage::lobby)
    throw Refusal("not_started", "play starts when every seat is taken");
  if (stage() == RoomStage::over) throw Refusal("over", "the game is over");
  throw Refusal("playing", "the game is under way");
}

void HostedRoom::require_host(const Sender& sender) const {
  require_stage(RoomStage::lobby);
  if (list_.holders[0].id != sender.holder) throw Refusal("not_host", "only the host may do that");
}

void HostedRoom::join(const PeerPtr& peer, const request::Join& asked) {
  if (attends(peer) && (present_.at(peer) != 0 || asked.watch))
    throw Refusal("already_joined", "this connection has joined already");
  std::string token = asked.token;
  const int holder = asked.watch ? 0 : find_holder(asked, token);
  if (holder == 0) {
    if (view_for(0).watchers >= server_.limits.watchers)
      throw Refusal("too_many_watchers",
                    fmt::format("the room has its limit of {} watchers", server_.limits.watchers));
    if (!token.starts_with(kWatcherToken)) token = std::string(kWatcherToken) + fresh_token();
  }
  // Whoever comes back gets their seat back from a bot.
  for (Player player = 0; player < list_.lineup().players; ++player) {
    if (!role_of(holder).players[player] || game().setup.players[player].is_person()) continue;
    room_->obey(kServer, command::SetController{player, list_.setup().players[player]});
    changed_ = true;
  }
  once_stored_.emplace_back([this, peer, holder, token] { admit(peer, holder, token); });
}

int HostedRoom::find_holder(const request::Join& asked, std::string& token) {
  if (token.starts_with(kWatcherToken)) return 0;
  if (!token.empty()) {
    if (!knows(token)) throw Refusal("bad_token", "that is not the token of a seat in this room");
    return std::ranges::find(list_.holders, hash_of_token(token), &SeatHolder::token_hash)->id;
  }
  const std::string nonce_hash = asked.nonce.empty() ? "" : hash_of_token(asked.nonce);
  const auto earlier = std::ranges::find(list_.holders, nonce_hash, &SeatHolder::nonce_hash);
  const bool again = !nonce_hash.empty() && earlier != list_.holders.end();
  SeatHolder& holder = again ? *earlier : list_.seat(0, asked.who);
  changed_ = true;
  token = fresh_token();
  holder.token_hash = hash_of_token(token);
  holder.nonce_hash = nonce_hash;
  left_at_[holder.id] = server_.now;
  if (!again) begin_game(list_.setup());
  return holder.id;
}

void HostedRoom::admit(const PeerPtr& peer, int holder, const std::string& token) {
  const std::string text = game_text();
  std::erase_if(present_, [&](const auto& each) {
    if (holder == 0 || each.second != holder) return false;
    each.first->send(
        write_reply(reply::Error{"replaced", "your seat has moved to a newer window"}));
    each.first->close();
    return true;
  });
  present_[peer] = holder;
  peer->send(write_joined(text, view_for(holder), token));
}

void HostedRoom::handle(const Sender& sender, const request::Sit& sit) {
  list_.seat(sender.holder, sit.who);
  begin_game(list_.setup());
}

void HostedRoom::handle(const Sender& sender, const request::Leave& /*leave*/) {
  require_stage(RoomStage::lobby);
  std::erase_if(list_.holders, [&](const SeatHolder& each) { return each.id == sender.holder; });
  once_stored_.emplace_back([this, sender] {
    present_.erase(sender.peer);
    left_at_.erase(sender.holder);
    spoke_at_.erase(sender.holder);
    sender.peer->close();
  });
  begin_game(list_.setup());
}

void HostedRoom::handle(const Sender& sender, const request::Arrange& arrange) {
  require_host(sender);
  list_.arrange(arrange.plan);
  begin_game(list_.setup());
}

void HostedRoom::handle(const Sender& sender, const request::Swap& swap) {
  require_host(sender);
  list_.swap(swap.first, swap.second);
  begin_game(list_.setup());
}

void HostedRoom::handle(const Sender& sender, const request::Shoot& shoot) {
  if (shoot.game.value_or(list_.game_number) != list_.game_number ||
      (shoot.id < game().tree.size() && shoot.id != kRoot))
    return;
  require_stage(RoomStage::playing);
  if (shoot.id != game().tree.size() || shoot.after.value_or(game().cursor) != game().cursor)
    throw Refusal("wrong_turn", fmt::format("the next turn is number {}, and follows number {}",
                                            game().tree.size(), game().cursor));
  const Position& position = game().match().position;
  if (!role_of(sender.holder).players[position.player()])
    throw Refusal("not_your_turn", "it is not your turn");
  if (game().tree.size() > server_.limits.turns)
    throw Refusal("too_long",
                  fmt::format("the game has its limit of {} turns", server_.limits.turns));
  if (shoot.own && list_.plan.house.release == Release::dice)
    throw Refusal("dice_only", "in this room only the server's dice decide a shot");
  play(shoot.intended, shoot.own);
}

void HostedRoom::play(const Shot& intended, const std::optional<OwnRelease>& own) {
  const Player player = game().match().position.player();
  const Controller was = game().setup.players[player];
  // Each shot says for itself whether dice decide it.
  if (own.has_value() == (was.technique.release == Release::dice)) {
    Controller who{.name = was.name, .hand = kPersonHand};
    if (own) who.technique.release = own->how;
    room_->obey(kServer, command::SetController{player, who});
  }
  try {
    room_->obey(kServer, ask::Shoot{game().tree.size(), intended, own});
  } catch (const InputError& error) {
    room_->obey(kServer, command::SetController{player, was});
    throw Refusal("bad_shot", error.what());
  }
  // Nothing is left of the time for watching the shots before.
  clock_left_ = 0;
}

void HostedRoom::handle(const Sender& sender, const request::Aim& aim) {
  if (stage() != RoomStage::playing) return;
  room_->obey(role_of(sender.holder), ask::Aim{aim.shot});
  if (room_->next_event(listener_)) tell_all(write_reply(reply::Aimed{aim.shot}), sender.peer);
}

void HostedRoom::handle(const Sender& sender, const request::TakeBack& back) {
  require_stage(RoomStage::playing);
  if (!game().setup.terms.take_backs) throw Refusal("not_allowed", "this room has no take-backs");
  const GameTree& tree = game().tree;
  const bool recent = back.to < tree.size() && back.to + kRememberedTurns >= tree.size();
  const std::optional<NodeId> turn =
      recent && game().cursor + 1 == tree.size() ? last_own_turn(game()) : std::nullopt;
  if (!turn || tree.parent(*turn) != back.to ||
      !role_of(sender.holder).players[tree.before(*turn).position.player()])
    throw Refusal("not_allowed",
                  "you can take back only your last shot, and only until another person shoots");
  room_->obey(kServer, command::GoTo{back.to});
}

void HostedRoom::handle(const Sender& /*sender*/, const request::Assist& /*assist*/) {
  if (!game().setup.terms.coaching) throw Refusal("not_allowed", "this room has no coaching");
  if (stage() == RoomStage::playing) room_->obey(kServer, command::MarkAssisted{});
}

void HostedRoom::handle(const Sender& sender, const request::Adjust& adjust) {
  if (!role_of(sender.holder).players[adjust.player])
    throw Refusal("not_your_seat", "that is not your seat");
  if (stage() != RoomStage::playing) return;
  // It is stored with the next turn.
  Controller who = list_.under_house_rules(adjust.who);
  who.name = game().setup.players[adjust.player].name;
  room_->obey(kServer, command::SetController{adjust.player, who});
}

void HostedRoom::handle(const Sender& sender, const request::Say& say) {
  constexpr Seconds kPause = 2;
  Seconds& last = spoke_at_[sender.holder];
  if (server_.now - last < kPause) throw Refusal("too_soon", "wait a moment between phrases");
  last = server_.now;
  tell_all(write_reply(reply::Said{list_.find(sender.holder)->seats[0], say.phrase}));
}

void HostedRoom::handle(const Sender& sender, const request::Rematch& rematch) {
  if (rematch.game.value_or(list_.game_number) != list_.game_number) return;
  require_stage(RoomStage::over);
  changed_ =
      std::exchange(list_.find(sender.holder)->wants_rematch, rematch.wanted) != rematch.wanted;
  start_rematch_if_agreed();
}

void HostedRoom::start_rematch_if_agreed() {
  const auto holds_back = [&](const SeatHolder& holder) {
    return !holder.wants_rematch && std::ranges::any_of(holder.seats, [&](Player player) {
      return game().setup.players[player].is_person();
    });
  };
  if (stage() != RoomStage::over || std::ranges::any_of(list_.holders, holds_back)) return;
  for (SeatHolder& holder : list_.holders) holder.wants_rematch = false;
  list_.claimed.reset();
  ++list_.game_number;
  GameSetup again = game().setup;
  for (const auto& [player, bot] : std::exchange(stand_ins_, {})) {
    if (presence_of(player) == Presence::gone) again.players[player] = bot;
  }
  begin_game(again);
}

void HostedRoom::handle(const Sender& /*sender*/, const request::Replace& replace) {
  if (stage() == RoomStage::lobby) require_stage(RoomStage::playing);
  if (replace.player >= list_.lineup().players || presence_of(replace.player) != Presence::gone)
    throw Refusal("not_gone", "that player has not been away for long enough");
  changed_ = true;
  if (stage() == RoomStage::playing)
    return room_->obey(kServer, command::SetController{replace.player, replace.bot});
  // The game that has ended keeps its players, and the bot is ready for the next.
  SeatHolder& absent = *list_.find(list_.holder_of(replace.player)->id);
  absent.wants_rematch = true;
  for (const Player player : absent.seats) stand_ins_[player] = replace.bot;
  start_rematch_if_agreed();
}

void HostedRoom::handle(const Sender& sender, const request::Claim& /*claim*/) {
  require_stage(RoomStage::playing);
  const Player player = list_.find(sender.holder)->seats[0];
  if (!view_for(0).may_claim(list_.lineup(), player))
    throw Refusal("not_gone", "your opponents have not all been away for long enough");
  list_.claimed = list_.lineup().side[player];
  // That ends any bot's thinking.
  open_table(game());
  changed_ = true;
}

}  // namespace crokinole
