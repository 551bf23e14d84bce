#pragma once

#include <cerrno>
#include <system_error>
#include "src/platform/files.hpp"
#include "text/input_error.hpp"

namespace crokinole {

// For each system's own part of files.hpp.

[[noreturn]] inline void fail_to_write(const Path& path, int cause = errno) {
  throw InputError("{file}: cannot be written: {cause}", shown(path),
                   std::generic_category().message(cause));
}

inline Path folder_of(const Path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

}  // namespace crokinole
