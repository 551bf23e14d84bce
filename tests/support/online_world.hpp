#pragma once

#include <list>
#include "game/json_writer.hpp"
#include "game/record.hpp"
#include "src/online/remote_game.hpp"
#include "src/online/room_client.hpp"
#include "src/server/room_registry.hpp"
#include "tests/support/home.hpp"
#include "tests/support/presenter_driver.hpp"
#include "tests/support/served.hpp"

namespace crokinole {

inline const RoomCode kTestCode = "TEST0000";

/// A connection that a test can hold up or cut.
struct Wire final : Peer {
  void send(std::string message) override {
    if (!closed && !deaf) to_client.push_back(std::move(message));
  }
  void close() override { closed = true; }

  std::deque<std::string> to_client;
  std::deque<std::string> to_server;
  bool closed = false;
  /// It was closed as a page is, and did not just drop.
  bool on_purpose = false;
  /// What the server sends is lost; what the client sends waits.
  bool deaf = false;
  bool mute = false;
};

/// A server with its real database, and its clients. It has no sockets, and time passes only in
/// `run`.
class OnlineWorld : public Sockets {
 public:
  /// With no `shared` database it has SQLite.
  explicit OnlineWorld(const Limits& chosen = {}, SqlConnector shared = {})
      : limits(chosen), shared_(std::move(shared)) {
    start_server();
  }

  Limits limits;
  Scratch folder;
  InstantJobs jobs;
  Seconds now = 1.8e9;
  Caller caller{"here", true};
  /// See ServerOptions.
  bool part_time = false;
  std::string log;
  /// Each that was ever opened.
  std::vector<std::shared_ptr<Wire>> wires;
  /// Is called at each step of `run`.
  std::function<void()> each_step;

  void start_server();
  /// As if it were killed.
  void stop_server();
  [[nodiscard]] RoomRegistry& registry() { return registry_.value(); }

  std::unique_ptr<Socket> open(const WebAddress& address) override;
  /// Carries all that is waiting, and waits for the database.
  void poll(Seconds wait) override;
  void run(Seconds time);
  /// All at once, and then a little more as `run` does.
  void skip(Seconds time) {
    now += time;
    run(1.5);
  }

  /// Returns the code of the refusal, or "".
  std::string create(const std::string& plan, const RoomCode& code = kTestCode);
  Answer ask(const std::string& method, const std::string& path, const std::string& body = "");
  std::string game_text(const RoomCode& code = kTestCode) {
    return ask("GET", "/rooms/" + code + "/game").body;
  }
  Game game() { return read_record(game_text()); }

  /// A client of the real kind, which has joined if it can.
  RoomClient& join(JoinOptions join_options);
  RoomClient& join(const std::string& name) { return join({.people = {{.name = name}}}); }
  void drop(const RoomClient& client);

  /// A client that is only a socket.
  Wire& dial(const RoomCode& code = kTestCode);
  /// Sends it, and returns all that has come since the last call.
  std::vector<Json> say(Wire& wire, const std::string& text);
  /// The code of the error that it gets, or "".
  std::string refusal_of(Wire& wire, const std::string& text);

 private:
  SqlConnector shared_;
  std::optional<Worker> referee_;
  std::optional<Database> database_;
  std::optional<RoomRegistry> registry_;
  std::list<RoomClient> clients_;
};

/// A legal shot at the hole, for the game's next turn.
request::Play next_shot(const Game& game, bool released = false);
inline Shot next_aim(const Game& game) {
  return std::get<command::Shoot>(next_shot(game).command).intended;
}

}  // namespace crokinole
