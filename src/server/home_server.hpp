#pragma once

#include <thread>
#include "src/platform/web_address.hpp"
#include "src/server/server.hpp"

namespace crokinole {

/// A server on a thread of its own, for as long as this lives. It listens only on this machine's
/// address on the home network, or on the one in CROKINOLE_HOST.
class HomeServer {
 public:
  /// Throws InputError.
  explicit HomeServer(const Path& data);
  HomeServer(const HomeServer&) = delete;
  HomeServer& operator=(const HomeServer&) = delete;
  ~HomeServer() { server_->stop(); }

  [[nodiscard]] const WebAddress& address() const { return address_; }
  [[nodiscard]] bool has_browser_build() const { return has_browser_build_; }

 private:
  std::optional<Server> server_;
  WebAddress address_;
  bool has_browser_build_ = false;
  /// Last, so that it is joined before the rest goes.
  std::jthread thread_;
};

}  // namespace crokinole
