#include "ai/rivals.hpp"

#include <algorithm>
#include <array>

namespace crokinole {

namespace {

// Each one's unsteadiness is set so that it takes about three rounds in five from the one before.
constexpr std::array<Rival, kRivalCount> kRivals{{
    {"chipmunk", 3.10, 1500, Style::balanced, Weakness::line, 0, 0.282, 0.45},
    {"hare", 2.70, 1500, Style::twenties, Weakness::foresight, 0, 0.372},
    {"goose", 2.22, 2000, Style::peeler, Weakness::weight, 0, 0.498, 0.35},
    {"beaver", 1.96, 2000, Style::balanced, Weakness::power, 0, 0.655},
    {"raccoon", 1.63, 3000, Style::hider, Weakness::power, 1, 0.425},
    {"loon", 1.29, 3000, Style::twenties, Weakness::line, 1, 0.557, 0.25},
    {"otter", 0.97, 3000, Style::ricochet, Weakness::foresight, 1, 0.616},
    {"fox", 1.12, 4000, Style::hider, Weakness::weight, 2, 0.385},
    {"moose", 0.73, 5000, Style::peeler, Weakness::line, 2, 0.531},
    {"owl", 0.92, 8000, Style::balanced, Weakness::weight, 2, 0.64},
    {"lynx", 0.70, 12000, Style::twenties, Weakness::power, 3, 0.595},
    {"bear", 0.64, 20000, Style::balanced, Weakness::power, 3, 0.714},
}};

/// A weakness is paid for with a strength, so that it shows against players who are as good.
Hand hand_with(Weakness weakness, Hand hand) {
  switch (weakness) {
    case Weakness::line:
      hand.angle *= 1.3;
      hand.speed *= 0.6;
      break;
    case Weakness::weight:
      hand.angle *= 0.75;
      hand.speed *= 1.9;
      break;
    case Weakness::power:
      hand.angle *= 0.8;
      hand.growth *= 3.5;
      break;
    case Weakness::none:
    case Weakness::foresight: break;
  }
  return hand;
}

}  // namespace

Bot Rival::bot() const {
  /// From here a rival always plays the best shot that it finds.
  constexpr int kCarefulBudget = 8000;
  const Hand hand = scaled_hand(kClubHand, unsteadiness);
  return {
      .name = name,
      .hand = hand_with(weakness, hand),
      .thinking = {.simulations = simulations,
                   .outlook = weakness == Weakness::foresight ? Outlook::points : Outlook::winning,
                   .craft = 0.25,
                   .looseness = simulations < kCarefulBudget ? 1.0 : 0.0,
                   .style = style,
                   .spot = 0.0}};
}

std::size_t Rival::place() const {
  return static_cast<std::size_t>(std::ranges::find(kRivals, name, &Rival::name) - kRivals.begin());
}

std::span<const Rival> rivals() {
  return kRivals;
}

const Rival* find_rival(std::string_view name) {
  const auto found = std::ranges::find(kRivals, name, &Rival::name);
  return found != kRivals.end() ? &*found : nullptr;
}

bool is_opponent(const Bot& bot) {
  return bot.is_level() || find_rival(bot.name) != nullptr;
}

}  // namespace crokinole
