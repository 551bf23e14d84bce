#pragma once

#include "src/online/online_session.hpp"
#include "src/online/room_list.hpp"
#include "src/platform/stopwatch.hpp"

namespace crokinole {

/// The game's way to servers. It follows the latest session for as long as a screen holds that.
class SessionOpener {
 public:
  SessionOpener(Storage& storage, Notices& notices) : storage_(storage), notices_(notices) {}

  std::shared_ptr<OnlineSession> enter(const JoinOptions& join_options, const RoomTicket& ticket) {
    auto entered =
        std::make_shared<OnlineSession>(sockets(), storage_, notices_, join_options, ticket);
    session_ = entered;
    return entered;
  }
  [[nodiscard]] std::shared_ptr<OnlineSession> session() const { return session_.lock(); }

  /// It is the `invitation` for as long as a screen holds it.
  std::shared_ptr<const Invitation> consider(const Invitation& room) {
    auto held = std::make_shared<const Invitation>(room);
    invitation_ = held;
    return held;
  }
  [[nodiscard]] std::shared_ptr<const Invitation> invitation() const { return invitation_.lock(); }

  /// See RoomList::refresh.
  void refresh_list(const std::optional<WebAddress>& own_server) {
    list_.refresh(load_tickets(storage_), own_server);
    update();
  }
  [[nodiscard]] const RoomList& list() const { return list_; }

  /// Whether `update` is needed, even while nothing is drawn.
  [[nodiscard]] bool listening() const { return session() || list_.asking(); }
  /// Returns whether anything has changed.
  bool update() {
    if (!listening()) return false;
    sockets().poll(0);
    const std::shared_ptr<OnlineSession> present = session();
    const bool changed = present && present->update(clock_.elapsed());
    const bool answered = list_.update(sockets(), clock_.elapsed());
    for (const RoomTicket& spent : list_.take_spent_tickets())
      drop_ticket(storage_, notices_, spent);
    sockets().poll(0);
    return changed || answered;
  }

 private:
  Sockets& sockets() {
    if (!sockets_) sockets_ = system_sockets();
    return *sockets_;
  }

  Storage& storage_;
  Notices& notices_;
  Stopwatch clock_;
  std::unique_ptr<Sockets> sockets_;
  RoomList list_;
  std::weak_ptr<OnlineSession> session_;
  std::weak_ptr<const Invitation> invitation_;
};

}  // namespace crokinole
