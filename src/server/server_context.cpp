#include "src/server/server_context.hpp"

#include "src/room/protocol/replies.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

std::string in_room(const RoomCode& code) {
  return code.empty() ? "" : " in " + room_in_log(code);
}

}  // namespace

SeatingList ServerContext::list_of(const StoredRoom& room) {
  SeatingList list =
      read(room.code, [&](RoomTables& /*tables*/) { return read_seating_list(room.state); });
  if (part_time) list.moved_at = std::max(list.moved_at, started_at);
  return list;
}

void ServerContext::log_refusal(const Refusal& refusal, const RoomCode& code) {
  log.write_sparingly(refusal.reason(),
                      fmt::format("refused{}: {}", in_room(code), refusal.reason()), now);
}

void ServerContext::refuse(const PeerPtr& peer, const RoomCode& code, const Refusal& refusal,
                           std::string_view about) {
  log_refusal(refusal, code);
  peer->send(write_reply(refusal, about));
}

void ServerContext::log_fault(std::string_view what, const RoomCode& code, std::string_view cause) {
  log.write_sparingly(what, fmt::format("{}{}: {}", what, in_room(code), printable(cause)), now);
}

void ServerContext::write(const RoomCode& code, Database::Write wanted) {
  database.write({std::move(wanted.work),
                  [this, code, done = std::move(wanted.done)](const Database::Failure& failure) {
                    if (failure) {
                      write_failed_at = now;
                      log_fault("a write failed", code, *failure);
                    }
                    done(failure);
                  }});
}

}  // namespace crokinole
