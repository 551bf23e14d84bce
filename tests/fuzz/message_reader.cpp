// It steps a room with no socket, thread or database, so that a fuzzer gets through a million runs.

#include <sstream>

#include "game/json_writer.hpp"
#include "src/room/protocol/replies.hpp"
#include "src/server/room_record.hpp"
#include "src/server/room_step.hpp"
#include "tests/fuzz/readers.hpp"
#include "tests/support/fixtures.hpp"

namespace crokinole {

namespace {

struct SilentPeer final : Peer {
  void send(std::string /*message*/) override {}
  void close() override {}
};

class FuzzedRoom {
 public:
  FuzzedRoom() {
    Document plan(R"({"players": ["human", "human"]})");
    const SeatingList list{read_room_plan(plan.root())};
    state_.emplace(list, Game(list.plan.setup), now_);
    step(room_input::Opened{});
    check();
  }

  void hear(const std::string& line) {
    static const std::array<PeerPtr, 3> peers{std::make_shared<SilentPeer>(),
                                              std::make_shared<SilentPeer>(),
                                              std::make_shared<SilentPeer>()};
    const std::string_view lead = std::string_view(line).substr(0, line.find_first_not_of(" \t"));
    const PeerPtr& peer = peers[static_cast<std::size_t>(std::ranges::count(lead, ' ')) % 3];
    if (lead.find('\t') != std::string::npos) now_ += 100;
    Request request;
    try {
      request = read_request(Document(line, {.most_depth = limits_.depth}).root());
    } catch (const InputError&) {
      return;
    }
    try {
      step(room_input::Asked{peer, request});
    } catch (const Refusal& refusal) {
      write_reply(refusal, type_of(request));
    }
  }

  /// What has changed must be fit to show, and to store and read again.
  void check() {
    if (!std::exchange(changed_, false)) return;
    write_reply(state_.value().view_for(kWatcher, {now_, limits_}));
    read_seating_list(record_of(state_.value(), now_).state);
  }

 private:
  void step(const RoomInput& input) {
    const StepContext context{{now_, limits_},
                              [this] { return ++draws_; },
                              [this] { return "token-" + std::to_string(++draws_); }};
    RoomChange change = step_room(state_.value(), input, context);
    changed_ = changed_ || change.must_store;
    state_ = std::move(change.after);
  }

  Limits limits_;
  Seconds now_ = 1.8e9;
  Seed draws_ = 0;
  bool changed_ = false;
  std::optional<RoomState> state_;
};

std::vector<FuzzedRoom> rooms_along_the_conversation() {
  std::vector<FuzzedRoom> rooms(1);
  std::istringstream lines(contents(fixture("fuzz/messages.jsonl")));
  for (std::string line; std::getline(lines, line);) {
    rooms.push_back(rooms.back());
    rooms.back().hear(line);
    rooms.back().check();
  }
  return rooms;
}

}  // namespace

void fuzz_message(std::string_view bytes) {
  static const std::vector<FuzzedRoom> rooms = rooms_along_the_conversation();
  if (bytes.empty()) return;
  FuzzedRoom room = rooms[static_cast<unsigned char>(bytes[0] - 'a') % rooms.size()];
  std::istringstream lines{std::string(bytes.substr(1))};
  for (std::string line; std::getline(lines, line);) room.hear(line);
  room.check();
}

}  // namespace crokinole
