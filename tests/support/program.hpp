#pragma once

#include <functional>
#include "src/platform/files.hpp"
#include "tests/support/fixtures.hpp"

namespace crokinole {

/// A new, empty folder that is removed afterwards.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] Path operator/(const Path& name) const { return path_ / name; }
  [[nodiscard]] const Path& path() const { return path_; }

 private:
  Path path_;
};

std::string quoted_path(const Path& path);

/// No file can grow past `room` bytes during `action`.
void with_full_disk(const std::function<void()>& action, std::size_t room = 0);

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs the real program through the shell, with no display and its own home.
Ran run_program(const std::string& arguments, const std::string& input = "",
                const Path& program = CROKINOLE_PROGRAM);

}  // namespace crokinole
