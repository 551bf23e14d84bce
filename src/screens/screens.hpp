#pragma once

#include "src/coach/shared.hpp"
#include "src/room/protocol/invitation.hpp"
#include "src/screens/screen.hpp"
#include "src/store/library.hpp"

namespace crokinole {

// Every screen, each made in its own file under `screens`.

class OpenGame;
class OnlineSession;

ScreenPtr title_screen(const Services& services);
ScreenPtr new_game_screen(const Services& services, const GameSetup& offered);
/// Stores the player's measures of their own board, and gives `matched` the table that they make.
ScreenPtr match_board_screen(const Settings& settings,
                             std::function<void(const Material&)> matched);
ScreenPtr players_screen();
/// Asks for a name, and then opens the profile that it has made.
ScreenPtr new_player_screen(const Services& services);
ScreenPtr profile_screen(const Services& services, ProfileId id);
ScreenPtr trial_flicks_screen(const Services& services, ProfileId id);
/// Over a game, which must outlive it, it refuses what that game's terms do.
ScreenPtr settings_screen(const Services& services, const Game* game = nullptr);
ScreenPtr keys_screen();
ScreenPtr your_table_screen(const Services& services);
ScreenPtr help_screen();

struct GameOptions {
  /// The player's file that the game came from, if any.
  std::optional<StoredName> opened_from;
  /// A try-out from the free table: not saved, not counted, and leaving it goes back there.
  bool practice = false;
  bool start_with_hint = false;
  /// It came from a file that is not one of the player's.
  bool copy = false;
};
ScreenPtr game_screen(const Services& services, Game game, const GameOptions& options = {});
/// These lie on top of a game's screen, which owns `game`.
ScreenPtr pause_screen(OpenGame& game);
ScreenPtr game_end_screen(const Services& services, OpenGame& game);
ScreenPtr replay_screen(OpenGame& game);

ScreenPtr online_screen(const Services& services);
/// Asks for a name and whether to play or watch, and goes in.
ScreenPtr join_screen(const Services& services, const Invitation& room);
/// Asks for the name of another person who will play on this device.
ScreenPtr sit_screen(std::shared_ptr<OnlineSession> visit);
ScreenPtr lobby_screen(std::shared_ptr<OnlineSession> visit);
ScreenPtr arrange_screen(std::shared_ptr<OnlineSession> visit);
ScreenPtr game_screen(const Services& services, std::shared_ptr<OnlineSession> visit);
/// Who is at the table, the phrases, and what can be done about someone who has gone.
ScreenPtr room_screen(OpenGame& game);
/// Covers a room for as long as its link is down.
ScreenPtr connection_screen(std::shared_ptr<OnlineSession> visit);

ScreenPtr games_screen(const Services& services);
ScreenPtr deleted_games_screen(const Services& services);
/// Exports or deletes one of the past games, which must have been loaded.
ScreenPtr past_game_screen(const Services& services, const ShelvedGame& game);
/// Closes once `loaded` says so, and then does `action`.
ScreenPtr loading_screen(std::function<bool()> loaded, std::function<void(Context&)> action);
ScreenPtr files_screen();
ScreenPtr figures_screen(const Game& game);
ScreenPtr save_screen(const Game& game);
/// The graph is of the viewer's chances.
ScreenPtr review_screen(const Services& services, const Game& game, Player viewer);

ScreenPtr share_screen(Shared shared);
ScreenPtr shot_screen(const SharedShot& shot);
/// Closes, and then gives `use` what was typed or pasted.
ScreenPtr paste_screen(std::function<void(Context&, const std::string&)> use);

ScreenPtr practice_screen();
ScreenPtr drills_screen(const Services& services);
/// Goes through `exercises` in order.
ScreenPtr exercise_screen(const Services& services, std::vector<Exercise> exercises);
/// It edits `position` in place, so that its opener can keep the layout.
ScreenPtr free_table_screen(std::shared_ptr<Position> position);
ScreenPtr habits_screen(const Services& services, ProfileId id);

ScreenPtr career_screen();
ScreenPtr tournament_screen(const Services& services);
/// `replaces` says that another is under way.
ScreenPtr new_tournament_screen(const Services& services, bool replaces);
ScreenPtr ladder_screen(const Services& services);
ScreenPtr statistics_screen(const Services& services, ProfileId id);

/// The options of a control, one of which goes back to `owner`.
ScreenPtr list_screen(OpenList list, Widgets& owner);

struct Question {
  std::string title;
  std::string words;
  /// The button that agrees, and what it does once the question has closed. With none, the words
  /// are only to be read.
  std::string yes;
  std::function<void(Context&)> action;
  /// The button that declines, and what it does, if anything.
  std::string no = "Cancel";
  std::function<void(Context&)> otherwise;
  /// Esc then presses a Cancel of its own, and not the button that declines.
  bool may_go_unanswered = false;
};
ScreenPtr question_screen(Question question);

}  // namespace crokinole
