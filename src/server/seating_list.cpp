#include "src/server/seating_list.hpp"

#include <climits>
#include "game/json_writer.hpp"
#include "game/record.hpp"
#include "game/setup_json.hpp"
#include "src/room/protocol/requests.hpp"
#include "src/server/tokens.hpp"

namespace crokinole {

const SeatHolder* SeatingList::holder_of(Player player) const {
  for (const SeatHolder& holder : holders) {
    if (std::ranges::count(holder.seats, player) > 0) return &holder;
  }
  return nullptr;
}

SeatHolder* SeatingList::find(int id) {
  const auto found = std::ranges::find(holders, id, &SeatHolder::id);
  return found == holders.end() ? nullptr : &*found;
}

const SeatHolder* SeatingList::holder_with(const std::string& token) const {
  const auto found = std::ranges::find(holders, hash_of_token(token), &SeatHolder::token_hash);
  return token.empty() || found == holders.end() ? nullptr : &*found;
}

std::optional<Seconds> SeatingList::deadline() const {
  if (!plan.house.slow()) return std::nullopt;
  return std::floor(moved_at) + plan.house.days_per_turn * kDay;
}

RoomSummary SeatingList::summary_for(const SeatHolder& holder) const {
  RoomSummary summary{.game_number = game_number,
                      .progress = progress.value_or(RoomProgress{RoomStage::playing}),
                      .sides = names_by_side(setup())};
  const auto& [stage, turns, player] = summary.progress;
  if (stage == RoomStage::lobby) {
    summary.waits_for_you = held && !free_seat() && holder.id == holders[0].id;
  } else if (stage == RoomStage::over) {
    summary.waits_for_you =
        !holder.wants_rematch && std::ranges::any_of(holders, &SeatHolder::wants_rematch);
  } else {
    summary.waits_for_you =
        holder.stood_in_for || (player && std::ranges::count(holder.seats, *player) > 0);
    summary.deadline = deadline();
  }
  return summary;
}

std::optional<Player> SeatingList::free_seat() const {
  for (Player player = 0; player < lineup().players; ++player) {
    if (plan.setup.players[player].is_person() && holder_of(player) == nullptr) return player;
  }
  return std::nullopt;
}

Controller SeatingList::under_house_rules(Controller who) const {
  if (plan.house.dice_only()) {
    who.technique = {};
    who.hand = kPersonHand;
  }
  who.technique = no_easier_than_gentle(who.technique);
  who.technique.release = plan.house.release.value_or(who.technique.release);
  return who;
}

GameSetup SeatingList::setup() const {
  GameSetup seated = plan.setup;
  for (Player player = 0; player < lineup().players; ++player) {
    if (!seated.players[player].is_person()) continue;
    Controller who = under_house_rules(
        holder_of(player) != nullptr ? people[player] : Controller{.hand = kPersonHand});
    if (who.name.find_first_not_of(' ') == std::string::npos)
      who.name = PlayerName::numbered("", player);
    seated.players[player] = who;
  }
  return seated;
}

SeatHolder& SeatingList::seat(int holder, const Controller& who) {
  const std::optional<Player> player = free_seat();
  if (!player) throw Refusal(RefusalKind::full);
  SeatHolder& taker = holder == 0 ? holders.emplace_back(SeatHolder{++last_holder}) : *find(holder);
  taker.seats.push_back(*player);
  people[*player] = who;
  return taker;
}

void SeatingList::arrange(const RoomPlan& wanted) {
  // Nobody moves unless someone must.
  const std::size_t seats = lineup_of(wanted.setup.format.mode).players;
  bool stays = true;
  for (Player player = 0; player < lineup().players; ++player)
    stays = stays && (holder_of(player) == nullptr ||
                      (player < seats && wanted.setup.players[player].is_person()));
  if (stays) return void(plan = wanted);

  SeatingList next = *this;
  next.plan = wanted;
  PerPlayer<Player> moved_to{};
  Player place = 0;
  for (Player player = 0; player < lineup().players; ++player) {
    if (holder_of(player) == nullptr) continue;
    while (place < seats && !wanted.setup.players[place].is_person()) ++place;
    if (place == seats) throw Refusal(RefusalKind::too_few_seats);
    next.people[place] = people[player];
    moved_to[player] = place++;
  }
  for (SeatHolder& holder : next.holders) {
    for (Player& player : holder.seats) player = moved_to[player];
  }
  *this = std::move(next);
}

void SeatingList::swap(Player first, Player second) {
  if (std::max(first, second) >= lineup().players)
    throw Refusal(RefusalKind::bad_message, msg("there is no such seat"));
  std::swap(people[first], people[second]);
  std::swap(plan.setup.players[first], plan.setup.players[second]);
  for (SeatHolder& holder : holders) {
    for (Player& player : holder.seats)
      player = player == first ? second : (player == second ? first : player);
  }
}

std::string write_seating_list(const SeatingList& list) {
  Json holders = Json::array();
  for (const SeatHolder& holder : list.holders) {
    Json seats = Json::array();
    for (const Player player : holder.seats)
      seats.push_back({{"player", player}, {"who", json_of(list.people[player])}});
    holders.push_back({{"id", holder.id},
                       {"token", holder.token_hash},
                       {"nonce", holder.nonce_hash},
                       {"seats", std::move(seats)},
                       {"rematch", holder.wants_rematch},
                       {"stood_in_for", holder.stood_in_for}});
  }
  Json stand_ins = Json::array();
  for (const auto& [player, bot] : list.stand_ins)
    stand_ins.push_back({{"player", player}, {"bot", bot_text(bot)}});
  return one_line({{"plan", json_of(list.plan)},
                   {"holders", std::move(holders)},
                   {"last_holder", list.last_holder},
                   {"number", list.game_number},
                   {"held", list.held},
                   {"moved_at", list.moved_at},
                   {"stand_ins", std::move(stand_ins)},
                   {"progress", list.progress ? json_of(*list.progress) : Json()}});
}

SeatingList read_seating_list(std::string_view text) {
  Document document(text);
  const Field root = document.root();
  SeatingList list{.plan = read_room_plan(root.at("plan")),
                   .last_holder = root.at("last_holder").integer(0, INT_MAX),
                   .game_number = root.at("number").integer(1, INT_MAX),
                   .held = root.flag("held")};
  root.read_if_given("moved_at", kAnyDate, list.moved_at);
  if (const auto progress = root.find("progress")) list.progress = read_room_progress(*progress);
  if (const auto stand_ins = root.find("stand_ins")) {
    for (const Field& item : stand_ins->items(0, kMaxPlayers))
      list.stand_ins[item.at("player").index(list.lineup().players)] = read_bot(item.at("bot"));
  }
  for (const Field& item : root.at("holders").items(0, kMaxPlayers)) {
    SeatHolder holder{.id = item.at("id").integer(1, INT_MAX),
                      .token_hash = item.at("token").text(),
                      .nonce_hash = item.at("nonce").text(),
                      .wants_rematch = item.at("rematch").boolean(),
                      .stood_in_for = item.flag("stood_in_for")};
    for (const Field& seat : item.at("seats").items(1, kMaxPlayers)) {
      holder.seats.push_back(seat.at("player").index(list.lineup().players));
      list.people[holder.seats.back()] = read_controller(seat.at("who"));
    }
    list.holders.push_back(std::move(holder));
  }
  return list;
}

}  // namespace crokinole
