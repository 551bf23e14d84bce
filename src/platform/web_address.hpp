#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace crokinole {

/// An `http` or `https` address, with no query.
struct WebAddress {
  bool secure = false;
  /// A name or a number. An IPv6 one has no brackets.
  std::string host;
  std::uint16_t port = 80;
  std::string path = "/";

  /// "host:port", without a port that is the usual one.
  [[nodiscard]] std::string authority() const;
  /// With an "s" after the scheme if it is secure.
  [[nodiscard]] std::string text(std::string_view scheme = "http") const;
  bool operator==(const WebAddress&) const = default;
};

/// The folder that an address names, as a person might type it: "Example.org:8720". With no
/// scheme and no port, a name on the internet means https. Throws InputError.
WebAddress read_web_address(std::string_view text);

}  // namespace crokinole
