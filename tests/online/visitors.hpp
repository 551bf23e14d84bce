#pragma once

#include <gtest/gtest.h>

#include "src/online/room_list.hpp"
#include "src/store/statistics.hpp"
#include "tests/support/games.hpp"
#include "tests/support/online_world.hpp"

namespace crokinole {

/// Someone's own files, with a page that they open and close.
struct Visitor {
  OnlineWorld& world;
  std::string name;
  Home home;
  std::optional<OnlineSession> page;

  void open(const RoomCode& code = kTestCode) {
    const std::vector<RoomTicket> tickets = load_tickets(*home.storage);
    const auto known =
        std::ranges::find(tickets, code, [](const RoomTicket& each) { return each.room.code; });
    const RoomTicket ticket =
        known != tickets.end() ? *known : RoomTicket{{read_web_address("a.org"), code}, "", {1}};
    JoinOptions options = join_options_of(ticket);
    options.people[0].name = name;
    page.emplace(world, *home.storage, home.notices, options, ticket);
    world.run(0.3);
  }
  void close() {
    page.reset();
    world.run(0.1);
  }
  void send(const Request& request) {
    page->client().send(request);
    world.run(0.3);
  }
  void shoot() {
    page->client().play(next_shot(*page->client().game()).command);
    world.run(0.3);
  }
  void visit_and_shoot(const RoomCode& code = kTestCode) {
    open(code);
    shoot();
    close();
  }
  std::vector<ListedRoom::State> list() {
    RoomList rooms;
    rooms.refresh(load_tickets(*home.storage), std::nullopt);
    for (; rooms.asking(); world.run(0.05)) rooms.update(world, world.now);
    for (const RoomTicket& spent : rooms.take_spent_tickets())
      drop_ticket(*home.storage, home.notices, spent);
    std::vector<ListedRoom::State> states;
    for (const ListedRoom& room : rooms.rooms()) states.push_back(room.state);
    return states;
  }
  std::size_t results() { return load_statistics(*home.storage, home.notices).games.size(); }
};

/// People who step away, and come back.
class ComingBack : public testing::Test, protected OnlineWorld {
 protected:
  ComingBack() {
    each_step = [this] {
      for (Visitor* each : {&ann, &bo}) {
        if (each->page && each != frozen) each->page->update(now);
      }
    };
  }

  void make_room(const std::string& house = "", const RoomCode& code = kTestCode) {
    ASSERT_EQ(
        create(
            R"({"players": ["human", "human"], "rules": {"discs": 2, "rounds": 1, "tie_break": "draw"})" +
                house + "}",
            code),
        "");
  }
  void begin_live(const std::string& house = "") {
    make_room(house);
    ann.open();
    bo.open();
  }

  Visitor ann{*this, "Ann"};
  Visitor bo{*this, "Bo"};
  const Visitor* frozen = nullptr;
};

}  // namespace crokinole
