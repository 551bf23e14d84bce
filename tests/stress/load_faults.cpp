#include "tests/stress/load.hpp"

#include <fmt/format.h>
#include <list>
#include "src/platform/stopwatch.hpp"
#include "tests/stress/bad_link.hpp"
#include "tests/support/cluster.hpp"
#include "tests/support/games.hpp"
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
          if (std::holds_alternative<event::Refused>(event)) shot_for_.erase(code);
        };
        members_.emplace_back(*sockets_, JoinOptions{room, std::vector<Controller>(people)},
                              RoomClient::Listeners{note});
      }
    }
  }

  /// Until every room has had one more turn. Returns how long that took.
  Seconds play_one_more() {
    const Stopwatch clock;
    for (const RoomClient& client : members_) {
      NodeId& last = stop_after_[client.join_options().room.code];
      last = std::max(last, client.game() ? client.game()->tree.size() : 1);
    }
    while (clock.elapsed() < 60 && !all([this](const RoomClient& each) {
             return has_stopped(each) && each.status() == RoomClient::Status::live;
           }))
      step(true);
    stop_after_.clear();
    return clock.elapsed();
  }

  void step(bool shooting) {
    sockets_->poll(0.001);
    for (RoomClient& client : members_) {
      client.update(clock_.elapsed());
      if (!shooting || client.view().stage != RoomStage::playing || has_stopped(client)) continue;
      const Game& game = *client.game();
      if (client.view().owns(game.match().position.player()) &&
          std::exchange(shot_for_[client.join_options().room.code], game.tree.size()) !=
              game.tree.size())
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
  [[nodiscard]] bool has_stopped(const RoomClient& client) const {
    const auto last = stop_after_.find(client.join_options().room.code);
    return last != stop_after_.end() && client.game() && client.game()->tree.size() > last->second;
  }

  std::unique_ptr<Sockets> sockets_ = system_sockets();
  std::list<RoomClient> members_;
  std::map<RoomCode, std::vector<std::pair<NodeId, Shot>>> told_;
  std::map<RoomCode, NodeId> shot_for_;
  std::map<RoomCode, NodeId> stop_after_;
  Stopwatch clock_;
};

const std::string kEndlessPlan =
    R"({"players": ["human", "human"], "rules": {"rounds": 0, "discs": 2}})";

/// The example as it is shipped, but on loopback and without TLS.
std::vector<std::string> nginx_before(const std::array<Served, 2>& servers, std::uint16_t port,
                                      const Scratch& folder) {
  std::string example = contents(Path(CROKINOLE_SOURCE) / "packaging/nginx.conf");
  for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{
           {":8720", fmt::format(":{}", servers[0].port())},
           {":8721", fmt::format(":{}", servers[1].port())},
           {"listen 443 ssl", fmt::format("listen 127.0.0.1:{}", port)},
           {"listen 80", fmt::format("listen 127.0.0.1:{}", free_port())},
           {"listen [::]:443", "#"},
           {"listen [::]:80", "#"},
           {"ssl_certificate ", "#"},
           {"ssl_certificate_key", "#"}})
    example = replaced(example, from, to);
  for (const char* kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"})
    example += fmt::format("{0}_temp_path {0};", kind);
  write_file(
      folder / "nginx.conf",
      "daemon off; master_process off; pid pid; events {} http { access_log off; " + example + "}");
  return {"nginx", "-p", folder.path(), "-c", "nginx.conf", "-e", "stderr"};
}

}  // namespace

bool load_cluster(std::size_t kills) {
  Cluster database(true);
  const std::vector<std::string> flags{"--database",  database.address(), "--behind-proxy",
                                       "--max-turns", "100000",           "--max-rate",
                                       "100000"};
  std::array<Served, 2> servers{Served(flags), Served(flags)};
  const Scratch folder;
  const std::uint16_t port = free_port();
  const Spawned nginx(nginx_before(servers, port, folder));
  Crowd crowd;
  crowd.fill(servers[0], port, 10, kEndlessPlan);
  if (crowd.play_one_more() > 30)
    throw std::runtime_error("nothing was played. Is nginx on the PATH?");

  Random random(1);
  const auto rush = [&] {
    const Seconds life = random.uniform(0.002, 0.04);
    for (const Stopwatch clock; clock.elapsed() < life;) crowd.step(true);
  };
  std::vector<Seconds> pauses;
  for (std::size_t kill = 0; kill < kills; ++kill) {
    if (kill == kills / 2) {
      rush();
      const Stopwatch clock;
      database.stop();
      rush();
      database.start();
      crowd.play_one_more();
      fmt::print("Every room played again {:.1f} s after the database crashed\n", clock.elapsed());
    }
    rush();
    Served& victim = servers[random.below(2)];
    const Stopwatch clock;
    victim.stop();
    // Half of the time it is back so soon that a room's people may find different servers.
    const bool back_at_once = random.below(2) == 0;
    if (back_at_once) victim.start();
    crowd.play_one_more();
    pauses.push_back(clock.elapsed());
    if (!back_at_once) victim.start();
  }
  crowd.play_one_more();
  for (const Stopwatch clock; clock.elapsed() < 2;) crowd.step(false);
  if (pauses.empty()) return false;
  std::ranges::sort(pauses);
  fmt::print("{} kills; every room played again within {:.1f} s, and half of the time {:.1f} s: ",
             kills, pauses.back(), pauses[pauses.size() / 2]);
  return crowd.check(servers[0]);
}

bool load_kills(std::size_t kills) {
  Served server({"--max-turns", "100000", "--max-rate", "100000"});
  Crowd crowd;
  crowd.fill(server, server.port(), 10, kEndlessPlan);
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
