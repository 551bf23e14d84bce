#include "text/text.hpp"

#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <utility>

#include <cctype>
#include "text/input_error.hpp"
#include "text/names.hpp"

namespace crokinole {

using namespace std::string_view_literals;

void TextDecoder::detect() {
  const std::string_view start = pending_;
  const auto zero = [&](std::size_t i) { return i < start.size() && start[i] == 0; };
  if (start.starts_with("\xff\xfe\0\0"sv) || (zero(1) && zero(2) && zero(3)) ||
      (zero(0) && zero(1))) {
    width_ = 4;
  } else if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff") || zero(0) || zero(1)) {
    width_ = 2;
  } else {
    width_ = 1;
  }
  big_endian_ = zero(0) || start.starts_with("\xfe\xff");
}

std::string TextDecoder::drain() {
  std::string text;
  if (width_ == 1) return std::exchange(pending_, {});

  const auto unit = [&](std::size_t at) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < width_; ++i) {
      value =
          value << 8 | static_cast<std::uint8_t>(pending_[at + (big_endian_ ? i : width_ - 1 - i)]);
    }
    return value;
  };
  std::size_t at = 0;
  try {
    for (; at + width_ <= pending_.size(); at += width_) {
      if (width_ == 4 || (unit(at) & 0xfc00) != 0xd800) {
        utf8::append(unit(at), std::back_inserter(text));
        continue;
      }
      if (at + 4 > pending_.size()) break;
      const std::u16string pair{static_cast<char16_t>(unit(at)),
                                static_cast<char16_t>(unit(at + 2))};
      utf8::utf16to8(pair.begin(), pair.end(), std::back_inserter(text));
      at += 2;
    }
  } catch (const utf8::exception&) {
    throw InputError("this is not text in UTF-8, UTF-16 or UTF-32");
  }
  pending_.erase(0, at);
  return text;
}

std::string TextDecoder::feed(std::string_view bytes) {
  pending_ += bytes;
  if (width_ == 0) {
    // Two bytes of plain ASCII settle it, so that even the request "{}" is answered at once.
    const bool plain =
        pending_.size() >= 2 && static_cast<signed char>(pending_[0]) > 0 && pending_[1] != 0;
    if (!plain && pending_.size() < 4) return {};
    detect();
  }
  return drain();
}

std::string TextDecoder::finish() {
  if (width_ == 0) detect();
  std::string text = drain();
  if (!pending_.empty()) throw InputError("the text is cut off in the middle of a character");
  return text;
}

std::string decode_text(std::string_view bytes) {
  TextDecoder decoder;
  std::string text = decoder.feed(bytes);
  text += decoder.finish();
  if (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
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

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty())
    result[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(result[0])));
  return result;
}

std::string canonical_name(std::string_view text) {
  std::string name = trimmed(text);
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    if (letter == ' ' || letter == '_') letter = '-';
  }
  return name;
}

std::size_t name_index(std::string_view text, std::span<const std::string_view> names,
                       std::string_view what) {
  const std::string wanted = canonical_name(text);
  const auto found = std::ranges::find(names, wanted, canonical_name);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  throw InputError(fmt::format("unknown {} \"{}\"; choose from {}", what, printable(text, 40),
                               fmt::join(names, ", ")));
}

}  // namespace crokinole
