#include "tests/fuzz/online_readers.hpp"

#include <sstream>
#include "src/career/transfer/import.hpp"
#include "src/coach/shared.hpp"
#include "src/platform/memory_storage.hpp"
#include "src/play/presentation.hpp"
#include "tests/support/games.hpp"
#include "tests/support/online_world.hpp"

namespace crokinole {

namespace {

std::vector<std::string> messages_in(std::string_view bytes) {
  std::vector<std::string> lines;
  std::istringstream stream{std::string(bytes)};
  for (std::string line; std::getline(stream, line) && lines.size() < 12;) lines.push_back(line);
  return lines;
}

/// Says the lines that it was given, to the first socket.
class Script final : public Sockets {
 public:
  std::deque<std::string> lines;

  std::unique_ptr<Socket> open(const WebAddress& /*address*/) override {
    return std::make_unique<Line>(lines);
  }
  void poll(Seconds /*wait*/) override {}

 private:
  struct Line final : Socket {
    explicit Line(std::deque<std::string>& given) : lines(given) {}
    void send(const std::string& /*message*/) override {}
    std::optional<std::string> receive() override {
      if (lines.empty()) return std::nullopt;
      const std::string line = lines.front();
      lines.pop_front();
      return line;
    }
    [[nodiscard]] std::optional<std::string> ended() const override { return std::nullopt; }
    std::deque<std::string>& lines;
  };
};

}  // namespace

void fuzz_message(std::string_view bytes) {
  static OnlineWorld world(
      {.rooms = SIZE_MAX, .guesses = SIZE_MAX, .grace_seconds = 0, .idle_seconds = 1});
  world.jobs.held = true;
  const RoomCode code = fresh_code();
  world.create(R"({"players": ["human", "human"], "take_backs": true, "coaching": true,
                   "rules": {"discs": 1, "rounds": 2}})",
               code);
  const std::array people{&world.dial(code), &world.dial(code)};
  for (const std::string& line : messages_in(bytes)) {
    world.say(*people[line.starts_with(' ') ? 1 : 0], line);
    world.run(0.05);
  }
  read_record(world.game_text(code));
  if (const std::string log = std::exchange(world.log, "");
      log.find("fault") != std::string::npos || log.find("failed") != std::string::npos)
    throw std::logic_error(log);
  for (const auto& wire : world.wires) wire->closed = true;
  world.poll(0);
  world.wires.clear();
}

void fuzz_reply(std::string_view bytes) {
  Script server;
  RoomClient client(server, {.people = {{}}});
  PresenterDriver driver;
  driver.frame_length = 0.4;
  int game_number = 0;
  Seconds now = 0;
  for (const std::string& line : messages_in(bytes)) {
    server.lines.push_back(line);
    client.update(now += 4);
    if (client.view().stage != RoomStage::lobby &&
        std::exchange(game_number, client.games_seen()) != client.games_seen())
      driver.sit_at(std::make_unique<RemoteGame>(client), {.instant_replays = true});
    for (int frame = 0; frame < 8 && game_number != 0; ++frame) {
      driver.frame();
      static_cast<void>(scene_of(driver.presenter(), driver.settings));
      static_cast<void>(prompt_of(driver.presenter(), Device::touch, driver.settings));
    }
  }
}

void fuzz_link(std::string_view bytes) {
  error_of([&] { read_shared(bytes); });
  error_of([&] { read_invitation(bytes); });
  // Random bytes would never pass the checksum.
  for (const std::string kind : {"#puzzle=", "#shot=", "#table=", "#five=", "#ghost="})
    error_of([&] { read_shared(kind + deflate_base64(bytes)); });
  import_files({{"a.json", std::string(bytes)}}, *storage_holding({Shelf::records, "none"}, ""),
               spell_as_given);
}

}  // namespace crokinole
