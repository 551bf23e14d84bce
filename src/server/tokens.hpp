#pragma once

#include <string>
#include <string_view>

namespace crokinole {

/// A token that starts so is a watcher's. It opens nothing that the room's code does not.
inline constexpr std::string_view kWatcherToken = "watch-";

/// 192 bits from the system's random source, in hexadecimal.
std::string fresh_token();
/// Its SHA-256, which is all that is stored.
std::string hash_of_token(std::string_view token);

}  // namespace crokinole
