#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "text/catalogue.hpp"

namespace crokinole {

/// Something given to the program cannot be used. Its message is one line that names the cause: a
/// screen shows `message()` in the player's language, and `what()` is the English.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const Message& message)
      : std::runtime_error(in_english(message)), message_(std::make_shared<Message>(message)) {}
  /// As for `msg`.
  template <typename... Values>
  explicit InputError(Pattern<sizeof...(Values)> pattern, const Values&... values)
      : InputError(msg(pattern, values...)) {}

  [[nodiscard]] const Message& message() const { return *message_; }

 private:
  /// Shared, as copying an exception must not throw.
  std::shared_ptr<const Message> message_;
};

/// A file is not damaged, but from a later release, and must be left alone.
class NewerVersionError : public InputError {
 public:
  using InputError::InputError;
};

/// Runs `action`, and puts `subject` before the message of any InputError.
template <typename Subject, typename Action>
auto naming(const Subject& subject, Action action) {
  try {
    return action();
  } catch (const InputError& error) {
    throw InputError("{subject}: {cause}", subject, error.message());
  }
}

}  // namespace crokinole
