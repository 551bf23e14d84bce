#include "src/store/ladder.hpp"

#include "ai/bot.hpp"

namespace crokinole {

std::optional<Footing> Ladder::best_win_over(std::size_t level) const {
  for (const Footing footing : kFootings) {
    if (level < on(footing)) return footing;
  }
  return std::nullopt;
}

void Ladder::climb(std::string_view bot, Footing footing) {
  const auto level =
      static_cast<std::size_t>(std::ranges::find(levels(), bot, &Bot::name) - levels().begin());
  if (level < kLevels && level <= highest())
    beaten[index_of(footing)] = std::max(on(footing), level + 1);
}

}  // namespace crokinole
