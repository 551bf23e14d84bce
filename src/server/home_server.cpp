#include "src/server/home_server.hpp"

#include <cstdlib>
#include "src/platform/machine.hpp"
#include "src/server/web_folder.hpp"
#include "text/input_error.hpp"

namespace crokinole {

std::string proposed_host_address() {
  const char* const chosen = std::getenv("CROKINOLE_HOST");
  return chosen != nullptr ? chosen : best_address(network_addresses());
}

HomeServer::HomeServer(const Path& data, const std::string& address) {
  ServerOptions options{
      .listen = address, .data = data, .web = usual_web_folder(), .part_time = true};
  try {
    // With the same port as before, old links still lead here.
    server_.emplace(options);
  } catch (const InputError&) {
    options.port = 0;
    server_.emplace(options);
  }
  address_ = {.host = options.listen, .port = server_->port()};
  has_browser_build_ = !options.web.empty();
  thread_ = std::jthread([this] { server_->run(); });
}

}  // namespace crokinole
