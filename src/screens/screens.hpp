#pragma once

#include "src/coach/shared.hpp"
#include "src/room/protocol/invitation.hpp"
#include "src/screens/screen.hpp"
#include "src/store/library.hpp"

namespace crokinole {

// Every screen. Most are made in a file of their name.

class OpenGame;
class OnlineSession;

ScreenPtr title_screen(const Services& services);
ScreenPtr friends_screen(const Services& services);
ScreenPtr new_game_screen(const Services& services, const GameSetup& offered);
/// Stores the player's measures of their own board, and gives `matched` the table that they make.
ScreenPtr match_board_screen(const Services& services, Setter<Material> matched);
ScreenPtr players_screen(const Services& services);
/// Asks for a name, and then opens the profile that it has made.
ScreenPtr new_player_screen(const Services& services);
ScreenPtr profile_screen(const Services& services, ProfileId id);
/// `untried`, if there is one, is called if they leave before their first flick.
ScreenPtr trial_flicks_screen(const Services& services, ProfileId id, const Callback& untried);
/// Over a game, which must outlive it, it refuses what that game's terms do.
ScreenPtr settings_screen(const Services& services, const Game* game);
ScreenPtr keys_screen(const Services& services);
ScreenPtr your_table_screen(const Services& services);
ScreenPtr help_screen(const Services& services);

struct GameOptions {
  /// The player's file that the game came from, if any.
  std::optional<StoredName> opened_from;
  /// A try-out, as from the free table: not saved, not counted, and leaving it goes back.
  bool practice = false;
  bool start_with_hint = false;
  bool start_with_debug_panel = false;
  /// It came from a file that is not one of the player's.
  bool copy = false;
};
ScreenPtr game_screen(const Services& services, Game game, const GameOptions& options = {});
/// These lie on top of a game's screen, which owns its OpenGame.
ScreenPtr pause_screen(const Services& services, OpenGame& open);
ScreenPtr tools_screen(const Services& services, OpenGame& open);
ScreenPtr game_end_screen(const Services& services, OpenGame& game);
ScreenPtr replay_screen(const Services& services, OpenGame& game);

ScreenPtr online_screen(const Services& services);
/// Asks for a name and whether to play or watch, and goes in.
ScreenPtr join_screen(const Services& services, const Invitation& invitation);
/// Asks for the name of a watcher who takes a seat, or of another person who will play here.
ScreenPtr sit_screen(const Services& services, std::shared_ptr<OnlineSession> session);
ScreenPtr lobby_screen(const Services& services, std::shared_ptr<OnlineSession> session);
ScreenPtr arrange_screen(const Services& services, std::shared_ptr<OnlineSession> session);
ScreenPtr online_game_screen(const Services& services,
                             const std::shared_ptr<OnlineSession>& session);
/// Who is at the table, the phrases, and what can be done about someone who has gone.
ScreenPtr room_screen(const Services& services, OpenGame& open);
/// Asks whether to host on a public address. Unless the player cancels, it closes and gives `host`
/// that address or the loopback.
ScreenPtr open_address_screen(const Services& services, std::string address,
                              Setter<std::string> host);
/// Covers a room for as long as its link is down.
ScreenPtr connection_screen(const Services& services, std::shared_ptr<OnlineSession> session);

ScreenPtr games_screen(const Services& services);
ScreenPtr deleted_games_screen(const Services& services);
/// Exports or deletes one of the past games, which must have been loaded.
ScreenPtr past_game_screen(const Services& services, const ShelvedGame& shelved);
/// Closes once `loaded` says so, and then does `action`.
ScreenPtr loading_screen(const Services& services, const std::function<bool()>& loaded,
                         Callback action);
ScreenPtr files_screen(const Services& services);
ScreenPtr figures_screen(const Services& services, const Game& game);
ScreenPtr save_screen(const Services& services, const Game& game);
/// The graph is of the viewer's chances.
ScreenPtr review_screen(const Services& services, const Game& game, Player viewer);

ScreenPtr share_screen(const Services& services, Shared shared);
/// `lines` go before the link.
ScreenPtr share_with_words_screen(const Services& services, Shared shared, std::string lines);
ScreenPtr shot_screen(const Services& services, const SharedShot& shot);
/// Closes, and then gives `use` what was typed or pasted.
ScreenPtr paste_screen(const Services& services, Setter<std::string> use);

ScreenPtr practice_screen(const Services& services);
ScreenPtr rivals_screen(const Services& services);
/// Makes the current player's ghost from their games.
ScreenPtr own_ghost_screen(const Services& services);
ScreenPtr ghost_screen(const Services& services, const Ghost& ghost);
ScreenPtr drills_screen(const Services& services);
/// Once it has been finished, the title screen no longer offers it.
ScreenPtr lesson_screen(const Services& services);
/// Goes through `exercises` in order.
ScreenPtr exercise_screen(const Services& services, std::vector<Exercise> exercises);
/// It edits `table` in place, so that its opener can keep the layout.
ScreenPtr free_table_screen(const Services& services, std::shared_ptr<SharedTable> table);
/// For the free table, which lies under it and owns `material`.
ScreenPtr board_and_hand_screen(const Services& services, Material& material);
ScreenPtr habits_screen(const Services& services);

/// The shots of that day that are still to be taken, or else their result. A friend's score for the
/// same day is set beside the player's.
ScreenPtr daily_screen(const Services& services, Day day,
                       const std::optional<DailyChallenge>& challenge);
ScreenPtr daily_result_screen(const Services& services, const DailyResult& result,
                              const std::optional<DailyChallenge>& challenge);

ScreenPtr tour_screen(const Services& services);
/// By its place among the rivals.
ScreenPtr rival_screen(const Services& services, std::size_t place);
ScreenPtr tournament_screen(const Services& services);
ScreenPtr new_tournament_screen(const Services& services);
ScreenPtr statistics_screen(const Services& services, ProfileId id);

/// The options of a control, one of which is given to `pick`.
ScreenPtr list_screen(const Services& services, OpenList list, Setter<std::size_t> pick);

ScreenPtr question_screen(const Services& services, Question question);

}  // namespace crokinole
