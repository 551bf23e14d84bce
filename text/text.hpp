#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "text/letter_case.hpp"
#include "text/message.hpp"

namespace crokinole {

/// The byte-order mark of UTF-16 at the start of `bytes`, or else nothing.
std::string_view utf16_mark(std::string_view bytes);

/// UTF-8 with no mark, from UTF-8 with or without one, or from UTF-16 with its own. Throws
/// InputError for anything else.
std::string decode_text(std::string_view bytes);

/// Valid UTF-8 of at most `most` characters, with control and direction characters replaced, so
/// that it is safe on a terminal and on one line.
std::string printable(std::string_view text, std::size_t most = 200);

/// Lower case, trimmed, with spaces and underscores as hyphens: "Two V One" is "two-v-one".
std::string canonical_name(std::string_view text);

/// Nothing unless the whole text is one number, in decimal, that a `Number` can hold.
template <typename Number>
std::optional<Number> as_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

/// The place of a name in `names`, however it is written. Throws InputError, which lists them as
/// the choices of `what`.
std::size_t name_index(std::string_view text, std::span<const std::string_view> names,
                       MessageId what);

template <typename Enum>
Enum parse_name(std::string_view text, std::span<const std::string_view> names, MessageId what) {
  return static_cast<Enum>(name_index(text, names, what));
}

}  // namespace crokinole
