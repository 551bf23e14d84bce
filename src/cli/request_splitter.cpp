#include "src/cli/request_splitter.hpp"

#include <utility>

#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// How many bytes of some UTF-16 come before any character that has only partly arrived.
std::size_t whole_characters(std::string_view bytes, std::string_view mark) {
  const std::size_t even = bytes.size() - bytes.size() % 2;
  const char high = bytes[even - 2 + mark.find('\xfe')];
  const bool first_of_a_pair = (static_cast<std::uint8_t>(high) & 0xfc) == 0xd8;
  return first_of_a_pair ? even - 2 : even;
}

}  // namespace

void RequestSplitter::feed(std::string_view bytes) {
  ended_ = bytes.empty();
  text_.erase(0, std::exchange(read_, 0));
  unread_ += bytes;
  if (!mark_ && (unread_.size() >= 2 || ended_)) mark_ = utf16_mark(unread_);
  if (!mark_) return;
  if (mark_->empty()) {
    text_ += std::exchange(unread_, {});
    return;
  }

  const std::size_t whole = ended_ ? unread_.size() : whole_characters(unread_, *mark_);
  text_ += decode_text(std::string_view(unread_).substr(0, whole));
  // The mark stays, for the next piece.
  unread_.erase(mark_->size(), whole - mark_->size());
}

/// Whatever is plainly wrong also ends a request, so that the parser can say why without waiting.
bool RequestSplitter::ends_request(char letter) {
  if (in_string_) {
    in_string_ = escaped_ || letter != '"';
    escaped_ = !escaped_ && letter == '\\';
    return letter == '\n';
  }
  in_string_ = letter == '"';
  if (letter == '{' || letter == '[') ++depth_;
  if (letter == '}' || letter == ']') return depth_ == 0 || --depth_ == 0;
  return depth_ == 0 && letter == '\n';
}

std::optional<std::string> RequestSplitter::next() {
  while (read_ < text_.size()) {
    const char letter = text_[read_++];
    if (request_.empty()) first_line_ = line_;
    line_ += std::size_t{letter == '\n'};
    if (request_.empty() && std::string_view(" \t\r\n").find(letter) != std::string_view::npos)
      continue;

    request_ += letter;
    // Files that were joined may each bring a byte-order mark.
    if (request_ == "\xef\xbb\xbf") request_.clear();
    if (request_.size() > kMaxRequestBytes) throw InputError("is larger than the limit of 1 MiB");
    if (ends_request(letter)) return decode_text(std::exchange(request_, {}));
  }
  if (ended_ && !request_.empty()) return decode_text(std::exchange(request_, {}));
  return std::nullopt;
}

}  // namespace crokinole
