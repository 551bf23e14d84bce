#include "src/platform/packed_text.hpp"

#include <zlib.h>

#include "text/input_error.hpp"

namespace crokinole {

namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Repacks groups of `from` bits as groups of `to`. With `pad`, a last short group is filled out.
std::string regrouped(std::string_view groups, int from, int to, bool pad) {
  std::string out;
  unsigned held = 0;
  int bits = 0;
  const auto add = [&](unsigned value) { out += static_cast<char>(value & ((1U << to) - 1)); };
  for (const char group : groups) {
    held = held << from | static_cast<unsigned char>(group);
    for (bits += from; bits >= to; bits -= to) add(held >> (bits - to));
  }
  if (pad && bits > 0) add(held << (to - bits));
  return out;
}

Bytef* bytes_of(std::string& text) {
  return reinterpret_cast<Bytef*>(text.data());
}

}  // namespace

std::string deflate_base64(std::string_view bytes) {
  std::string plain(bytes);
  uLongf size = compressBound(static_cast<uLong>(plain.size()));
  std::string packed(size, 0);
  compress2(bytes_of(packed), &size, bytes_of(plain), static_cast<uLong>(plain.size()),
            Z_BEST_COMPRESSION);
  std::string text = regrouped({packed.data(), size}, 8, 6, true);
  for (char& symbol : text) symbol = kBase64[static_cast<std::size_t>(symbol)];
  return text;
}

std::string inflate_base64(std::string_view text, std::size_t most_bytes) {
  std::string sixes;
  for (const char symbol : text) {
    if (kBase64.find(symbol) == std::string_view::npos) throw InputError("a letter in it is wrong");
    sixes += static_cast<char>(kBase64.find(symbol));
  }
  std::string packed = regrouped(sixes, 6, 8, false);
  std::string plain(most_bytes, 0);
  auto size = static_cast<uLongf>(most_bytes);
  if (uncompress(bytes_of(plain), &size, bytes_of(packed), static_cast<uLong>(packed.size())) !=
      Z_OK)
    throw InputError("it has been cut short or changed");
  plain.resize(size);
  return plain;
}

}  // namespace crokinole
