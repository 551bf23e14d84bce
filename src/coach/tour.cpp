#include "src/coach/tour.hpp"

namespace crokinole {

namespace {

constexpr std::array<VenueFacts, kVenues.size()> kVenueFacts{{
    {msgid("The kitchen table"), msgid("An old, slow board"), msgid("The kitchen cup"),
     Finish::birch},
    {msgid("The village hall"), msgid("Honest wood, no spin"), msgid("The village cup"),
     Finish::maple},
    {msgid("Club night"), msgid("Freshly waxed"), msgid("The club cup"), Finish::ash},
    {msgid("The championship"), msgid("The tournament board"), msgid("The champions' cup"),
     Finish::cherry},
}};

// In the order of the rivals. docs/figures.md says how often a player of about its strength meets
// each task.
constexpr std::array<TourStop, kRivalCount> kTourStops{{
    {msgid("Learning the line"), {{{Deed::open_twenty, 1}, {Deed::takeout, 3}}}},
    {msgid("Always in a hurry"), {{{Deed::hit_and_stay, 5}, {Deed::round_with_more_twenties, 2}}}},
    {msgid("Knocks everything off"), {{{Deed::open_twenty, 3}, {Deed::round_with_no_foul, 1}}}},
    {msgid("Hits softly"), {{{Deed::round_with_two_discs_left, 3}, {Deed::hit_and_stay, 8}}}},
    {msgid("Hides behind pegs"), {{{Deed::dig_out, 4}, {Deed::round_won, 4}}}},
    {msgid("Dives for 20s"), {{{Deed::hide, 5}, {Deed::force_a_foul, 8}}}},
    {msgid("Loves a ricochet"), {{{Deed::twenty_off_a_hit, 2}, {Deed::hit_and_stay, 14}}}},
    {msgid("Sets traps"), {{{Deed::dig_out, 6}, {Deed::round_with_more_twenties, 3}}}},
    {msgid("Clears the board"), {{{Deed::hide, 4}, {Deed::force_a_foul, 4}}}},
    {msgid("Keeps a true line"),
     {{{Deed::open_twenty, 8}, {Deed::round_won_without_the_hammer, 2}}}},
    {msgid("Lives for 20s"), {{{Deed::round_with_two_discs_left, 2}, {Deed::double_takeout, 1}}}},
    {msgid("The one to beat"), {{{Deed::force_a_foul, 3}, {Deed::round_won, 4}}}},
}};

}  // namespace

const VenueFacts& facts_of(Venue venue) {
  return kVenueFacts[index_of(venue)];
}

const TourStop& stop_of(const Rival& rival) {
  return kTourStops[rival.place()];
}

std::optional<TourGame> tour_game(const Game& game) {
  const GameSetup& setup = game.setup;
  const std::optional<Player> person = only_person(setup);
  if (!setup.terms.strict() || game.assisted || setup.format.mode != Mode::singles ||
      setup.format.shoot_out_only || !person || !at_stake(game).stars)
    return std::nullopt;
  TourGame tour{*person, find_rival(setup.players[1 - *person].bot)};
  if (tour.rival == nullptr) return std::nullopt;
  const Standing standing = game.standing();
  tour.stars[kWinStar].done = int{standing.over && sole_winner(standing) == *person};
  std::size_t star = kWinStar;
  for (const StarTask& task : stop_of(*tour.rival).tasks)
    tour.stars[++star] = {times_done(task.deed, game, *person), task.times};
  return tour;
}

Message star_title(const Rival& rival, std::size_t star) {
  return star == kWinStar ? msg("Win the game") : title_of(stop_of(rival).tasks.at(star - 1));
}

}  // namespace crokinole
