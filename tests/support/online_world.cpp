#include "tests/support/online_world.hpp"

#include <thread>
#include "game/json_writer.hpp"
#include "src/server/routes.hpp"

namespace crokinole {

namespace {

class WireSocket final : public Socket {
 public:
  explicit WireSocket(std::shared_ptr<Wire> wire) : wire_(std::move(wire)) {}
  ~WireSocket() override { wire_->closed = true; }

  void send(const std::string& message) override {
    if (!wire_->closed) wire_->to_server.push_back(message);
  }
  std::optional<std::string> receive() override {
    if (wire_->to_client.empty()) return std::nullopt;
    const std::string message = wire_->to_client.front();
    wire_->to_client.pop_front();
    return message;
  }
  [[nodiscard]] std::optional<std::string> ended() const override {
    return wire_->closed && wire_->to_client.empty() ? std::optional("closed") : std::nullopt;
  }

 private:
  std::shared_ptr<Wire> wire_;
};

}  // namespace

void OnlineWorld::start_server() {
  database_.emplace(folder.path(), shared_, [] {});
  referee_.emplace([] {}, ThreadPool::Priority::usual);
  registry_.emplace(ServerContext{
      *database_, *referee_, jobs, limits,
      ServerLog([this](const std::string& line) { log += line + '\n'; }), now, part_time});
}

void OnlineWorld::stop_server() {
  registry_.reset();
  referee_.reset();
  database_.reset();
  for (const auto& wire : wires) wire->closed = true;
}

std::unique_ptr<Socket> OnlineWorld::open(const WebAddress& address) {
  const auto wire = wires.emplace_back(std::make_shared<Wire>());
  const SocketRoute route = socket_route(address.path).value();
  wire->closed = !registry_;
  if (registry_) registry_->connect(wire, caller, route.code, route.creating);
  return std::make_unique<WireSocket>(wire);
}

void OnlineWorld::poll(Seconds /*wait*/) {
  if (!registry_) return;
  for (const auto& wire : wires) {
    for (; !wire->mute && !wire->to_server.empty(); wire->to_server.pop_front())
      registry_->receive(wire, wire->to_server.front());
    if (wire->closed) registry_->disconnect(wire, wire->on_purpose);
  }
  while (database_->writing() || referee_->busy()) {
    std::this_thread::sleep_for(std::chrono::microseconds(100));
    database_->finish_writes();
    referee_->run_sequels();
  }
}

void OnlineWorld::run(Seconds time) {
  constexpr Seconds kStep = 0.05;
  for (const Seconds end = now + time; now < end;) {
    now += kStep;
    if (registry_) registry_->tick(now);
    poll(0);
    for (RoomClient& client : clients_) client.update(now);
    if (each_step) each_step();
  }
}

Answer OnlineWorld::ask(const std::string& method, const std::string& path,
                        const std::string& body) {
  Answer answer;
  WebFolder none({});
  route({method, path, body, caller}, registry(), none, [&](const HttpReply& reply) {
    answer = {static_cast<int>(reply.status), "", *reply.body};
  });
  poll(0);
  return answer;
}

std::string OnlineWorld::create(const std::string& plan, const RoomCode& code) {
  const Answer answer = ask("PUT", "/rooms/" + code, plan);
  return answer.status == 201 ? "" : Json::parse(answer.body).at("code").get<std::string>();
}

RoomClient& OnlineWorld::join(JoinOptions join_options) {
  if (join_options.room.code.empty()) join_options.room.code = kTestCode;
  RoomClient& client = clients_.emplace_back(*this, std::move(join_options));
  run(0.2);
  return client;
}

void OnlineWorld::drop(const RoomClient& client) {
  clients_.remove_if([&](const RoomClient& each) { return &each == &client; });
  run(0.1);
}

Wire& OnlineWorld::dial(const RoomCode& code) {
  registry().connect(wires.emplace_back(std::make_shared<Wire>()), caller, code, false);
  return *wires.back();
}

std::vector<Json> OnlineWorld::say(Wire& wire, const std::string& text) {
  wire.to_server.push_back(text);
  poll(0);
  std::vector<Json> replies;
  for (const std::string& reply : std::exchange(wire.to_client, {}))
    replies.push_back(Json::parse(reply));
  return replies;
}

std::string OnlineWorld::refusal_of(Wire& wire, const std::string& text) {
  for (const Json& reply : say(wire, text)) {
    if (reply.at("type") == "error") return reply.at("code");
  }
  return "";
}

request::Play next_shot(const Game& game, bool released) {
  const NodeId id = game.tree.size();
  const Shot shot = shot_towards(FreeArc(game.match().position).nearest_start(0), {0, 0},
                                 800 + 150 * static_cast<double>(id % 7));
  return {command::Shoot{shot,
                         released ? std::optional(OwnRelease{Release::timed, shot}) : std::nullopt},
          id};
}

}  // namespace crokinole
