// The load tool. docs/figures.md gives its figures.

#include "tests/stress/load.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string_view>

int main(int count, char** arguments) {
  const std::string_view mode = count > 1 ? arguments[1] : "";
  const auto number = [&](int place, std::size_t usual, std::size_t most) {
    return place < count ? std::min<std::size_t>(std::strtoul(arguments[place], nullptr, 10), most)
                         : usual;
  };
  bool sound = false;
  if (mode == "rooms") {
    sound = crokinole::load_rooms(number(2, 1000, 4000), number(3, 0, 200),
                                  static_cast<double>(number(4, 160, 3600)),
                                  number(5, 100'000, 200'000));
  } else if (mode == "kills") {
    sound = crokinole::load_kills(number(2, 100, 1000));
  } else if (mode == "cluster") {
    sound = crokinole::load_cluster(number(2, 100, 1000));
  } else if (mode == "link") {
    sound = crokinole::load_bad_link(number(2, 10, 50));
  } else {
    std::fputs(
        "Usage: load rooms [ROOMS [CHAMPIONS [SECONDS [SLOW]]]] | kills [COUNT] | cluster [COUNT] "
        "| link [ROOMS]\n",
        stderr);
  }
  return sound ? 0 : 1;
}
