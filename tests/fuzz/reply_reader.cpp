#include <deque>
#include <sstream>

#include "src/online/remote_game.hpp"
#include "src/online/room_client.hpp"
#include "src/play/presentation.hpp"
#include "tests/fuzz/readers.hpp"
#include "tests/support/presenter_driver.hpp"

namespace crokinole {

namespace {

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

void fuzz_reply(std::string_view bytes) {
  Script server;
  RoomClient client(server, {.people = {{}}});
  PresenterDriver driver;
  driver.frame_length = 0.4;
  int game_number = 0;
  Seconds now = 0;
  std::istringstream lines{std::string(bytes)};
  for (std::string line; std::getline(lines, line) && now < 48;) {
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

}  // namespace crokinole
