#include "game/json_reader.hpp"

#include <fmt/core.h>

#include <charconv>
#include <nlohmann/json.hpp>
#include <set>

#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

using nlohmann::json;

[[noreturn]] void fail_at(const std::string& path, std::string_view cause) {
  throw InputError(path.empty() ? std::string(cause) : fmt::format("{}: {}", path, cause));
}

/// Reads a text before it is built, to say in which field it goes wrong.
class Checker final : public json::json_sax_t {
 public:
  explicit Checker(std::size_t size) : size_(size) {}

  bool null() override { return value(); }
  bool boolean(bool /*value*/) override { return value(); }
  bool number_integer(number_integer_t /*value*/) override { return value(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return value(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return value(); }
  bool string(string_t& /*value*/) override { return value(); }
  bool binary(binary_t& /*value*/) override { return value(); }
  bool start_object(std::size_t /*size*/) override { return open(false); }
  bool start_array(std::size_t /*size*/) override { return open(true); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    levels_.back().key = name;
    if (!levels_.back().seen.insert(name).second) fail_at(path(), "is given twice");
    return true;
  }

  bool parse_error(std::size_t at, const std::string& token,
                   const json::exception& error) override {
    constexpr int kOverflow = 406;
    if (error.id == kOverflow)
      fail_at(path(), fmt::format("{} is not a finite number", printable(token, 20)));
    if (token.ends_with('N') || token.ends_with('I'))
      fail_at(path(), "malformed JSON: NaN and Infinity are not finite numbers");
    if (at > size_) fail_at(path(), "malformed JSON: the text is cut off before its end");
    // The parser's message, less its code and its echo of the input.
    std::string message = error.what();
    message.erase(0, message.find("] ") + 2);
    if (const std::size_t echo = message.find("; last read"); echo != std::string::npos)
      message.erase(echo, message.rfind('\'', message.rfind("; expected")) + 1 - echo);
    fail_at(path(), "malformed JSON: " + printable(message));
  }

 private:
  struct Level {
    bool array = false;
    std::size_t index = 0;
    std::string key;
    std::set<std::string> seen;
  };

  bool value() {
    if (levels_.empty()) return true;
    ++levels_.back().index;
    levels_.back().key.clear();
    return true;
  }
  bool open(bool array) {
    if (levels_.size() == kMaxJsonDepth)
      fail_at("", fmt::format("nested deeper than the limit of {} levels", kMaxJsonDepth));
    levels_.push_back({.array = array});
    return true;
  }
  bool close() {
    levels_.pop_back();
    return value();
  }
  [[nodiscard]] std::string path() const {
    std::string path;
    for (const Level& level : levels_) {
      if (level.array) path += fmt::format("[{}]", level.index);
      if (!level.key.empty()) path += (path.empty() ? "" : ".") + printable(level.key, 40);
    }
    return path;
  }

  std::size_t size_;
  std::vector<Level> levels_;
};

}  // namespace

Document::Document(std::string_view text) {
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) throw InputError("it is empty");
  // The parser would take a zero byte for the end, and ignore whatever follows.
  if (text.find('\0') != std::string_view::npos)
    throw InputError("malformed JSON: it holds a zero byte");
  Checker checker(text.size());
  json::sax_parse(text, &checker);
  value_ = std::make_shared<const json>(json::parse(text));
}

void Field::fail(std::string_view cause) const {
  fail_at(path_, cause);
}

void Field::require(bool right_type, std::string_view expected) const {
  if (right_type) return;
  const std::string found = value_->is_structured() ? fmt::format("an {}", value_->type_name())
                                                    : printable(value_->dump(), 40);
  fail(fmt::format("expected {}, but found {}", expected, found));
}

std::string Field::path_to(std::string_view key) const {
  return (path_.empty() ? "" : path_ + ".") + printable(key, 40);
}

std::optional<Field> Field::find(std::string_view key) const {
  require(value_->is_object(), "an object");
  const auto found = value_->find(key);
  if (found == value_->end() || found->is_null()) return std::nullopt;
  return Field(*found, path_to(key), *warnings_);
}

Field Field::at(std::string_view key) const {
  if (std::optional<Field> field = find(key)) return *field;
  fail_at(path_to(key), "is missing");
}

std::vector<Field> Field::items(std::size_t least, std::size_t most) const {
  require(value_->is_array(), "an array");
  const std::size_t size = value_->size();
  if (size < least || size > most) {
    const std::string_view bound = size < least ? "at least " : "at most ";
    fail(fmt::format("has {} items, but must have {}{}", size, least == most ? "" : bound,
                     size < least ? least : most));
  }
  std::vector<Field> fields;
  fields.reserve(size);
  for (const json& item : *value_)
    fields.emplace_back(item, fmt::format("{}[{}]", path_, fields.size()), *warnings_);
  return fields;
}

double Field::number(Range range) const {
  require(value_->is_number(), "a number");
  const double number = value_->get<double>();
  if (!range.holds(number))
    fail(
        fmt::format("{} is out of range: it must be from {} to {}", number, range.low, range.high));
  return number;
}

void Field::read_if_given(std::string_view key, Range range, double& value) const {
  if (const std::optional<Field> given = find(key)) value = given->number(range);
}

int Field::integer(int low, int high) const {
  require(value_->is_number() && value_->get<double>() == std::floor(value_->get<double>()),
          "a whole number");
  return static_cast<int>(number({static_cast<double>(low), static_cast<double>(high)}));
}

std::size_t Field::index(std::size_t count) const {
  return static_cast<std::size_t>(integer(0, static_cast<int>(count) - 1));
}

std::uint64_t Field::big_integer() const {
  if (value_->is_number_unsigned()) return value_->get<std::uint64_t>();
  const std::string digits = is_text() ? text() : "";
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  require(error == std::errc() && end == digits.data() + digits.size(),
          "a whole number, 0 or more");
  return number;
}

bool Field::boolean() const {
  require(value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

bool Field::flag(std::string_view key) const {
  const std::optional<Field> field = find(key);
  return field && field->boolean();
}

bool Field::is_text() const {
  return value_->is_string();
}

std::string Field::text(std::size_t most_bytes) const {
  require(is_text(), "text");
  const auto& text = value_->get_ref<const std::string&>();
  if (text.size() > most_bytes)
    fail(fmt::format("is longer than the limit of {} bytes", most_bytes));
  return text;
}

std::size_t Field::choice_index(std::span<const std::string_view> names,
                                std::string_view what) const {
  const std::string name = text();
  try {
    return name_index(name, names, what);
  } catch (const InputError& error) {
    fail(error.what());
  }
}

void Field::known_keys(std::initializer_list<std::string_view> keys) const {
  constexpr std::size_t kMostWarnings = 50;
  require(value_->is_object(), "an object");
  for (const auto& item : value_->items()) {
    const std::string& key = item.key();
    if (key == "name" || key == "expect" || std::ranges::find(keys, key) != keys.end()) continue;
    const std::string warning = fmt::format("unknown key \"{}\" is ignored", path_to(key));
    // A field may be read more than once.
    if (warnings_->size() < kMostWarnings && std::ranges::count(*warnings_, warning) == 0)
      warnings_->push_back(warning);
  }
}

void check_format(const Field& root, std::string_view format, int newest_version) {
  const std::optional<Field> name = root.find("format");
  if (!name || !name->is_text() || canonical_name(name->text()) != format) {
    fail_at("format", fmt::format("must be \"{}\"; this is some other kind of file", format));
  }
  const int version = root.at("version").integer(1, std::numeric_limits<int>::max());
  if (version > newest_version) {
    throw NewerVersionError(
        fmt::format("version: {} is from a newer Crokinole; this one reads up to version {}",
                    version, newest_version));
  }
}

}  // namespace crokinole
