#pragma once

#include <set>
#include "src/server/hosted_room.hpp"
#include "src/server/rate_limit.hpp"

namespace crokinole {

/// All the rooms of a server, and the way in to them. It has no sockets and no clock of its own,
/// and is for one thread.
class RoomRegistry {
 public:
  using Outcome = HostedRoom::Outcome;

  /// `server.now` is the time to start from. Throws InputError.
  explicit RoomRegistry(ServerContext server);

  // A WebSocket's life. With `creating`, the room need not be there yet.
  void connect(const PeerPtr& peer, const Caller& caller, std::string_view code, bool creating);
  void receive(const PeerPtr& peer, std::string_view text);
  void disconnect(const PeerPtr& peer);
  /// Says why, and closes it.
  void turn_away(const PeerPtr& peer, const Refusal& why);

  // These throw InputError, or else answer once, perhaps later.
  void create(const Caller& caller, std::string_view code, std::string_view plan,
              const Outcome& stored);
  void read_game(const Caller& caller, std::string_view code, std::function<void(std::string)> use,
                 Outcome failed);

  /// Call it often: bots move only here.
  void tick(Seconds now);
  [[nodiscard]] Json counts() const;
  [[nodiscard]] Refusal too_large() const;

 private:
  struct Client {
    Caller caller;
    RoomCode code;
    RateLimit messages;
    Seconds connected_at = 0;
    /// The room has been asked to let it in.
    bool entered = false;
  };
  /// What one address may still do.
  struct Allowance {
    RateLimit guesses;
    RateLimit lookups;
    RateLimit new_rooms;
  };

  Allowance& allowance_of(const Caller& caller);
  /// Null if there is no such room.
  HostedRoom* find(const RoomCode& code);
  /// The same for a caller who may be guessing. Throws Refusal.
  HostedRoom* look_up(const Caller& caller, const RoomCode& code, const std::string& token = "");
  [[nodiscard]] Refusal wrong_guess(const Caller& caller, Refusal refusal);
  HostedRoom& open_room(const Caller& caller, const RoomCode& code, const RoomPlan& plan,
                        const Outcome& stored);
  void enter(const PeerPtr& peer, Client& client, const request::Join& join);
  /// Throws InputError, which is a Refusal if it is beyond a limit.
  [[nodiscard]] Document parse(std::string_view text) const;
  void sweep();
  void expire_rooms();

  ServerContext server_;
  std::map<RoomCode, std::unique_ptr<HostedRoom>> rooms_;
  std::set<RoomCode> expiring_;
  std::map<PeerPtr, Client> clients_;
  std::map<std::string, Allowance> allowances_;
  std::size_t stored_rooms_;
  Seconds swept_at_ = 0;
};

}  // namespace crokinole
