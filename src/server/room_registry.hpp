#pragma once

#include "src/server/open_rooms.hpp"

namespace crokinole {

/// The way in to a server's rooms, with the limits on each caller. It has no sockets and no clock
/// of its own, and is for one thread.
class RoomRegistry {
 public:
  /// Is told whether the room was stored, and of any keys in its plan that mean nothing.
  using Made = std::function<void(const std::optional<Refusal>&, const Warnings&)>;

  /// `server.now` is the time to start from. Throws InputError.
  explicit RoomRegistry(ServerContext server) : server_(std::move(server)) {}
  RoomRegistry(const RoomRegistry&) = delete;
  RoomRegistry& operator=(const RoomRegistry&) = delete;

  // A WebSocket's life. With `creating`, the room need not be there yet.
  void connect(const PeerPtr& peer, const Caller& caller, std::string_view code, bool creating);
  void receive(const PeerPtr& peer, std::string_view text);
  /// `on_purpose` says that it was closed, and did not just drop.
  void disconnect(const PeerPtr& peer, bool on_purpose = false);
  /// Says why, and closes it.
  void turn_away(const PeerPtr& peer, const Refusal& why);

  /// Throws InputError, or else answers once, perhaps later.
  void create(const Caller& caller, std::string_view code, std::string_view plan, const Made& made);
  /// As a saved game. With no `number` it is the latest. Throws Refusal.
  std::string read_game(const Caller& caller, std::string_view code, std::optional<int> number);
  /// Answers once, perhaps later, with whether writes work.
  void check_health(std::function<void(bool)> answer);

  /// Call it often: bots move only here.
  void tick(Seconds now);
  void log_refusal(const Refusal& refusal) { server_.log_refusal(refusal, ""); }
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
  /// For a caller who may be guessing. Throws Refusal.
  std::optional<StoredRoom> look_up(const Caller& caller, const RoomCode& code,
                                    const std::string& token = "");
  /// The same, for a room that must be there.
  StoredRoom require_room(const Caller& caller, const RoomCode& code,
                          const std::string& token = "");
  /// A long game takes longer to send.
  void charge_for(const Caller& caller, const StoredGame& game);
  [[nodiscard]] Refusal wrong_guess(const Caller& caller, Refusal refusal);
  HostedRoom& make_room(const Caller& caller, const RoomCode& code, const RoomPlan& plan,
                        const HostedRoom::Outcome& stored);
  void handle(const PeerPtr& peer, Client& client, const Request& request);
  void enter(const PeerPtr& peer, Client& client, const request::Join& join);
  void peek(const PeerPtr& peer, const Client& client, const std::string& token);
  /// Throws InputError, which is a Refusal if it is beyond a limit.
  [[nodiscard]] Document parse(std::string_view text) const;
  void sweep();

  ServerContext server_;
  OpenRooms rooms_{server_};
  std::map<PeerPtr, Client> clients_;
  std::map<std::string, Allowance> allowances_;
  Seconds swept_at_ = 0;
  Seconds probed_at_ = 0;
};

}  // namespace crokinole
