#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "physics/units.hpp"
#include "text/input_error.hpp"

namespace crokinole {

using Warnings = std::vector<Message>;

/// A value in a JSON document, with its path. Every accessor throws an InputError that names the
/// path and the cause. It must not outlive its document.
class Field {
 public:
  Field(const nlohmann::json& value, std::string path, Warnings& warnings)
      : value_(&value), path_(std::move(path)), warnings_(&warnings) {}

  /// A member of an object. A null counts as missing.
  [[nodiscard]] std::optional<Field> find(std::string_view key) const;
  [[nodiscard]] Field at(std::string_view key) const;
  [[nodiscard]] std::vector<Field> items(std::size_t least, std::size_t most) const;

  [[nodiscard]] double number(Range range) const;
  /// Sets `value` from a member, if the object has it.
  void read_if_given(std::string_view key, Range range, double& value) const;
  [[nodiscard]] int integer(int low, int high) const;
  /// A whole number below `count`.
  [[nodiscard]] std::size_t index(std::size_t count) const;
  /// A whole number of up to 64 bits, which may be written as text.
  [[nodiscard]] std::uint64_t big_integer() const;
  [[nodiscard]] bool boolean() const;
  /// Whether an object has this member, set to true.
  [[nodiscard]] bool flag(std::string_view key) const;
  [[nodiscard]] std::string text(std::size_t most_bytes = 1000) const;
  [[nodiscard]] bool is_text() const;

  template <typename Enum>
  [[nodiscard]] Enum choice(std::span<const std::string_view> names, MessageId what) const {
    return static_cast<Enum>(choice_index(names, what));
  }

  /// Warns of each other key in an object, apart from `name` and `expect`.
  void known_keys(std::initializer_list<std::string_view> keys) const;

  [[noreturn]] void fail(const Message& cause) const;
  /// As for `msg`.
  template <typename... Values>
  [[noreturn]] void fail(Pattern<sizeof...(Values)> pattern, const Values&... values) const {
    fail(msg(pattern, values...));
  }

 private:
  [[nodiscard]] std::size_t choice_index(std::span<const std::string_view> names,
                                         MessageId what) const;
  [[nodiscard]] std::string path_to(std::string_view key) const;
  void require(bool right_type, MessageId expected) const;

  const nlohmann::json* value_;
  std::string path_;
  Warnings* warnings_;
};

struct JsonRules {
  /// Of objects and lists inside one another.
  std::size_t most_depth = 32;
  /// Of a key that is given twice, the later is used. Otherwise that is an error.
  bool allows_repeats = false;
};

class TooDeepError : public InputError {
 public:
  using InputError::InputError;
};

/// All JSON from outside the program comes in through this.
class Document {
 public:
  /// Parses UTF-8. Throws InputError for malformed JSON or a repeated key, and TooDeepError before
  /// anything so deep is built.
  explicit Document(std::string_view text, const JsonRules& rules = {});

  [[nodiscard]] Field root() { return {*value_, "", warnings_}; }
  [[nodiscard]] const Warnings& warnings() const { return warnings_; }
  /// The first key that was given twice, where the rules allow that.
  [[nodiscard]] const std::optional<std::string>& repeated_key() const { return repeated_key_; }

 private:
  std::shared_ptr<const nlohmann::json> value_;
  Warnings warnings_;
  std::optional<std::string> repeated_key_;
};

/// The warning of a key that no reader asks for.
Message unknown_key_warning(std::string_view path);

/// Checks the "format" and "version" that every stored file starts with.
void check_format(const Field& root, std::string_view format, int newest_version);

}  // namespace crokinole
