#pragma once

#include <cstddef>
#include <cstdint>

#include <string_view>
#include "physics/units.hpp"

namespace crokinole {

using Seed = std::uint64_t;

/// Each use of chance has its own stream, so that asking for a hint cannot change the next shot.
/// Seeded games depend on these numbers: add to the end.
enum class Purpose : std::uint8_t {
  hand = 0,
  bot = 1,
  sampling = 2,
  trials = 3,
  odds = 5,
  round = 6,
  fitting = 7,
  /// What no search draws on: sounds, and the seeds of a tournament's games.
  other = 8
};

/// SplitMix64, with its own distributions: those of the standard library differ between
/// implementations, and a seed must give the same game everywhere.
class Random {
 public:
  explicit Random(Seed seed) : state_(seed) {}
  Random(Seed seed, std::uint64_t turn, Purpose purpose) : state_(derive(seed, turn, purpose)) {}

  /// The seed of the stream for one purpose in one turn.
  static Seed derive(Seed seed, std::uint64_t turn, Purpose purpose) {
    return Random(Random(Random(seed).next() ^ turn).next() ^ static_cast<Seed>(purpose)).next();
  }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// From 0 up to, but not including, 1.
  double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  double uniform(double low, double high) { return low + (high - low) * uniform(); }
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }
  bool chance(Probability probability) { return uniform() < probability; }

  double normal() {
    const double radius = uniform();
    return normal_pair(radius, uniform()).x;
  }

  /// Two independent standard normal values from two uniform ones (Box-Muller).
  static Vec2 normal_pair(double radius, double turn) {
    return std::sqrt(-2 * std::log(1 - radius)) * direction_at(2 * kPi * turn);
  }

 private:
  std::uint64_t state_;
};

/// It is stored in players' files, so it must never change.
inline std::uint64_t fingerprint_of(std::string_view text) {
  std::uint64_t hash = 0;
  for (const char letter : text) hash = Random(hash ^ static_cast<unsigned char>(letter)).next();
  return hash;
}

}  // namespace crokinole
