#include "src/server/seating_list.hpp"

#include <climits>
#include "game/json_writer.hpp"
#include "game/record.hpp"
#include "src/room/protocol/requests.hpp"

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
                       {"rematch", holder.wants_rematch}});
  }
  return one_line({{"plan", json_of(list.plan)},
                   {"holders", std::move(holders)},
                   {"last_holder", list.last_holder},
                   {"number", list.game_number}});
}

SeatingList read_seating_list(std::string_view text) {
  Document document(text);
  const Field root = document.root();
  SeatingList list{.plan = read_room_plan(root.at("plan")),
                   .last_holder = root.at("last_holder").integer(0, INT_MAX),
                   .game_number = root.at("number").integer(1, INT_MAX)};
  for (const Field& item : root.at("holders").items(0, kMaxPlayers)) {
    SeatHolder holder{.id = item.at("id").integer(1, INT_MAX),
                      .token_hash = item.at("token").text(),
                      .nonce_hash = item.at("nonce").text(),
                      .wants_rematch = item.at("rematch").boolean()};
    for (const Field& seat : item.at("seats").items(1, kMaxPlayers)) {
      holder.seats.push_back(seat.at("player").index(list.lineup().players));
      list.people[holder.seats.back()] = read_controller(seat.at("who"));
    }
    list.holders.push_back(std::move(holder));
  }
  return list;
}

std::optional<Side> claim_in_seating_list(std::string_view text, const Lineup& lineup) {
  Document document(text);
  const std::optional<Field> claimed = document.root().find("claimed");
  return claimed ? std::optional(claimed->index(lineup.sides)) : std::nullopt;
}

}  // namespace crokinole
