#pragma once

#include <functional>
#include <map>
#include <string>

#include "src/server/rate_limit.hpp"

namespace crokinole {

/// A whole code would let the log's reader into the room.
inline std::string room_in_log(std::string_view code) {
  return "room " + std::string(code.substr(0, 3));
}

/// What a server tells its operator. No line holds a player's words, an address or a whole code.
class ServerLog {
 public:
  using Sink = std::function<void(const std::string&)>;

  explicit ServerLog(Sink sink) : sink_(std::move(sink)) {}

  void write(const std::string& line) const { sink_(line); }

  /// The same, but for only a few lines a minute of one `kind`, of which there must be few.
  void write_sparingly(std::string_view kind, const std::string& line, Seconds now) {
    Kind& lines = kinds_[std::string(kind)];
    if (!lines.allowed.spend(now)) return void(++lines.left_out);
    write(lines.left_out == 0
              ? line
              : line + " (and " + std::to_string(lines.left_out) + " more like it)");
    lines.left_out = 0;
  }

 private:
  struct Kind {
    RateLimit allowed{6, 60};
    std::size_t left_out = 0;
  };

  Sink sink_;
  std::map<std::string, Kind> kinds_;
};

}  // namespace crokinole
