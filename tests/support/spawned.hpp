#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "src/platform/files.hpp"

namespace crokinole {

/// Another program. It ends with this, or with this process.
class Spawned {
 public:
  /// The first word is found on the PATH. It runs as `user`, unless that is 0.
  explicit Spawned(std::vector<std::string> words, unsigned user = 0);
  Spawned(const Spawned&) = delete;
  Spawned& operator=(const Spawned&) = delete;
  ~Spawned();

  /// Sends the signal, unless it is 0, and waits for the end. Returns the exit status.
  int end(int signal);
  [[nodiscard]] std::string read_output() const { return output_.read_some(); }
  [[nodiscard]] double peak_megabytes() const;

 private:
  Descriptor output_;
  int process_ = 0;
};

/// One that nothing listens on just now, on loopback.
std::uint16_t free_port();

}  // namespace crokinole
