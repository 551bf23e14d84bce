#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace crokinole {

/// A larger request is refused at once.
inline constexpr std::size_t kMaxRequestBytes = std::size_t{1} << 20;

/// Cuts a stream into JSON objects as they arrive, whether each takes one line or many.
class RequestSplitter {
 public:
  /// Empty bytes mark the end of the stream.
  void feed(std::string_view bytes);

  /// The next whole request, if one has arrived. At the end of the stream, whatever is left.
  /// Throws InputError for a request that is too large, or is not text.
  std::optional<std::string> next();

  /// Where the latest request starts, from 1.
  [[nodiscard]] std::size_t line() const { return first_line_; }

 private:
  bool ends_request(char letter);

  /// Of UTF-16, or empty for UTF-8. Nothing until two bytes have arrived.
  std::optional<std::string_view> mark_;
  std::string unread_;
  std::string text_;
  std::size_t read_ = 0;
  bool ended_ = false;

  std::string request_;
  std::size_t depth_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
  std::size_t line_ = 1;
  std::size_t first_line_ = 1;
};

}  // namespace crokinole
