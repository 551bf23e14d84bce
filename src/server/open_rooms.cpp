#include "src/server/open_rooms.hpp"

#include <algorithm>

#include "src/server/tokens.hpp"

namespace crokinole {

namespace {

/// Hundreds of addresses share each, so it does not tell whose a room is.
std::string maker_of(const Caller& caller) {
  return caller.local ? "" : hash_of_token(caller.address).substr(0, 6);
}

/// A room that has been used expires if it has been idle since before this.
Seconds expiry_line(const ServerContext& server) {
  // Nobody could come while the server was off, so each gets a while to do so now.
  if (server.now - server.started_at < static_cast<Seconds>(server.limits.unused_seconds()))
    return 0;
  return server.now -
         (server.part_time ? 365 * kDay : static_cast<Seconds>(server.limits.idle_seconds));
}

}  // namespace

/// A look at the database, on its own thread.
struct OpenRooms::Survey {
  Seconds idle_before = 0;
  Seconds unused_before = 0;
  /// In order. None of these expires.
  std::vector<RoomCode> in_memory;
  /// Theirs, as they were when it began.
  std::map<RoomCode, Lease> held;
  bool counting = false;

  std::map<RoomCode, Lease> leases;
  std::vector<RoomCode> expired;
  std::size_t count = 0;

  void run(RoomTables& tables) {
    constexpr std::size_t kMostExpiredAtOnce = 20;
    leases = tables.leases_of(in_memory);
    for (const RoomCode& code : tables.idle_since(idle_before, unused_before, kMostExpiredAtOnce)) {
      if (!std::ranges::binary_search(in_memory, code) && tables.remove(code))
        expired.push_back(code);
    }
    if (counting) count = tables.count();
  }
};

HostedRoom* OpenRooms::find(const RoomCode& code) const {
  const auto open = rooms_.find(code);
  return open == rooms_.end() || open->second.room->ended() ? nullptr : open->second.room.get();
}

HostedRoom* OpenRooms::find_held(const StoredRoom& stored) {
  if (const HostedRoom* room = find(stored.code);
      room != nullptr && room->lease().value_or(stored.lease) != stored.lease)
    let_go(stored.code);
  return find(stored.code);
}

HostedRoom& OpenRooms::take(const StoredRoom& stored, const std::string& address) {
  if (find_held(stored) == nullptr) {
    let_go(stored.code);
    std::unique_ptr<HostedRoom> room = server_.read(stored.code, [&](RoomTables& tables) {
      const std::optional<StoredRoom> taken = tables.take(stored.code);
      return taken ? std::make_unique<HostedRoom>(server_, *taken) : nullptr;
    });
    if (!room) throw Refusal(RefusalKind::no_such_room);
    rooms_[stored.code].room = std::move(room);
  }
  Entry& entry = rooms_.at(stored.code);
  entry.patron = address;
  return *entry.room;
}

HostedRoom& OpenRooms::make(const RoomCode& code, const RoomPlan& plan, const Caller& caller,
                            const HostedRoom::Outcome& stored) {
  let_go(code);
  ++unwritten_;
  const auto count = [this, stored](const std::optional<Refusal>& refusal) {
    --unwritten_;
    if (!refusal) ++stored_;
    if (stored) stored(refusal);
  };
  Entry entry{std::make_unique<HostedRoom>(server_, code, maker_of(caller), plan, count),
              caller.address};
  return *(rooms_[code] = std::move(entry)).room;
}

std::size_t OpenRooms::count_made_by(const Caller& caller) {
  return server_.read("",
                      [&](RoomTables& tables) { return tables.count_made_by(maker_of(caller)); });
}

void OpenRooms::let_go(const RoomCode& code) {
  auto gone = rooms_.extract(code);
  if (!gone) return;
  gone.mapped().room->give_up();
  ending_.push_back(std::move(gone.mapped().room));
}

void OpenRooms::tick() {
  for (const auto& [code, entry] : rooms_) entry.room->tick();
  start_bots();
  if (surveying_ || server_.now - surveyed_at_ < 1) return;
  drop_empty_rooms();
  start_survey();
}

void OpenRooms::start_bots() {
  constexpr std::size_t kMostThinking = 4;
  std::size_t thinking = 0;
  std::vector<Entry*> waiting;
  for (auto& [code, entry] : rooms_) {
    if (entry.room->bot_is_thinking()) ++thinking;
    if (entry.room->waits_for_bot()) waiting.push_back(&entry);
  }
  if (waiting.empty()) patron_served_at_.clear();
  // Addresses take turns, and so do the rooms of each.
  for (; thinking < kMostThinking && !waiting.empty(); ++thinking) {
    Entry* const next = *std::ranges::min_element(waiting, {}, [this](const Entry* each) {
      return std::pair(patron_served_at_[each->patron], each->bot_started_at);
    });
    std::erase(waiting, next);
    patron_served_at_[next->patron] = next->bot_started_at = ++bots_started_;
    next->room->start_bot();
  }
}

void OpenRooms::drop_empty_rooms() {
  const auto kept = static_cast<Seconds>(std::min<std::size_t>(server_.limits.idle_seconds, 120));
  std::erase_if(rooms_, [&](const auto& each) {
    const HostedRoom& room = *each.second.room;
    return !room.busy() && (room.ended() || room.idle_for() > kept);
  });
  std::erase_if(ending_, [](const std::unique_ptr<HostedRoom>& room) { return !room->busy(); });
}

void OpenRooms::start_survey() {
  // Other servers, and the operator, also add and remove rooms.
  constexpr Seconds kCountInterval = 15;
  const Seconds now = surveyed_at_ = server_.now;
  const auto survey = std::make_shared<Survey>(
      Survey{.idle_before = expiry_line(server_),
             .unused_before = now - static_cast<Seconds>(server_.limits.unused_seconds()),
             .counting = now - counted_at_ >= kCountInterval});
  for (const auto& [code, entry] : rooms_) {
    survey->in_memory.push_back(code);
    if (const std::optional<Lease> lease = entry.room->lease()) survey->held[code] = *lease;
  }
  surveying_ = true;
  server_.write("", {[survey](RoomTables& tables) { survey->run(tables); },
                     [this, survey](const Database::Failure& failure) {
                       surveying_ = false;
                       if (!failure) finish_survey(*survey);
                     }});
}

void OpenRooms::finish_survey(const Survey& survey) {
  for (const RoomCode& code : survey.expired) server_.log.write(room_in_log(code) + " has expired");
  stored_ = survey.counting ? survey.count : stored_ - std::min(stored_, survey.expired.size());
  if (survey.counting) counted_at_ = server_.now;
  for (const auto& [code, held] : survey.held) {
    const auto stored = survey.leases.find(code);
    const HostedRoom* room = find(code);
    if (room == nullptr || room->lease() != held ||
        (stored != survey.leases.end() && stored->second == held))
      continue;
    server_.log_fault("a lease has ended", code,
                      stored == survey.leases.end() ? "it was removed" : "another server has it");
    let_go(code);
  }
}

}  // namespace crokinole
