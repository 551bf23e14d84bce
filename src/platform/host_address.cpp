#include "src/platform/host_address.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <tuple>

namespace crokinole {

namespace {

std::optional<std::array<std::uint8_t, 4>> ipv4_bytes(std::string_view address) {
  std::array<std::uint8_t, 4> bytes{};
  const char* next = address.data();
  const char* const end = next + address.size();
  for (std::size_t place = 0; place < bytes.size(); ++place) {
    if (place > 0 && (next == end || *next++ != '.')) return std::nullopt;
    const auto [after, error] = std::from_chars(next, end, bytes[place]);
    // Some systems take a leading zero for octal.
    if (error != std::errc() || (*next == '0' && after > next + 1)) return std::nullopt;
    next = after;
  }
  return next == end ? std::optional(bytes) : std::nullopt;
}

}  // namespace

Audience audience_of(std::string_view address) {
  if (address == "::1") return Audience::this_computer;
  const auto bytes = ipv4_bytes(address);
  if (!bytes) return Audience::anyone;
  const int first = (*bytes)[0];
  const int second = (*bytes)[1];
  if (first == 127) return Audience::this_computer;
  // RFC 1918's three ranges, and the link-local one of a network with no router.
  const bool at_home = first == 10 || (first == 172 && second >= 16 && second < 32) ||
                       (first == 192 && second == 168) || (first == 169 && second == 254);
  return at_home ? Audience::home_network : Audience::anyone;
}

std::string best_address(std::span<const NetworkAddress> addresses) {
  const auto best = std::ranges::max_element(addresses, {}, [](const NetworkAddress& each) {
    return std::tuple(each.physical, audience_of(each.text) == Audience::home_network,
                      !each.text.starts_with("169.254."), each.text.starts_with("192.168."));
  });
  return best == addresses.end() ? std::string(kLoopback) : best->text;
}

}  // namespace crokinole
