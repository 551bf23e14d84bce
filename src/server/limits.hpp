#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace crokinole {

/// What a server allows. Each has a flag of `crokinole serve`.
struct Limits {
  std::size_t message_bytes = 16384;
  std::size_t depth = 8;
  std::size_t rate = 50;
  std::size_t rooms = 10'000;
  std::size_t watchers = 32;
  std::size_t queue_bytes = 1'048'576;
  std::size_t guesses = 30;
  std::size_t connections = 10'000;
  std::size_t connections_each = 200;
  std::size_t rooms_each = 60;
  std::size_t turns = 2000;
  std::size_t grace_seconds = 60;
  std::size_t idle_seconds = 604'800;

  /// Until a room in which nobody has a seat expires.
  [[nodiscard]] std::size_t unused_seconds() const {
    return std::min<std::size_t>(idle_seconds, 82'800);
  }
  /// Stored at once, of those that one address has made.
  [[nodiscard]] std::size_t stored_rooms_each() const {
    return std::max<std::size_t>(rooms / 10, 1);
  }
};

struct LimitFlag {
  std::string_view name;
  std::size_t Limits::* value;
  std::string_view help;
};

inline constexpr std::array<LimitFlag, 13> kLimitFlags{{
    {"--max-message-bytes", &Limits::message_bytes, "Of one message or request body"},
    {"--max-depth", &Limits::depth, "Levels of nesting in its JSON"},
    {"--max-rate", &Limits::rate, "Messages a second on a connection, averaged over ten"},
    {"--max-rooms", &Limits::rooms, "Rooms stored"},
    {"--max-watchers", &Limits::watchers, "In one room"},
    {"--max-queue-bytes", &Limits::queue_bytes, "Waiting for one slow reader"},
    {"--max-guesses", &Limits::guesses, "Wrong codes and tokens a minute from one address"},
    {"--max-connections", &Limits::connections, "Open at once"},
    {"--max-connections-each", &Limits::connections_each, "Open at once from one address"},
    {"--max-rooms-each", &Limits::rooms_each, "New rooms an hour from one address"},
    {"--max-turns", &Limits::turns, "In one game"},
    {"--grace", &Limits::grace_seconds, "Seconds before an absent player's seat can be given away"},
    {"--idle", &Limits::idle_seconds, "Seconds after which a room with nobody in it expires"},
}};

}  // namespace crokinole
