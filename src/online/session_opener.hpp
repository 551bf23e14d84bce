#pragma once

#include "src/online/online_session.hpp"
#include "src/platform/stopwatch.hpp"

namespace crokinole {

/// The game's way to servers. It follows the latest session for as long as a screen holds that.
class SessionOpener {
 public:
  SessionOpener(Storage& storage, Notices& notices) : storage_(storage), notices_(notices) {}

  std::shared_ptr<OnlineSession> enter(const JoinOptions& join_options, const RoomTicket& ticket) {
    if (!sockets_) sockets_ = system_sockets();
    auto entered =
        std::make_shared<OnlineSession>(*sockets_, storage_, notices_, join_options, ticket);
    session_ = entered;
    return entered;
  }
  [[nodiscard]] std::shared_ptr<OnlineSession> session() const { return session_.lock(); }

  /// Returns whether anything has changed.
  bool update() {
    const std::shared_ptr<OnlineSession> present = session();
    if (!present) return false;
    sockets_->poll(0);
    const bool changed = present->update(clock_.elapsed());
    sockets_->poll(0);
    return changed;
  }

 private:
  Storage& storage_;
  Notices& notices_;
  Stopwatch clock_;
  std::unique_ptr<Sockets> sockets_;
  std::weak_ptr<OnlineSession> session_;
};

}  // namespace crokinole
