#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace crokinole {

// Which of a machine's addresses to host on.

inline constexpr std::string_view kLoopback = "127.0.0.1";

/// Who may be able to reach a server on an address.
enum class Audience : std::uint8_t { this_computer, home_network, anyone };

/// `anyone`, unless the address is known to be a loopback or a private one.
Audience audience_of(std::string_view address);

struct NetworkAddress {
  std::string text;
  /// Wi-Fi or Ethernet, and not the bridge of a container or the tunnel of a VPN.
  bool physical = false;
};

/// The one that friends are likeliest to reach: a physical one before others, and of those a
/// private one before a public one. With none it is the loopback.
std::string best_address(std::span<const NetworkAddress> addresses);

}  // namespace crokinole
