#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace crokinole {

/// Words for a player, before they are put into a language: a whole sentence or label, with named
/// fields for what varies. `msg` and `msg_n` make one, and a Catalogue words it.
struct Message {
  /// Text is shown as it is. Messages are worded first, with commas between them.
  using Value = std::variant<std::string, std::int64_t, double, std::vector<Message>>;
  struct Field {
    std::string name;
    Value value;

    bool operator==(const Field&) const = default;
  };

  /// The English, by which every catalogue knows it: "Waiting for {name}".
  std::string id;
  /// For one whose words depend on its first field, `count`: the English for any count but 1.
  std::string plural;
  std::vector<Field> fields;

  bool operator==(const Message&) const = default;
};

/// The names of a pattern's fields, each once, in the order of their first use. A field is written
/// as for fmt: "{name}" or "{speed:.0f}".
class FieldNames {
 public:
  constexpr explicit FieldNames(std::string_view pattern, std::string_view first = {}) {
    if (!first.empty()) add(first);
    for (std::size_t at = 0; at + 1 < pattern.size(); ++at) {
      if (pattern[at] != '{' || pattern[++at] == '{') continue;
      add(pattern.substr(at, pattern.find_first_of(":}", at) - at));
    }
  }

  [[nodiscard]] constexpr std::span<const std::string_view> all() const {
    return {names_.data(), count_};
  }

 private:
  constexpr void add(std::string_view name) {
    for (const std::string_view known : all()) {
      if (known == name) return;
    }
    names_.at(count_++) = name;
  }

  std::array<std::string_view, 8> names_{};
  std::size_t count_ = 0;
};

/// A message's English, which compiles only if it has `kFields` fields, all with names. A plural's
/// `count` is not among them.
template <std::size_t kFields, bool kPlural = false>
struct Pattern {
  consteval Pattern(const char* literal) : english(literal) {
    const FieldNames names(english, kPlural ? "count" : "");
    if (names.all().size() != kFields + kPlural) give_one_value_for_each_named_field();
    for (const std::string_view name : names.all()) {
      if (name.empty()) give_one_value_for_each_named_field();
    }
  }

  std::string_view english;

 private:
  /// It is not constexpr, so the compiler stops at it and shows its name.
  static void give_one_value_for_each_named_field();
};

/// A message with no fields, for a constant table.
struct MessageId {
  std::string_view english;

  operator Message() const { return {std::string(english)}; }
  bool operator==(const MessageId&) const = default;
};
consteval MessageId msgid(Pattern<0> pattern) {
  return {pattern.english};
}

template <typename Given>
Message::Value field_value(const Given& given) {
  if constexpr (std::integral<Given>) {
    return static_cast<std::int64_t>(given);
  } else if constexpr (std::floating_point<Given> || std::same_as<Given, std::vector<Message>>) {
    return given;
  } else if constexpr (std::convertible_to<Given, Message>) {
    return std::vector<Message>{given};
  } else {
    return std::string(std::string_view(given));
  }
}

/// Gives `values` the names of the fields, in order.
Message make_message(std::string_view id, std::string_view plural,
                     std::initializer_list<Message::Value> values);

/// `msg("{name} wins by {points}", name, 15)`. The values fill the fields in the order of the
/// English; a translation may use any other.
template <typename... Values>
Message msg(Pattern<sizeof...(Values)> pattern, const Values&... values) {
  return make_message(pattern.english, {}, {field_value(values)...});
}

/// `msg_n("{count} disc of {name}", "{count} discs of {name}", count, name)`.
template <std::integral Count, typename... Values>
Message msg_n(Pattern<sizeof...(Values), true> one, Pattern<sizeof...(Values), true> many,
              Count count, const Values&... values) {
  return make_message(one.english, many.english, {field_value(count), field_value(values)...});
}

/// Text that is the same in every language, such as a name that someone typed.
Message verbatim(std::string_view text);

}  // namespace crokinole
