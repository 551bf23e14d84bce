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

namespace crokinole {

/// Deeper JSON is refused at once.
inline constexpr std::size_t kMaxJsonDepth = 32;

using Warnings = std::vector<std::string>;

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
  [[nodiscard]] Enum choice(std::span<const std::string_view> names, std::string_view what) const {
    return static_cast<Enum>(choice_index(names, what));
  }

  /// Warns of each other key in an object, apart from `name` and `expect`.
  void known_keys(std::initializer_list<std::string_view> keys) const;

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  [[nodiscard]] std::size_t choice_index(std::span<const std::string_view> names,
                                         std::string_view what) const;
  [[nodiscard]] std::string path_to(std::string_view key) const;
  void require(bool right_type, std::string_view expected) const;

  const nlohmann::json* value_;
  std::string path_;
  Warnings* warnings_;
};

class Document {
 public:
  /// Parses UTF-8. Throws InputError for malformed JSON, a repeated key or too deep a nesting.
  explicit Document(std::string_view text);

  [[nodiscard]] Field root() { return {*value_, "", warnings_}; }
  [[nodiscard]] const Warnings& warnings() const { return warnings_; }

 private:
  std::shared_ptr<const nlohmann::json> value_;
  Warnings warnings_;
};

/// Checks the "format" and "version" that every stored file starts with.
void check_format(const Field& root, std::string_view format, int newest_version);

}  // namespace crokinole
