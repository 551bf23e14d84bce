#include "src/platform/web_address.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cctype>
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

bool holds_only(std::string_view text, std::string_view marks) {
  return std::ranges::all_of(text, [&](unsigned char letter) {
    return (letter < 0x80 && std::isalnum(letter) != 0) ||
           marks.find(static_cast<char>(letter)) != std::string_view::npos;
  });
}

/// Not a number or a name on a home network, for which nobody can get a certificate.
bool is_public_name(std::string_view host) {
  const std::size_t dot = host.rfind('.');
  if (dot == std::string_view::npos || host.find(':') != std::string_view::npos) return false;
  const std::string_view ending = host.substr(dot + 1);
  return !as_number<int>(ending) && ending != "local" && ending != "localhost" && ending != "lan";
}

}  // namespace

std::string WebAddress::authority() const {
  const std::string name = host.find(':') == std::string::npos ? host : "[" + host + "]";
  return port == (secure ? 443 : 80) ? name : fmt::format("{}:{}", name, port);
}

std::string WebAddress::text(std::string_view scheme) const {
  return fmt::format("{}{}://{}{}", scheme, secure ? "s" : "", authority(), path);
}

WebAddress read_web_address(std::string_view text) {
  constexpr std::size_t kNone = std::string_view::npos;
  const auto fail = [whole = text](const Message& cause) {
    throw InputError("\"{text}\" is not an address: {cause}", printable(whole, 80), cause);
  };
  text = text.substr(0, text.find_first_of("?#"));
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);

  WebAddress address;
  const std::size_t end = text.find("://");
  if (end != kNone) {
    const std::string scheme = lower_case(text.substr(0, end));
    if (scheme != "http" && scheme != "https") fail(msg("it must start with http or https"));
    address = {.secure = scheme == "https"};
    if (address.secure) address.port = 443;
    text.remove_prefix(end + 3);
  }
  if (const std::size_t slash = text.find('/'); slash != kNone) {
    address.path = text.substr(slash);
    text = text.substr(0, slash);
  }
  if (address.path.ends_with("/index.html")) address.path.erase(address.path.rfind('/'));
  if (!address.path.ends_with('/')) address.path += '/';

  const std::size_t colon = text.ends_with(']') ? kNone : text.rfind(':');
  if (colon != kNone) {
    address.port = as_number<std::uint16_t>(text.substr(colon + 1)).value_or(0);
    if (address.port == 0) fail(msg("its port must be from 1 to 65535"));
    text = text.substr(0, colon);
  }
  const bool bracketed = text.starts_with('[') && text.ends_with(']');
  address.host = lower_case(bracketed ? text.substr(1, text.size() - 2) : text);
  if (address.host.empty() || !holds_only(address.host, bracketed ? ":." : ".-_"))
    fail(msg("it needs a server's name or number"));
  if (!holds_only(address.path, "/.-_~%+")) fail(msg("its path has a space or another odd letter"));
  if (end == kNone && (colon == kNone ? is_public_name(address.host) : address.port == 443)) {
    address.secure = true;
    address.port = 443;
  }
  return address;
}

}  // namespace crokinole
