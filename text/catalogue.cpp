#include "text/catalogue.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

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
      } else {
        arguments.push_back(fmt::arg(field.name.c_str(), value));
      }
    };
    std::visit(add, field.value);
  }
  return fmt::vformat(pattern_of(message), arguments);
}

}  // namespace crokinole
