#include "src/room/protocol/room_view.hpp"

#include <climits>
#include "game/json_writer.hpp"
#include "game/record.hpp"

namespace crokinole {

namespace {

constexpr std::array<std::string_view, 3> kRoomStageNames{"lobby", "playing", "over"};
constexpr std::array<std::string_view, 5> kPresenceNames{"free", "here", "away", "gone", "bot"};

}  // namespace

bool RoomView::may_claim(const Lineup& lineup, Player player) const {
  bool anyone = false;
  for (Player other = 0; other < seats.size(); ++other) {
    const Presence presence = seats[other].presence;
    if (lineup.side[other] == lineup.side[player] || presence == Presence::bot) continue;
    if (presence != Presence::gone) return false;
    anyone = true;
  }
  return anyone && stage == RoomStage::playing;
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
               {"claimed", view.claimed ? Json(*view.claimed) : Json()},
               {"clock", view.clock ? Json(*view.clock) : Json()},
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
                .hosting = field.at("hosting").boolean()};
  for (const Field& seat : field.at("seats").items(lineup.players, lineup.players))
    view.seats.push_back({read_controller(seat.at("who")),
                          seat.at("presence").choice<Presence>(kPresenceNames, msgid("presence")),
                          seat.at("rematch").boolean()});
  for (const Field& seat : field.at("own").items(0, lineup.players))
    view.own.push_back(seat.index(lineup.players));
  if (const auto claimed = field.find("claimed")) view.claimed = claimed->index(lineup.sides);
  if (const auto clock = field.find("clock")) view.clock = clock->number({0, 1e6});
  return view;
}

}  // namespace crokinole
