#pragma once

#include <span>
#include <string_view>

namespace crokinole {

/// A file embedded at build time, named by its path under `assets/`.
struct Asset {
  std::string_view name;
  std::string_view bytes;
};

/// In name order, without the bots' weights.
std::span<const Asset> all_assets();
std::span<const Asset> all_weights();

/// Empty if there is no such asset.
inline std::string_view asset(std::string_view name, std::span<const Asset> among = all_assets()) {
  for (const Asset& each : among) {
    if (each.name == name) return each.bytes;
  }
  return {};
}

}  // namespace crokinole
