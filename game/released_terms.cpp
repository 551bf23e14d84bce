#include "game/released_terms.hpp"

#include <algorithm>

#include "game/released_boards.hpp"

namespace crokinole {

namespace {

/// A level's hand in each release. They stay as they are when today's levels change.
struct ReleasedLevel {
  std::string_view name;
  std::array<Hand, 2> hands;
};
constexpr double kReleasedGrowth = 1;
constexpr ReleasedLevel released_level(std::string_view name, Hand first, Hand second) {
  second.growth = kReleasedGrowth;
  return {name, {first, second}};
}
constexpr std::array kReleasedLevels{released_level("novice", {4.1, 0.172}, {4.1, 0.172}),
                                     released_level("casual", {2.75, 0.125}, {2.71, 0.125}),
                                     released_level("club", {1.9, 0.095}, {1.87, 0.095}),
                                     released_level("expert", {1.54, 0.085}, {1.57, 0.086}),
                                     released_level("champion", {1.3, 0.075}, {1.375, 0.078})};

const ReleasedLevel* released_level_of(const Controller& who) {
  const auto found = std::ranges::find(kReleasedLevels, who.bot, &ReleasedLevel::name);
  return found == kReleasedLevels.end() ? nullptr : &*found;
}

void mark_released_tuning(Game& game) {
  GameSetup& setup = game.setup;
  for (Controller& who : setup.seated()) {
    const ReleasedLevel* level = released_level_of(who);
    who.tuned =
        who.samples > 0 || (level != nullptr && std::ranges::count(level->hands, who.hand) == 0);
  }
  bool named_board = false;
  for (std::size_t board = 0; board < kBoardNames.size(); ++board)
    named_board = named_board || setup.material == released_material(static_cast<Board>(board));
  // Tuning the table always marked a game as assisted, and a matched board did not.
  setup.table_tuned = !named_board && game.assisted;
}

bool was_rated(const Game& game) {
  const GameSetup& setup = game.setup;
  const Format usual = usual_format(Mode::singles);
  const auto has_rating = [](const Controller& who) {
    return who.is_person() ? who.profile != kGuest : released_level_of(who) != nullptr;
  };
  return !game.assisted && !setup.has_tuning() && !setup.start && setup.first_round == 1 &&
         setup.first_score == Scores{} && setup.format.mode == usual.mode &&
         setup.format.discs_each == usual.discs_each && setup.format.scoring == usual.scoring &&
         setup.format.rounds == usual.rounds && std::ranges::all_of(setup.seated(), has_rating) &&
         std::ranges::any_of(setup.seated(), &Controller::is_person);
}

}  // namespace

void give_released_game_its_terms(Game& game) {
  GameSetup& setup = game.setup;
  mark_released_tuning(game);
  if (const std::optional<Player> person = only_person(setup);
      person && setup.players[*person].profile == kGuest) {
    // Release 1 had no profiles, no grip and only dice, and a lone person was the device's owner.
    // Release 2 gave every lone person a profile, so one without it was being watched online.
    Controller& who = setup.players[*person];
    if (setup.material.grips() || who.technique != Technique{}) {
      setup.terms = {GameKind::practice};
      return;
    }
    who.profile = kFirstProfile;
  }
  if (game.claimed) {
    setup.terms = {GameKind::online};
  } else if (was_rated(game)) {
    setup.terms = {GameKind::rated};
  }
}

}  // namespace crokinole
