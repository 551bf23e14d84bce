#pragma once

#include <thread>
#include "physics/random.hpp"
#include "physics/units.hpp"
#include "src/platform/files.hpp"

namespace crokinole {

/// A proxy on loopback that delays everything, each way, and cuts connections by chance.
class BadLink {
 public:
  BadLink(std::uint16_t to_port, Seconds delay, Seconds usual_life);

  [[nodiscard]] std::uint16_t port() const { return port_; }
  [[nodiscard]] int cuts() const { return cuts_; }

 private:
  void carry(const std::stop_token& stop, std::uint16_t to_port, Seconds delay, Seconds usual_life);

  Descriptor listener_;
  std::uint16_t port_ = 0;
  std::atomic<int> cuts_ = 0;
  std::jthread thread_;
};

}  // namespace crokinole
