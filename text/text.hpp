#pragma once

#include <span>
#include <string>
#include <string_view>

namespace crokinole {

/// Turns bytes into UTF-8 as they arrive. It reads UTF-8, UTF-16 and UTF-32, with or without a
/// byte-order mark, provided that the text starts with an ASCII character.
class TextDecoder {
 public:
  /// Throws InputError on broken UTF-16 or UTF-32.
  std::string feed(std::string_view bytes);
  /// The rest, once the input has ended.
  std::string finish();

 private:
  void detect();
  std::string drain();

  std::string pending_;
  /// Bytes in a code unit; 0 until known.
  std::size_t width_ = 0;
  bool big_endian_ = false;
};

std::string decode_text(std::string_view bytes);

/// Valid UTF-8 of at most `most` characters, with control and direction characters replaced, so
/// that it is safe on a terminal and on one line.
std::string printable(std::string_view text, std::size_t most = 200);

std::string capitalised(std::string_view text);

/// Lower case, trimmed, with spaces and underscores as hyphens: "Two V One" is "two-v-one".
std::string canonical_name(std::string_view text);

/// The place of a name in `names`, however it is written. Throws InputError, listing the names.
std::size_t name_index(std::string_view text, std::span<const std::string_view> names,
                       std::string_view what);

template <typename Enum>
Enum parse_name(std::string_view text, std::span<const std::string_view> names,
                std::string_view what) {
  return static_cast<Enum>(name_index(text, names, what));
}

}  // namespace crokinole
