#include "src/server/room_record.hpp"

#include "game/json_writer.hpp"
#include "game/record.hpp"
#include "game/record_parts.hpp"
#include "src/server/room_commands.hpp"

namespace crokinole {

namespace {

bool is_unused(const RoomState& room) {
  return room.list.holders.empty() && room.list.game_number == 1 && room.game.tree.size() == 1;
}

std::string head_to_show(Json head, RoomStage stage) {
  if (stage != RoomStage::over) head["seed"] = "0";
  return one_line(head);
}

}  // namespace

Seconds idle_from(const RoomState& room, Seconds now) {
  return now + (is_unused(room) ? 0 : room.list.plan.house.days_per_turn * kDay);
}

StoredRoom record_of(const RoomState& room, Seconds now) {
  SeatingList list = room.list;
  list.progress = room.progress();
  for (SeatHolder& holder : list.holders) holder.stood_in_for = room.has_stand_in(holder.id);
  return {.idle_from = idle_from(room, now),
          .unused = is_unused(room),
          .state = write_seating_list(list),
          .game = {list.game_number, list.progress->turns, one_line(record_head(room.game))}};
}

RoomState load_room(SeatingList list, std::string_view game, Seconds now) {
  RoomState room(std::move(list), read_record(game), now);
  if (room.game.setup.format != room.list.plan.setup.format)
    throw InputError("its game is not its own");
  forget_old_turns(room.game);
  return room;
}

StoredGame public_game(const RoomState& room) {
  return {room.list.game_number, room.game.tree.size() - 1,
          head_to_show(record_head(room.game), room.stage())};
}

StoredGame public_game(RoomTables& tables, const StoredRoom& room) {
  const SeatingList list = read_seating_list(room.state);
  if (!list.progress)
    return public_game(load_room(list, tables.game_text(room.code, room.game), 0));
  return {room.game.number, room.game.turns,
          head_to_show(Json::parse(room.game.head), list.progress->stage)};
}

}  // namespace crokinole
