#include "game/player_name.hpp"

#include <algorithm>
#include <utility>

#include "game/ghost.hpp"
#include "text/catalogue.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

struct TitledBot {
  std::string_view name;
  MessageId title;
};
constexpr std::array<TitledBot, 8> kTitledBots{{{"novice", msgid("Novice")},
                                                {"casual", msgid("Casual")},
                                                {"club", msgid("Club")},
                                                {"expert", msgid("Expert")},
                                                {"champion", msgid("Champion")},
                                                {"classic", msgid("Classic")},
                                                {"greedy", msgid("Greedy")},
                                                {"random", msgid("Random")}}};

/// These are shown by their titles alone, but stored as "Fox bot", as a person may be called Fox.
constexpr std::array<TitledBot, 12> kTitledRivals{{{"chipmunk", msgid("Chipmunk")},
                                                   {"hare", msgid("Hare")},
                                                   {"goose", msgid("Goose")},
                                                   {"beaver", msgid("Beaver")},
                                                   {"raccoon", msgid("Raccoon")},
                                                   {"loon", msgid("Loon")},
                                                   {"otter", msgid("Otter")},
                                                   {"fox", msgid("Fox")},
                                                   {"moose", msgid("Moose")},
                                                   {"owl", msgid("Owl")},
                                                   {"lynx", msgid("Lynx")},
                                                   {"bear", msgid("Bear")}}};

bool is_rival(std::string_view bot) {
  return std::ranges::count(kTitledRivals, bot, &TitledBot::name) > 0;
}

/// Every name that the game gives, and stores in English.
std::vector<PlayerName> given_names() {
  std::vector<PlayerName> names{PlayerName::you(), PlayerName::plain(""), PlayerName::guest(),
                                PlayerName::label(msg("Unnamed player"))};
  for (Player player = 0; player < kMaxPlayers; ++player) {
    names.push_back(PlayerName::numbered("", player));
    if (player > 0) names.push_back(PlayerName::label(msg("Guest {number}", player + 1)));
  }
  for (const auto& [bot, title] : kTitledBots) {
    names.insert(names.end(), {PlayerName::plain(bot), PlayerName::brief(bot)});
    for (Player player = 0; player < kMaxPlayers; ++player)
      names.push_back(PlayerName::numbered(bot, player));
    for (const Message& styled : styled_titles(title)) names.push_back(PlayerName::label(styled));
  }
  for (const auto& [rival, title] : kTitledRivals) {
    names.push_back(PlayerName::plain(rival));
    for (Player player = 0; player < kMaxPlayers; ++player)
      names.push_back(PlayerName::numbered(rival, player));
  }
  return names;
}

}  // namespace

std::array<Message, 4> styled_titles(const Message& level) {
  // TRANSLATORS: A tournament's bot with a style. {level} is "Club", or the like.
  return {msg("{level} sniper", level), msg("{level} hider", level), msg("{level} peeler", level),
          msg("{level} trickster", level)};
}

Message bot_title(std::string_view bot) {
  if (bot == kGhostBot) return msg("Ghost");
  if (is_rival(bot)) return std::ranges::find(kTitledRivals, bot, &TitledBot::name)->title;
  const auto found = std::ranges::find(kTitledBots, bot, &TitledBot::name);
  return found != kTitledBots.end() ? found->title : verbatim(printable(capitalised(bot)));
}

PlayerName::PlayerName(std::string text) : std::string(std::move(text)) {
  static const std::vector<PlayerName> given = given_names();
  if (const auto found = std::ranges::find(given, *this); found != given.end()) *this = *found;
}

PlayerName::PlayerName(const Message& words, Kind kind)
    : std::string(in_english(words)), words_(words), kind_(kind) {}

PlayerName PlayerName::you() {
  // TRANSLATORS: In place of the name of a player who has given none.
  return {msg("You"), Kind::you};
}

PlayerName PlayerName::ghost_of(std::string_view person) {
  constexpr std::size_t kMostLetters = 20;
  return label(person.empty() ? msg("Ghost")
                              : msg("Ghost of {name}", printable(person, kMostLetters)));
}

PlayerName PlayerName::plain(std::string_view bot) {
  PlayerName name{bot.empty() ? msg("Player") : msg("{level} bot", bot_title(bot)), Kind::by_seat};
  if (is_rival(bot)) name.words_ = bot_title(bot);
  return name;
}

PlayerName PlayerName::brief(std::string_view bot) {
  return is_rival(bot) ? plain(bot) : PlayerName{bot_title(bot), Kind::by_seat};
}

PlayerName PlayerName::numbered(std::string_view bot, Player player) {
  return {bot.empty() ? msg("Player {number}", player + 1)
                      : msg("{level} {number}", bot_title(bot), player + 1),
          Kind::by_seat};
}

Message PlayerName::shown(std::size_t most) const {
  return words_ ? *words_ : verbatim(printable(*this, most));
}

}  // namespace crokinole
