#include "text/text.hpp"

#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>

#include "text/input_error.hpp"
#include "text/names.hpp"

namespace crokinole {

namespace {

constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";
constexpr std::string_view kLittleEndianMark = "\xff\xfe";
constexpr std::string_view kBigEndianMark = "\xfe\xff";

[[noreturn]] void fail_to_decode() {
  throw InputError(
      "this is not text in UTF-8, or in UTF-16 with a byte-order mark; save it as UTF-8");
}

std::string from_utf16(std::string_view bytes) {
  if (bytes.size() % 2 != 0) throw InputError("the text is cut off in the middle of a character");
  const std::size_t high = bytes.starts_with(kBigEndianMark) ? 0 : 1;
  std::u16string units;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    units += static_cast<char16_t>(static_cast<std::uint8_t>(bytes[at + high]) << 8 |
                                   static_cast<std::uint8_t>(bytes[at + 1 - high]));
  }
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    fail_to_decode();
  }
}

}  // namespace

std::string_view utf16_mark(std::string_view bytes) {
  if (bytes.starts_with(kLittleEndianMark)) return kLittleEndianMark;
  return bytes.starts_with(kBigEndianMark) ? kBigEndianMark : "";
}

std::string decode_text(std::string_view bytes) {
  std::string text = utf16_mark(bytes).empty() ? std::string(bytes) : from_utf16(bytes);
  // No text holds a zero, while UTF-32 and unmarked UTF-16 are otherwise valid here.
  if (!utf8::is_valid(text) || text.find('\0') != std::string::npos) fail_to_decode();
  if (text.starts_with(kUtf8Mark)) text.erase(0, kUtf8Mark.size());
  return text;
}

std::string printable(std::string_view text, std::size_t most) {
  // The spaces complete a sequence cut off at the end, which the library would otherwise refuse.
  const std::string padded = std::string(text.substr(0, 4 * most + 4)) + "    ";
  std::string valid;
  utf8::replace_invalid(padded.begin(), padded.end(), std::back_inserter(valid));
  valid.resize(valid.size() - 4);

  std::string safe;
  std::size_t count = 0;
  for (auto next = valid.begin(); next != valid.end(); ++count) {
    if (count == most) return safe + "…";
    const std::uint32_t code = utf8::next(next, valid.end());
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0) ||
                         (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    utf8::append(control ? std::uint32_t{'?'} : code, std::back_inserter(safe));
  }
  return safe;
}

std::string canonical_name(std::string_view text) {
  std::string name = lower_case(trimmed(text));
  std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
  return name;
}

std::size_t name_index(std::string_view text, std::span<const std::string_view> names,
                       MessageId what) {
  const auto found = std::ranges::find(names, canonical_name(text), canonical_name);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  // TRANSLATORS: {kind} is a noun, such as "mode". {choices} are words of a file or a command.
  throw InputError("unknown {kind} \"{given}\"; choose from {choices}", what, printable(text, 40),
                   fmt::format("{}", fmt::join(names, ", ")));
}

}  // namespace crokinole
