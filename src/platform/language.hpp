#pragma once

#include "text/catalogue.hpp"

namespace crokinole {

// The language that this program's player reads. It is English until it is set.

/// The catalogue must outlive its use, by any thread. Null is English.
void set_language(const Catalogue* catalogue);

/// A message in that language.
std::string tr(const Message& message);

/// The same as `tr(msg(…))` and `tr(msg_n(…))`.
template <typename... Values>
std::string tr(Pattern<sizeof...(Values)> pattern, const Values&... values) {
  return tr(msg(pattern, values...));
}
template <std::integral Count, typename... Values>
std::string tr_n(Pattern<sizeof...(Values), true> one, Pattern<sizeof...(Values), true> many,
                 Count count, const Values&... values) {
  return tr(msg_n(one, many, count, values...));
}

}  // namespace crokinole
