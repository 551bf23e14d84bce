#include "tests/stress/load.hpp"

#include <fmt/format.h>
#include <list>
#include "game/record_parts.hpp"
#include "game/value_reader.hpp"
#include "src/platform/stopwatch.hpp"
#include "src/server/storage/sqlite_connection.hpp"
#include "tests/stress/light_sockets.hpp"
#include "tests/support/online_world.hpp"
#include "tests/support/served.hpp"

namespace crokinole {

namespace {

constexpr Seconds kShotInterval = 5;
// As the game sends them.
constexpr Seconds kAimInterval = 0.1;
constexpr Seconds kPingInterval = 2;

/// A room's people, who keep only the position, so that the tool leaves the cores to the server.
struct LoadedRoom {
  std::vector<std::unique_ptr<Socket>> people;
  Position position = opening_position(Mode::singles);
  NodeId turns = 0;
  Seconds due = 0;
  Seconds aim_due = 0;
  Seconds ping_due = 0;
  std::string aim;
  std::size_t aims_heard = 0;
  std::optional<Seconds> sent_at;
  std::size_t joined = 0;
  std::size_t errors = 0;

  [[nodiscard]] bool against_bot() const { return people.size() == 1; }

  void aim_and_ping(Seconds now) {
    if (now >= ping_due) {
      ping_due += kPingInterval;
      for (const std::unique_ptr<Socket>& person : people) person->send(R"({"type":"ping"})");
    }
    if (now < aim_due) return;
    aim_due += kAimInterval;
    if (sent_at || position.player() >= people.size()) return;
    if (aim.empty())
      aim = write_request(request::Play{
          command::Aim{shot_towards(FreeArc(position).nearest_start(0.3), {1, 2}, 1234.5678)}});
    people[position.player()]->send(aim);
  }

  void shoot(Seconds now, Random& random) {
    if (sent_at || now < due || position.player() >= people.size()) return;
    const Shot shot = shot_towards(FreeArc(position).start_by_share(random.uniform()),
                                   position.discs.empty()
                                       ? Vec2(0, 0)
                                       : position.discs[random.below(position.discs.size())].at,
                                   position.discs.empty() ? 800 : random.uniform(800, 2500));
    people[position.player()]->send(write_request(request::Play{command::Shoot{shot}, turns + 1}));
    sent_at = now;
    if (!against_bot()) due += kShotInterval;
  }

  /// Returns how long a person's shot took to be answered, if one just was.
  std::optional<Seconds> listen(const Stopwatch& clock) {
    std::optional<Seconds> took;
    for (const std::unique_ptr<Socket>& person : people) {
      while (const std::optional<std::string> text = person->receive()) {
        aims_heard += text->starts_with(R"({"type":"aim")") ? 1 : 0;
        joined += text->starts_with(R"({"type":"joined")") ? 1 : 0;
        errors += text->starts_with(R"({"type":"error")") ? 1 : 0;
        const bool shooters = against_bot() || (sent_at && person == people[position.player()]);
        if (!shooters || !text->starts_with(R"({"type":"turn")") ||
            text->find(fmt::format(R"("turn":{{"id":{},)", turns + 1)) == std::string::npos)
          continue;
        if (sent_at) took = clock.elapsed() - *std::exchange(sent_at, std::nullopt);
        position = read_position(Document(*text).root().at("turn").at("ruling").at("position"));
        ++turns;
        aim.clear();
        if (position.round_over())
          position = start_match({}, static_cast<int>(turns / 16 + 1)).position;
      }
    }
    return took;
  }
};

/// Copies of one that is half played, put in while the server is stopped.
void store_slow_games(Served& server, std::size_t count) {
  OnlineWorld world;
  world.create(R"({"players": ["human", "human"], "days_per_turn": 3, "rules": {"rounds": 1}})");
  const std::array people{&world.join("Ann"), &world.join("Bo")};
  std::vector<std::string> turns;
  for (NodeId id = 1; id <= 8; ++id) {
    people[1 - id % 2]->send(next_shot(world.game()));
    world.run(0.1);
    turns.push_back(one_line(turn_json(world.game().tree, id)));
  }
  StoredRoom room =
      RoomTables(connect_to_sqlite(sqlite_file_in(world.folder.path()))).read(kTestCode).value();

  server.stop();
  for (std::size_t done = 0; done < count;) {
    RoomTables tables(connect_to_sqlite(sqlite_file_in(server.data.path())));
    tables.transaction(SqlConnection::Access::write, [&] {
      for (const std::size_t end = std::min(count, done + 20'000); done < end; ++done) {
        room.code = fresh_code();
        if (!tables.insert(room) || !tables.update(room, turns))
          throw std::runtime_error("a slow game was not stored");
      }
    });
  }
  server.start();
}

}  // namespace

bool load_rooms(std::size_t rooms, std::size_t champions, Seconds length, std::size_t slow) {
  Served server({"--max-turns", "100000", "--max-rooms", "1000000"});
  store_slow_games(server, slow);
  const std::unique_ptr<Sockets> sockets = light_sockets();
  std::vector<LoadedRoom> all(rooms + champions);
  Random random(1);
  for (std::size_t index = 0; index < all.size(); ++index) {
    const RoomCode code = fresh_code();
    const std::string plan =
        fmt::format(R"({{"players": ["human", "{}"], "rules": {{"rounds": 0}}}})",
                    index < rooms ? "human" : "champion");
    if (server.ask("PUT /rooms/" + code, plan).status != 201) return false;
    LoadedRoom& room = all[index];
    while (room.joined < (index < rooms ? 2U : 1U)) {
      room.people.push_back(sockets->open(server.room(code).socket(false)));
      room.people.back()->send(R"({"type": "join", "name": "Load"})");
      for (const Stopwatch clock; room.joined < room.people.size(); room.listen(clock)) {
        if (clock.elapsed() > 10) return false;
        sockets->poll(0.001);
      }
    }
    room.aim_due = random.uniform(0, kAimInterval);
    room.ping_due = random.uniform(0, kPingInterval);
    room.due = index < rooms ? random.uniform(0, kShotInterval) : 0;
  }

  std::vector<Seconds> times;
  const Stopwatch clock;
  while (clock.elapsed() < length) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    sockets->poll(0);
    for (LoadedRoom& room : all) {
      if (const std::optional<Seconds> took = room.listen(clock); took && !room.against_bot())
        times.push_back(1000 * *took);
      const Seconds now = clock.elapsed();
      room.aim_and_ping(now);
      room.shoot(now, random);
    }
  }

  std::size_t faults = 0;
  std::size_t bot_shots = 0;
  std::size_t aims = 0;
  for (const LoadedRoom& room : all) {
    faults += room.errors + std::size_t{room.sent_at && length - *room.sent_at > 2};
    aims += room.aims_heard;
    bot_shots += room.against_bot() ? room.turns / 2 : 0;
  }
  if (times.empty()) return false;
  std::ranges::sort(times);
  fmt::print(
      "{} shots answered: half within {:.1f} ms, 99% within {:.1f} ms, all within {:.1f} ms\n"
      "{} aims passed on; {} rooms stored\n"
      "{} shots by champions; {} refused or unanswered; the server's peak memory {:.0f} MB\n",
      times.size(), times[times.size() / 2], times[times.size() * 99 / 100], times.back(), aims,
      Json::parse(server.ask("GET /health").body).at("rooms").get<int>(), bot_shots, faults,
      server.peak_megabytes());
  return faults == 0;
}

}  // namespace crokinole
