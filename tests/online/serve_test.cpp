#include <gmock/gmock.h>

#include <fmt/format.h>
#include "game/json_writer.hpp"
#include "src/platform/stopwatch.hpp"
#include "tests/support/online_world.hpp"
#include "tests/support/served.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;

const std::string kTwoPeople = R"({"players": ["human", "human"]})";

/// A WebSocket to the real server.
struct Call {
  Call(const Served& server, const RoomCode& code)
      : socket(sockets->open(server.room(code).socket(false))) {}

  /// The next message of that type, or null once it has closed.
  Json next(std::string_view type) {
    for (const Stopwatch clock; !socket->ended() && clock.elapsed() < 60; sockets->poll(0.01)) {
      while (const std::optional<std::string> text = socket->receive()) {
        if (Json message = Json::parse(*text); message.at("type") == type) return message;
      }
    }
    return {};
  }

  std::unique_ptr<Sockets> sockets = system_sockets();
  std::unique_ptr<Socket> socket;
};

TEST(Serve, AnswersEachRouteAndStopsWhenAsked) {
  Served server;
  EXPECT_EQ(server.ask("PUT /rooms/abcdefgh", R"({"players": ["human", "club"]})").status, 201);
  EXPECT_EQ(server.ask("PUT /rooms/ABCDEFGH", kTwoPeople).status, 409);
  EXPECT_EQ(server.ask("PUT /rooms/ABCDEFG1", std::string(100'000, ' ')).status, 413);
  EXPECT_EQ(server.ask("PUT /rooms/ABCDEFG1", "{").status, 400);
  EXPECT_EQ(server.ask("GET /rooms/ABCDEFG1/game").status, 404);
  EXPECT_EQ(server.ask("POST /health").status, 405);
  EXPECT_EQ(server.ask("this is not http").status, 400);
  EXPECT_EQ(Json::parse(server.ask("GET /health").body).at("rooms"), 1);
  EXPECT_EQ(Call(server, "ABCDEFG1").next("error").at("code"), "no_such_room");

  Call ann(server, "ABCDEFGH");
  ann.socket->send(R"({"type": "join", "name": "Ann"})");
  ann.socket->send(write_request(next_shot(read_record(ann.next("joined").at("game").dump()))));
  EXPECT_EQ(ann.next("turn").at("turn").at("id"), 1);
  EXPECT_EQ(ann.next("turn").at("turn").at("player"), 1);
  EXPECT_EQ(run_program("replay -", server.ask("GET /rooms/abcdefgh/game").body).status, 0);
  ann.socket->send(std::string(1 << 20, ' '));
  EXPECT_EQ(ann.next("error").at("code"), "too_large");

  EXPECT_THAT(run_program("serve --port 0 --data " + quoted_path(server.data.path())).err,
              HasSubstr("another server is using it"));
  EXPECT_THAT(run_program(fmt::format("serve --port {}", server.port())).err,
              HasSubstr("cannot listen"));
  EXPECT_EQ(server.stop(true), 0);
}

TEST(Serve, TheGameServesTooAndTheServerByItselfNeedsNoGraphics) {
  const Scratch data;
  EXPECT_THAT(
      Spawned({CROKINOLE_PROGRAM, "serve", "--port", "0", "--data", data.path()}).read_output(),
      testing::StartsWith("listening on http://127.0.0.1:"));
  EXPECT_THAT(run_program(quoted_path(CROKINOLE_SERVER), "", "ldd").out,
              testing::AllOf(HasSubstr("libpq"),
                             testing::Not(testing::ContainsRegex("SDL|libGL|epoxy|X11"))));
  EXPECT_THAT(run_program(quoted_path(CROKINOLE_PROGRAM), "", "ldd").out,
              testing::Not(HasSubstr("libpq")));
}

TEST(Serve, HandsOutNothingFromOutsideTheWebFolder) {
  const Scratch place;
  std::filesystem::create_directories(place / "web/app-1");
  for (const char* file : {"secret", "web/.secret", "web-secret"})
    write_file(place / file, "secret");
  write_file(place / "web/index.html", "page");
  write_file(place / "web/app-1/game.wasm", "code");
  std::filesystem::create_symlink(place / "web-secret", place / "web/link");
  const Served server({"--web", place / "web"});
  EXPECT_EQ(server.ask("GET /?x=1").body, "page");
  EXPECT_THAT(server.ask("GET /app-1/game.wasm").head, HasSubstr("application/wasm"));
  EXPECT_EQ(server.ask("HEAD /").body, "");
  for (const std::string path :
       {"/../secret", "/app-1/../../secret", "/%2e%2e/secret", "/..%2fsecret", "/..\\secret",
        "/.secret", "/link", "/app-1", "../secret", "/index.html%00"})
    EXPECT_EQ(server.ask("GET " + path).status, 404) << path;
  EXPECT_EQ(server.ask("GET /" + (place / "secret").string()).status, 404);
}

TEST(Serve, WithNoBrowserBuildSaysHowToGetOne) {
  const Scratch empty;
  EXPECT_THAT(Served({"--web", empty.path()}).ask("GET /").body, HasSubstr("scripts/web --build"));
}

TEST(Serve, TellsCallersApartBehindAProxy) {
  const Served server({"--behind-proxy", "--max-guesses", "1"});
  const auto guess = [&](const char* from) {
    return server.ask("GET /rooms/ABCDEFGH/game", "", fmt::format("X-Real-IP: {}\r\n", from))
        .status;
  };
  EXPECT_EQ(guess("2001:db8::1"), 404);
  EXPECT_EQ(guess("2001:db8::2"), 429);
  EXPECT_EQ(guess("192.0.2.1"), 404);
}

TEST(Serve, RefusesOneConnectionTooMany) {
  const Served server({"--max-connections", "1"});
  const Descriptor first = dial_loopback(server.port());
  EXPECT_EQ(server.ask("GET /health").status, 503);
}

TEST(Serve, CutsOffAReaderThatFallsBehindAndThePlayersGoOn) {
  const Served server({"--max-queue-bytes", "2000", "--max-rate", "1000000"});
  ASSERT_EQ(server.ask("PUT /rooms/ABCDEFGH", R"({"players": ["human", "club"]})").status, 201);
  Call ann(server, "ABCDEFGH");
  const Descriptor slow = dial_loopback(server.port(), true);
  ASSERT_TRUE(
      slow.write_all("GET /rooms/ABCDEFGH/socket HTTP/1.1\r\nHost: x\r\nConnection: upgrade\r\n"
                     "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                     "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"));
  ASSERT_THAT(slow.read_some(), HasSubstr("101"));
  // One short frame of text, with a mask of zeros.
  const std::string watch = R"({"type": "join", "watch": true})";
  ASSERT_TRUE(slow.write_all(
      std::string{'\x81', static_cast<char>(0x80 + watch.size()), 0, 0, 0, 0} + watch));
  ASSERT_THAT(slow.read_some(), HasSubstr("joined"));
  ann.socket->send(R"({"type": "join", "name": "Ann"})");
  const Game game = read_record(ann.next("joined").at("game").dump());
  // Each is passed on to the watcher, until the system's own buffers are full too.
  const std::string aim = write_request(request::Play{command::Aim{next_aim(game)}});
  int rounds = 0;
  for (; Json::parse(server.ask("GET /health").body).at("connections") == 2; ++rounds) {
    ASSERT_LT(rounds, 100'000);
    for (int each = 0; each < 15; ++each) ann.socket->send(aim);
    ann.socket->send(R"({"type": "ping"})");
    ASSERT_FALSE(ann.next("pong").is_null());
  }
  EXPECT_GT(rounds, 0);
  ann.socket->send(write_request(next_shot(game)));
  EXPECT_EQ(ann.next("turn").at("turn").at("id"), 1);
}

}  // namespace

}  // namespace crokinole
