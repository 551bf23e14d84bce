#pragma once

#include <stdexcept>
#include <string>

namespace crokinole {

/// Something given to the program cannot be used. The message is one line for the user, and names
/// the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A file is not damaged, but from a later release, and must be left alone.
class NewerVersionError : public InputError {
 public:
  using InputError::InputError;
};

/// Runs `action`, and puts `subject` before the message of any InputError.
template <typename Action>
auto naming(const std::string& subject, Action action) {
  try {
    return action();
  } catch (const InputError& error) {
    throw InputError(subject + ": " + error.what());
  }
}

}  // namespace crokinole
