#include "src/room/protocol/room_view.hpp"

#include <climits>
#include "game/json_writer.hpp"
#include "game/record.hpp"
#include "game/setup_json.hpp"

namespace crokinole {

namespace {

constexpr std::array<std::string_view, 5> kPresenceNames{"free", "here", "away", "gone", "bot"};

}  // namespace

bool RoomView::may_claim(const Lineup& lineup, Player player) const {
  if (!overdue || lineup.side[*overdue] == lineup.side[player]) return false;
  for (Player other = 0; other < seats.size(); ++other) {
    const Presence presence = seats[other].presence;
    // In a slow game, partners share a deadline.
    const bool late = presence == Presence::gone || (house.slow() && presence == Presence::away &&
                                                     lineup.side[other] == lineup.side[*overdue]);
    if (lineup.side[other] != lineup.side[player] && presence != Presence::bot && !late)
      return false;
  }
  return true;
}

bool RoomView::may_free(const Game& game, Player player) const {
  if (!hosting || player >= seats.size() || owns(player)) return false;
  const Presence presence = seats[player].presence;
  if (presence == Presence::free || presence == Presence::bot) return false;
  if (stage == RoomStage::lobby) return true;
  if (stage == RoomStage::over || presence == Presence::here || game.tree.size() > seats.size())
    return false;
  for (NodeId node = 1; node < game.tree.size(); ++node) {
    if (game.tree.before(node).position.player() == player) return false;
  }
  return true;
}

Json json_of(const RoomView& view) {
  Json json{{"number", view.game_number}, {"stage", kRoomStageNames[index_of(view.stage)]}};
  json.update(json_of(view.house));
  for (const SeatView& seat : view.seats)
    json["seats"].push_back({{"who", json_of(seat.who)},
                             {"presence", kPresenceNames[index_of(seat.presence)]},
                             {"rematch", seat.wants_rematch}});
  json.update({{"watchers", view.watchers},
               {"assisted", view.assisted},
               {"claimed", json_or_null(view.claimed)},
               {"resigned", json_or_null(view.resigned)},
               {"seed", view.seed ? Json(std::to_string(*view.seed)) : Json()},
               {"overdue", json_or_null(view.overdue)},
               {"deadline", json_or_null(view.deadline)},
               {"held", view.held},
               {"clock", json_or_null(view.clock)},
               {"own", view.own},
               {"hosting", view.hosting}});
  return json;
}

RoomView read_room_view(const Field& field, const Lineup& lineup) {
  RoomView view{.game_number = field.at("number").integer(1, INT_MAX),
                .stage = field.at("stage").choice<RoomStage>(kRoomStageNames, msgid("stage")),
                .house = read_house_rules(field),
                .watchers = field.at("watchers").index(INT_MAX),
                .assisted = field.at("assisted").boolean(),
                .held = field.flag("held"),
                .hosting = field.at("hosting").boolean()};
  for (const Field& seat : field.at("seats").items(lineup.players, lineup.players))
    view.seats.push_back({read_controller(seat.at("who")),
                          seat.at("presence").choice<Presence>(kPresenceNames, msgid("presence")),
                          seat.at("rematch").boolean()});
  for (const Field& seat : field.at("own").items(0, lineup.players))
    view.own.push_back(seat.index(lineup.players));
  if (const auto claimed = field.find("claimed")) view.claimed = claimed->index(lineup.sides);
  if (const auto resigned = field.find("resigned")) view.resigned = resigned->index(lineup.sides);
  if (const auto seed = field.find("seed")) view.seed = seed->big_integer();
  if (const auto overdue = field.find("overdue")) view.overdue = overdue->index(lineup.players);
  if (const auto deadline = field.find("deadline")) view.deadline = deadline->number(kAnyDate);
  if (const auto clock = field.find("clock")) view.clock = clock->number({0, 1e6});
  return view;
}

}  // namespace crokinole
