#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace crokinole {

enum class View : std::uint8_t { seat, top };
inline View other_than(View view) {
  return view == View::seat ? View::top : View::seat;
}
inline constexpr std::array<std::string_view, 2> kViewNames{"seat", "top"};

/// The woods and the cloth. It changes nothing in play.
enum class Finish : std::uint8_t { maple, cherry, birch, ash, contrast };
inline constexpr std::array<std::string_view, 5> kFinishNames{"maple", "cherry", "birch", "ash",
                                                              "high-contrast"};

/// A disc's colour. The first four are the sides' usual ones.
enum class Paint : std::uint8_t { red, blue, white, black, green, yellow, purple, pink };
inline constexpr std::array<std::string_view, 8> kPaintNames{"red",   "blue",   "white",  "black",
                                                             "green", "yellow", "purple", "pink"};

}  // namespace crokinole
