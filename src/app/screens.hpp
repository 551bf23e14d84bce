#pragma once

#include "game/game.hpp"
#include "src/app/screen.hpp"

namespace crokinole {

// Every screen, each made in its own file under `screens`.

ScreenPtr title_screen();
ScreenPtr new_game_screen(const GameSetup& setup);
ScreenPtr settings_screen();
ScreenPtr keys_screen();
ScreenPtr help_screen();

struct GameOptions {
  /// The file that the game came from, if any.
  Path opened_from;
  /// A try-out from the free table: not saved, not counted, and leaving it goes back there.
  bool practice = false;
  bool start_with_hint = false;
};
ScreenPtr game_screen(Game game, const GameOptions& options = {});

/// These lie on top of a game's screen, which owns `play`.
ScreenPtr pause_screen(Play& play, bool practice);
ScreenPtr game_end_screen(Play& play, bool practice);
ScreenPtr replay_screen(Play& play);

ScreenPtr games_screen();
ScreenPtr save_screen(const Game& game);
ScreenPtr review_screen(const Game& game);

ScreenPtr practice_screen();
ScreenPtr drills_screen();
/// It edits `position` in place, so that its opener can keep the layout.
ScreenPtr free_table_screen(std::shared_ptr<Position> position);
ScreenPtr ladder_screen();
ScreenPtr statistics_screen();

}  // namespace crokinole
