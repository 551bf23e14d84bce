#pragma once

#include <span>
#include <string_view>

namespace crokinole {

/// A file embedded at build time, named by its path under `assets/`.
struct Asset {
  std::string_view name;
  std::string_view bytes;
};

/// In name order.
std::span<const Asset> all_assets();

/// Empty if there is no such asset.
inline std::string_view asset(std::string_view name) {
  for (const Asset& each : all_assets()) {
    if (each.name == name) return each.bytes;
  }
  return {};
}

}  // namespace crokinole
