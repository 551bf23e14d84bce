#include "text/message.hpp"

namespace crokinole {

Message make_message(std::string_view id, std::string_view plural,
                     std::initializer_list<Message::Value> values) {
  Message message{std::string(id), std::string(plural)};
  const FieldNames names(plural.empty() ? id : plural, plural.empty() ? "" : "count");
  for (const Message::Value& value : values)
    message.fields.push_back({std::string(names.all()[message.fields.size()]), value});
  return message;
}

Message verbatim(std::string_view text) {
  return make_message("{text}", {}, {std::string(text)});
}

}  // namespace crokinole
