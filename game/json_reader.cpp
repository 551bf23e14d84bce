#include "game/json_reader.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "text/input_error.hpp"
#include "text/names.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

using nlohmann::json;

[[noreturn]] void fail_at(const std::string& path, const Message& cause) {
  throw InputError(path.empty() ? cause : msg("{subject}: {cause}", path, cause));
}

/// Reads a text before it is built, to say in which field it goes wrong.
class Checker final : public json::json_sax_t {
 public:
  Checker(std::string_view text, const JsonRules& rules) : text_(text), rules_(rules) {}

  [[nodiscard]] const std::optional<std::string>& repeated_key() const { return repeated_key_; }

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
    if (levels_.back().seen.insert(name).second) return true;
    if (!rules_.allows_repeats) fail_at(path(), msg("is given twice"));
    if (!repeated_key_) repeated_key_ = name;
    return true;
  }

  bool parse_error(std::size_t at, const std::string& token,
                   const json::exception& error) override {
    constexpr int kOverflow = 406;
    if (error.id == kOverflow)
      fail_at(path(), msg("{number} is not a finite number", printable(token, 20)));
    if (token.ends_with('N') || token.ends_with('I'))
      fail_at(path(), msg("malformed JSON: NaN and Infinity are not finite numbers"));
    if (at > text_.size())
      fail_at(path(), msg("malformed JSON: the text is cut off before its end"));
    std::string_view read = text_.substr(0, at);
    if (read.ends_with('\n')) read.remove_suffix(1);
    constexpr std::size_t kMostShown = 24;
    std::string_view end = read.substr(read.rfind('\n') + 1);
    // Not from the middle of a letter.
    while (end.size() > kMostShown || (!end.empty() && (end.front() & 0xc0) == 0x80))
      end.remove_prefix(1);
    fail_at(path(), msg("malformed JSON: its line {number} goes wrong at the end of “{text}”",
                        std::ranges::count(read, '\n') + 1, printable(trimmed(end))));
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
    if (levels_.size() == rules_.most_depth)
      throw TooDeepError(msg_n("nested deeper than the limit of {count} level",
                               "nested deeper than the limit of {count} levels",
                               rules_.most_depth));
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

  std::string_view text_;
  JsonRules rules_;
  std::optional<std::string> repeated_key_;
  std::vector<Level> levels_;
};

}  // namespace

Document::Document(std::string_view text, const JsonRules& rules) {
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) throw InputError("it is empty");
  // The parser would take a zero byte for the end, and ignore whatever follows.
  if (text.find('\0') != std::string_view::npos)
    throw InputError("malformed JSON: it holds a zero byte");
  Checker checker(text, rules);
  json::sax_parse(text, &checker);
  repeated_key_ = checker.repeated_key();
  value_ = std::make_shared<const json>(json::parse(text));
}

void Field::fail(const Message& cause) const {
  fail_at(path_, cause);
}

void Field::require(bool right_type, MessageId expected) const {
  if (right_type) return;
  const Message found = value_->is_object()  ? msg("an object")
                        : value_->is_array() ? msg("an array")
                                             : verbatim(printable(value_->dump(), 40));
  // TRANSLATORS: Both are kinds of value in a file, such as "a number".
  fail("expected {expected}, but found {found}", expected, found);
}

std::string Field::path_to(std::string_view key) const {
  return (path_.empty() ? "" : path_ + ".") + printable(key, 40);
}

std::optional<Field> Field::find(std::string_view key) const {
  require(value_->is_object(), msgid("an object"));
  const auto found = value_->find(key);
  if (found == value_->end() || found->is_null()) return std::nullopt;
  return Field(*found, path_to(key), *warnings_);
}

Field Field::at(std::string_view key) const {
  if (std::optional<Field> field = find(key)) return *field;
  fail_at(path_to(key), msg("is missing"));
}

std::vector<Field> Field::items(std::size_t least, std::size_t most) const {
  require(value_->is_array(), msgid("an array"));
  const std::size_t size = value_->size();
  if (least == most && size != least)
    fail(msg_n("has {count} items, but must have {wanted}",
               "has {count} items, but must have {wanted}", size, least));
  if (size < least)
    fail(msg_n("has {count} items, but must have at least {least}",
               "has {count} items, but must have at least {least}", size, least));
  if (size > most)
    fail(msg_n("has {count} items, but must have at most {most}",
               "has {count} items, but must have at most {most}", size, most));
  std::vector<Field> fields;
  fields.reserve(size);
  for (const json& item : *value_)
    fields.emplace_back(item, fmt::format("{}[{}]", path_, fields.size()), *warnings_);
  return fields;
}

double Field::number(Range range) const {
  require(value_->is_number(), msgid("a number"));
  const double number = value_->get<double>();
  if (!range.holds(number))
    fail("{number} is out of range: it must be from {low} to {high}", number, range.low,
         range.high);
  return number;
}

void Field::read_if_given(std::string_view key, Range range, double& value) const {
  if (const std::optional<Field> given = find(key)) value = given->number(range);
}

int Field::integer(int low, int high) const {
  require(value_->is_number() && value_->get<double>() == std::floor(value_->get<double>()),
          msgid("a whole number"));
  return static_cast<int>(number({static_cast<double>(low), static_cast<double>(high)}));
}

std::size_t Field::index(std::size_t count) const {
  return static_cast<std::size_t>(integer(0, static_cast<int>(count) - 1));
}

std::uint64_t Field::big_integer() const {
  if (value_->is_number_unsigned()) return value_->get<std::uint64_t>();
  const std::optional<std::uint64_t> number = as_number<std::uint64_t>(is_text() ? text() : "");
  require(number.has_value(), msgid("a whole number, 0 or more"));
  return number.value();
}

bool Field::boolean() const {
  require(value_->is_boolean(), msgid("true or false"));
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
  require(is_text(), msgid("text"));
  const auto& text = value_->get_ref<const std::string&>();
  if (text.size() > most_bytes)
    fail(msg_n("is longer than the limit of {count} byte",
               "is longer than the limit of {count} bytes", most_bytes));
  return text;
}

std::size_t Field::choice_index(std::span<const std::string_view> names, MessageId what) const {
  const std::string name = text();
  try {
    return name_index(name, names, what);
  } catch (const InputError& error) {
    fail(error.message());
  }
}

void Field::known_keys(std::initializer_list<std::string_view> keys) const {
  constexpr std::size_t kMostWarnings = 50;
  require(value_->is_object(), msgid("an object"));
  for (const auto& item : value_->items()) {
    const std::string& key = item.key();
    if (key == "name" || key == "expect" || std::ranges::find(keys, key) != keys.end()) continue;
    const Message warning = unknown_key_warning(path_to(key));
    // A field may be read more than once.
    if (warnings_->size() < kMostWarnings && std::ranges::count(*warnings_, warning) == 0)
      warnings_->push_back(warning);
  }
}

Message unknown_key_warning(std::string_view path) {
  return msg("unknown key \"{key}\" is ignored", path);
}

void check_format(const Field& root, std::string_view format, int newest_version) {
  const std::optional<Field> name = root.find("format");
  if (!name || !name->is_text() || canonical_name(name->text()) != format) {
    fail_at("format", msg("must be \"{format}\"; this is some other kind of file", format));
  }
  const int version = root.at("version").integer(1, std::numeric_limits<int>::max());
  if (version > newest_version) {
    throw NewerVersionError(
        "version: {version} is from a newer Crokinole; this one reads up to version {newest}",
        version, newest_version);
  }
}

}  // namespace crokinole
