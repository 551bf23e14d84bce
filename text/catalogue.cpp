#include "text/catalogue.hpp"

#include <fmt/args.h>
#include <fmt/format.h>
#include <algorithm>

namespace crokinole {

/// A fraction, with its language's mark.
struct Decimal {
  double value;
  char mark;
};

}  // namespace crokinole

template <>
struct fmt::formatter<crokinole::Decimal> {
  format_parse_context::iterator parse(format_parse_context& context) {
    const format_parse_context::iterator end = std::find(context.begin(), context.end(), '}');
    pattern = "{:" + std::string(context.begin(), end) + "}";
    return end;
  }

  format_context::iterator format(crokinole::Decimal number, format_context& context) const {
    std::string text = fmt::format(fmt::runtime(pattern), number.value);
    std::ranges::replace(text, '.', number.mark);
    return std::copy(text.begin(), text.end(), context.out());
  }

  std::string pattern;
};

namespace crokinole {

const std::string& Catalogue::pattern_of(const Message& message) const {
  const bool counted = !message.plural.empty();
  const std::int64_t count = counted ? std::get<std::int64_t>(message.fields.at(0).value) : 1;
  if (const auto found = patterns_.find(message.id); found != patterns_.end())
    return found->second.at(counted ? rule_(count) : 0);
  return count == 1 ? message.id : message.plural;
}

std::string Catalogue::words(const Message& message) const {
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const Message::Field& field : message.fields) {
    const auto add = [&]<typename Value>(const Value& value) {
      if constexpr (std::same_as<Value, std::vector<Message>>) {
        std::string list;
        for (const Message& item : value) list += (&item == value.data() ? "" : ", ") + words(item);
        arguments.push_back(fmt::arg(field.name.c_str(), list));
      } else if constexpr (std::same_as<Value, double>) {
        arguments.push_back(fmt::arg(field.name.c_str(), Decimal{value, decimal_mark_}));
      } else {
        arguments.push_back(fmt::arg(field.name.c_str(), value));
      }
    };
    std::visit(add, field.value);
  }
  return fmt::vformat(pattern_of(message), arguments);
}

}  // namespace crokinole
