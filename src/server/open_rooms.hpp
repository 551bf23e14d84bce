#pragma once

#include "src/server/hosted_room.hpp"

namespace crokinole {

/// The rooms that a server holds in memory. It lets go of those that stand empty or that another
/// server has taken, shares the bots' time among them, and removes stored rooms that have expired.
class OpenRooms {
 public:
  /// Throws InputError.
  explicit OpenRooms(ServerContext& server)
      : server_(server), stored_(server.database.reader().count()) {}

  /// Null unless it is in memory.
  [[nodiscard]] HostedRoom* find(const RoomCode& code) const;
  /// The same, and null if the database shows that it is no longer this server's.
  HostedRoom* find_held(const StoredRoom& stored);
  /// Loads it if it must. Its bots' time is then charged to `address`. Throws Refusal.
  HostedRoom& take(const StoredRoom& stored, const std::string& address);
  /// `stored` is told whether the new room is in the database.
  HostedRoom& make(const RoomCode& code, const RoomPlan& plan, const Caller& caller,
                   const HostedRoom::Outcome& stored);
  /// How many that caller has made, of those that are stored. Throws Refusal.
  std::size_t count_made_by(const Caller& caller);

  void tick();

  [[nodiscard]] std::size_t in_memory() const { return rooms_.size(); }
  [[nodiscard]] std::size_t stored() const { return stored_ + unwritten_; }

 private:
  struct Entry {
    std::unique_ptr<HostedRoom> room;
    /// The address that its bots' time is charged to.
    std::string patron;
    /// On the count of `bots_started_`.
    std::uint64_t bot_started_at = 0;
  };
  struct Survey;

  void let_go(const RoomCode& code);
  void start_bots();
  void drop_empty_rooms();
  void start_survey();
  void finish_survey(const Survey& survey);

  ServerContext& server_;
  std::map<RoomCode, Entry> rooms_;
  /// They have ended, but still wait for another thread.
  std::vector<std::unique_ptr<HostedRoom>> ending_;
  std::size_t stored_;
  std::size_t unwritten_ = 0;

  std::uint64_t bots_started_ = 0;
  std::map<std::string, std::uint64_t> patron_served_at_;

  bool surveying_ = false;
  Seconds surveyed_at_ = 0;
  Seconds counted_at_ = server_.now;
};

}  // namespace crokinole
