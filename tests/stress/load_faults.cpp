#include "tests/stress/load.hpp"

#include <fmt/format.h>
#include <list>
#include "src/platform/stopwatch.hpp"
#include "tests/stress/bad_link.hpp"
#include "tests/support/online_world.hpp"
#include "tests/support/served.hpp"

namespace crokinole {

namespace {

/// Real clients, each of which shoots as soon as it may, and notes every turn that it is told.
class Crowd {
 public:
  void fill(const Served& server, std::uint16_t port, std::size_t rooms, const std::string& plan) {
    for (std::size_t index = 0; index < rooms; ++index) {
      Invitation room = server.room(fresh_code());
      if (server.ask("PUT /rooms/" + room.code, plan).status != 201)
        throw std::runtime_error("no room was made");
      room.server.port = port;
      for (const std::size_t people : {1, 1, 0}) {
        const auto note = [this, code = room.code](const Event& event, const Game& game) {
          if (const auto* played = std::get_if<event::TurnPlayed>(&event))
            told_[code].emplace_back(game.cursor, played->turn.executed);
        };
        members_.emplace_back(*sockets_, JoinOptions{room, std::vector<Controller>(people)},
                              RoomClient::Listeners{note});
      }
    }
  }

  void step(bool shooting) {
    sockets_->poll(0.001);
    for (RoomClient& client : members_) {
      client.update(clock_.elapsed());
      if (!shooting || client.view().stage != RoomStage::playing) continue;
      const Game& game = *client.game();
      if (client.view().owns(game.match().position.player()) &&
          std::exchange(shot_for_[&client], game.tree.size()) != game.tree.size())
        client.send(next_shot(game));
    }
  }

  [[nodiscard]] bool all(const std::function<bool(const RoomClient&)>& holds) const {
    return std::ranges::all_of(members_, holds);
  }

  [[nodiscard]] bool check(const Served& server) const {
    std::size_t turns = 0;
    std::size_t lost = 0;
    std::size_t differing = 0;
    std::map<RoomCode, Game> games;
    for (const auto& [code, told] : told_) {
      // The reader refuses a game whose turns do not follow from one another.
      const Game& game =
          games.emplace(code, read_record(server.ask("GET /rooms/" + code + "/game").body))
              .first->second;
      turns += game.tree.size() - 1;
      lost += game.tree.size() - 1 - game.tree.line_to(game.cursor).size();
      for (const auto& [node, executed] : told)
        lost += node >= game.tree.size() || game.tree.turn(node).executed != executed ? 1 : 0;
    }
    for (const RoomClient& client : members_)
      differing +=
          client.game().value().tree == games.at(client.join_options().room.code).tree ? 0 : 1;
    fmt::print("{} turns; {} lost or played twice; {} of {} clients differ from the server\n",
               turns, lost, differing, members_.size());
    return turns > 0 && lost == 0 && differing == 0;
  }

 private:
  std::unique_ptr<Sockets> sockets_ = system_sockets();
  std::list<RoomClient> members_;
  std::map<RoomCode, std::vector<std::pair<NodeId, Shot>>> told_;
  std::map<const RoomClient*, NodeId> shot_for_;
  Stopwatch clock_;
};

}  // namespace

bool load_kills(std::size_t kills) {
  Served server({"--max-turns", "100000", "--max-rate", "100000"});
  Crowd crowd;
  crowd.fill(server, server.port(), 10,
             R"({"players": ["human", "human"], "rules": {"rounds": 0, "discs": 2}})");
  const auto rejoin = [&] {
    for (const Stopwatch clock;
         clock.elapsed() < 0.05 || (clock.elapsed() < 30 && !crowd.all([](const RoomClient& each) {
           return each.status() == RoomClient::Status::live;
         }));)
      crowd.step(false);
  };
  Random random(1);
  for (std::size_t kill = 0; kill < kills; ++kill) {
    rejoin();
    const Seconds life = random.uniform(0.002, 0.04);
    for (const Stopwatch clock; clock.elapsed() < life;) crowd.step(true);
    server.stop();
    server.start();
  }
  rejoin();
  for (const Stopwatch clock; clock.elapsed() < 1;) crowd.step(false);
  fmt::print("{} kills: ", kills);
  return crowd.check(server);
}

bool load_bad_link(std::size_t rooms) {
  const Served server;
  const BadLink link(server.port(), 0.2, 4);
  Crowd crowd;
  crowd.fill(server, link.port(), rooms, R"({"players": ["human", "human"]})");
  const auto over = [](const RoomClient& each) { return each.view().stage == RoomStage::over; };
  for (const Stopwatch clock; clock.elapsed() < 600 && !crowd.all(over);) crowd.step(true);
  fmt::print("{} cuts: ", link.cuts());
  return crowd.check(server) && crowd.all(over);
}

}  // namespace crokinole
