#include "game/position_code.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/base32.hpp"
#include "game/value_reader.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

constexpr std::string_view kPrefix = "CK1";
constexpr double kStepsPerMm = 1000;
constexpr long kOrigin = 1 << 19;

/// The widths of the numbers, in symbols of five bits.
constexpr std::size_t kHeadWidth = 2;
constexpr std::size_t kTwentiesWidth = 2;
constexpr std::size_t kLeftWidth = 1;
constexpr std::size_t kCountWidth = 2;
constexpr std::size_t kCoordinateWidth = 4;
constexpr std::size_t kCheckWidth = 5;

void put(std::string& symbols, std::size_t value, std::size_t width) {
  while (width-- > 0) symbols += kBase32[(value >> (5 * width)) & 31];
}

std::size_t take(std::string_view& symbols, std::size_t width) {
  if (symbols.size() < width) throw InputError("the position code is cut off");
  std::size_t value = 0;
  for (const char symbol : symbols.substr(0, width)) value = value << 5 | kBase32.find(symbol);
  symbols.remove_prefix(width);
  return value;
}

/// A polynomial modulo a prime, which changes with any one wrong symbol or swapped pair.
std::size_t checksum(std::string_view symbols) {
  constexpr std::uint64_t kPrime = 33554393;
  // The product needs more bits than a browser's size_t has.
  std::uint64_t sum = 1;
  for (const char symbol : symbols) sum = (sum * 1009 + kBase32.find(symbol)) % kPrime;
  return static_cast<std::size_t>(sum);
}

/// The nearest grid point on which the disc scores the same and still fits among the others.
Vec2 snapped(Vec2 at, const Discs& others) {
  const Vec2 nearest(std::round(at.x * kStepsPerMm), std::round(at.y * kStepsPerMm));
  for (const double dx : {0, -1, 1}) {
    for (const double dy : {0, -1, 1}) {
      const Vec2 point = (nearest + Vec2(dx, dy)) / kStepsPerMm;
      if (zone_points(point) == zone_points(at) && !resting_fault(point, others)) return point;
    }
  }
  return nearest / kStepsPerMm;
}

/// The symbols between the prefix and the checksum.
std::string checked_symbols(std::string_view code) {
  if (code.size() > kLongestCode) throw InputError("this is too long to be a position code");
  std::string symbols;
  for (const char typed : code) {
    if (std::string_view(" \t\r\n-").find(typed) != std::string_view::npos) continue;
    symbols += base32_symbol(typed);
  }
  if (!symbols.starts_with(kPrefix)) {
    const bool newer =
        symbols.size() > 2 && symbols.starts_with("CK") && symbols[2] > '1' && symbols[2] <= '9';
    if (newer) throw InputError("the position code is mistyped, or from a newer Crokinole");
    throw InputError("\"{text}\" is not a position code, which starts with CK1-",
                     printable(code, 20));
  }
  symbols.erase(0, kPrefix.size());
  const std::size_t body = symbols.size() - std::min(symbols.size(), kCheckWidth);
  std::string_view check = std::string_view(symbols).substr(body);
  if (symbols.find_first_not_of(kBase32) != std::string::npos ||
      take(check, kCheckWidth) != checksum(symbols.substr(0, body))) {
    throw InputError("the position code is mistyped or cut off: its checksum does not match");
  }
  return symbols.substr(0, body);
}

}  // namespace

std::string position_code(const Position& position) {
  std::string symbols;
  put(symbols,
      index_of(position.mode) << 3 | position.turn << 1 | std::size_t{position.play_to_middle},
      kHeadWidth);
  for (Side side = 0; side < position.lineup().sides; ++side)
    put(symbols, static_cast<std::size_t>(position.twenties[side]), kTwentiesWidth);
  for (Player player = 0; player < position.lineup().players; ++player)
    put(symbols, static_cast<std::size_t>(position.left[player]), kLeftWidth);
  put(symbols, position.discs.size(), kCountWidth);

  Discs discs = position.discs;
  for (const Disc& disc : position.discs) {
    discs.erase(0);
    const Vec2 at = snapped(disc.at, discs);
    discs.push_back({at, disc.side});
    put(symbols, disc.side, 1);
    for (const Millimetres coordinate : {at.x, at.y}) {
      put(symbols, static_cast<std::size_t>(std::lround(coordinate * kStepsPerMm) + kOrigin),
          kCoordinateWidth);
    }
  }
  put(symbols, checksum(symbols), kCheckWidth);
  return fmt::format("{}-{}", kPrefix, symbols);
}

Position position_from_code(std::string_view code) {
  const std::string symbols = checked_symbols(code);
  std::string_view rest = symbols;
  const auto bounded = [](std::size_t value, std::size_t most, MessageId what) {
    if (value > most) throw InputError("the position code's {part} is out of range", what);
    return value;
  };
  const auto coordinate = [&] {
    return static_cast<double>(static_cast<long>(take(rest, kCoordinateWidth)) - kOrigin) /
           kStepsPerMm;
  };

  Position position;
  const std::size_t head = take(rest, kHeadWidth);
  position.mode = kModes[bounded(head >> 3, kModes.size() - 1, msgid("mode"))];
  const Lineup& lineup = position.lineup();
  position.turn = bounded(head >> 1 & 3, lineup.turns - 1, msgid("turn"));
  position.play_to_middle = (head & 1) != 0;
  for (Side side = 0; side < lineup.sides; ++side) {
    position.twenties[side] =
        static_cast<int>(bounded(take(rest, kTwentiesWidth), kMostTwenties, msgid("count of 20s")));
  }
  for (Player player = 0; player < lineup.players; ++player) {
    position.left[player] =
        static_cast<int>(bounded(take(rest, kLeftWidth), kMostLeft, msgid("count of discs left")));
  }
  const std::size_t count = bounded(take(rest, kCountWidth), kMaxDiscs, msgid("count of discs"));
  while (position.discs.size() < count) {
    const Side side = bounded(take(rest, 1), lineup.sides - 1, msgid("side"));
    const Vec2 at{coordinate(), coordinate()};
    if (const auto fault =
            resting_fault(at, position.discs, msg("disc {number}", position.discs.size())))
      throw InputError("in the position code, {cause}", *fault);
    position.discs.push_back({at, side});
  }
  if (!rest.empty()) throw InputError("the position code is too long for its discs");
  if (const auto fault = twenties_fault(position))
    throw InputError("in the position code, {cause}", *fault);
  return position;
}

}  // namespace crokinole
