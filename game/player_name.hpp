#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <array>
#include "rules/mode.hpp"
#include "text/message.hpp"

namespace crokinole {

/// What a player is called. As a string it is what files and the wire hold: what someone typed, or
/// the English of a name that the game gave. It knows which, and shows the latter in any language.
class PlayerName : public std::string {
 public:
  PlayerName() = default;
  /// Reads a name from a file, the wire or a keyboard. None of those can mark a name that the game
  /// gave, so here, and nowhere else, it is known by its English.
  PlayerName(std::string text);
  PlayerName(const char* text) : PlayerName(std::string(text)) {}

  // The defaults. `bot` is a bot's name, or empty for a person.

  /// The only person in a game, or a device's own player until they are named.
  static PlayerName you();
  /// "Player", or "Club bot".
  static PlayerName plain(std::string_view bot);
  /// "Club", for where there is no room for more.
  static PlayerName brief(std::string_view bot);
  /// "Player 2", or "Club 2", for the second seat.
  static PlayerName numbered(std::string_view bot, Player player);

  /// One that is translated, but is not a default, and so stays when seats change: "Red".
  static PlayerName label(const Message& words) { return {words, Kind::kept}; }
  /// "Ghost of Ann". Its mark comes first, so that a long name cannot push it out of sight.
  static PlayerName ghost_of(std::string_view person);
  static PlayerName guest() { return label(msg("Guest")); }

  /// Nobody chose it, so the game may give another that suits who is playing.
  [[nodiscard]] bool is_default() const { return empty() || kind_ != Kind::kept; }
  [[nodiscard]] bool is_you() const { return kind_ == Kind::you; }
  /// Safe to show. One that was typed is cut to `most` letters.
  [[nodiscard]] Message shown(std::size_t most = 200) const;

  /// Its text changes only as a whole, together with what is known of it.
  void clear() { *this = {}; }
  void operator+=(std::string_view) = delete;

 private:
  enum class Kind : std::uint8_t { kept, by_seat, you };

  PlayerName(const Message& words, Kind kind);

  /// Nothing for one that was typed.
  std::optional<Message> words_;
  Kind kind_ = Kind::kept;
};

/// "Club", from the name of any bot.
Message bot_title(std::string_view bot);
/// "Club sniper" and the like: one for each style but the plain one, in their order.
std::array<Message, 4> styled_titles(const Message& level);

}  // namespace crokinole
