#pragma once

#include <fmt/format.h>
#include <cerrno>
#include <system_error>
#include "game/input_error.hpp"
#include "src/platform/files.hpp"

namespace crokinole {

// For each system's own part of files.hpp.

[[noreturn]] inline void fail_to_write(const Path& path, int cause = errno) {
  throw InputError(fmt::format("{}: cannot be written: {}", shown(path),
                               std::generic_category().message(cause)));
}

inline Path folder_of(const Path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

}  // namespace crokinole
