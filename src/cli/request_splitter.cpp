#include "src/cli/request_splitter.hpp"

#include <utility>

#include "game/json_reader.hpp"
#include "text/input_error.hpp"

namespace crokinole {

void RequestSplitter::feed(std::string_view bytes) {
  ended_ = bytes.empty();
  text_.erase(0, std::exchange(read_, 0));
  text_ += ended_ ? decoder_.finish() : decoder_.feed(bytes);
}

/// Whatever is plainly wrong also ends a request, so that the parser can say why without waiting.
bool RequestSplitter::ends_request(char letter) {
  if (in_string_) {
    in_string_ = escaped_ || letter != '"';
    escaped_ = !escaped_ && letter == '\\';
    return letter == '\n';
  }
  in_string_ = letter == '"';
  if (letter == '{' || letter == '[') return ++depth_ > kMaxJsonDepth;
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
    if (ends_request(letter)) return std::exchange(request_, {});
  }
  if (ended_ && !request_.empty()) return std::exchange(request_, {});
  return std::nullopt;
}

}  // namespace crokinole
