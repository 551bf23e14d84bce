#pragma once

#include "src/platform/stopwatch.hpp"
#include "src/table/visit.hpp"

namespace crokinole {

/// The game's way to servers. It follows the latest visit for as long as a screen holds that.
class Online {
 public:
  Online(Storage& storage, Notices& notices) : storage_(storage), notices_(notices) {}

  std::shared_ptr<Visit> enter(const Entrance& entrance, const RoomTicket& ticket) {
    if (!sockets_) sockets_ = system_sockets();
    auto entered = std::make_shared<Visit>(*sockets_, storage_, notices_, entrance, ticket);
    visit_ = entered;
    return entered;
  }
  [[nodiscard]] std::shared_ptr<Visit> visit() const { return visit_.lock(); }

  /// Returns whether anything has changed.
  bool update() {
    const std::shared_ptr<Visit> present = visit();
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
  std::weak_ptr<Visit> visit_;
};

}  // namespace crokinole
