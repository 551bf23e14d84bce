#pragma once

#include <optional>

namespace crokinole {

/// One end of a line that carries messages in order. No call waits.
template <typename Out, typename In>
class Link {
 public:
  Link() = default;
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  virtual ~Link() = default;

  virtual void send(const Out& message) = 0;
  /// The next message, if one has arrived.
  virtual std::optional<In> receive() = 0;
};

}  // namespace crokinole
