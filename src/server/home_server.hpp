#pragma once

#include <optional>
#include <thread>
#include "src/platform/web_address.hpp"
#include "src/server/server.hpp"

namespace crokinole {

/// The one in CROKINOLE_HOST, or else this machine's best. It may be a public one.
std::string proposed_host_address();

/// A server on a thread of its own, for as long as this lives. It listens only on one address.
class HomeServer {
 public:
  /// Throws InputError.
  HomeServer(const Path& data, const std::string& address);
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
