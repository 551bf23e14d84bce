#include "src/cli/requests.hpp"

#include <fmt/core.h>

#include "ai/bot.hpp"
#include "game/value_reader.hpp"
#include "src/cli/option_values.hpp"
#include "src/cli/request_splitter.hpp"
#include "src/platform/terminal.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

GameContext read_game(const Field& field, Mode mode) {
  constexpr int kMostGameRounds = 100'000;
  field.known_keys({"scoring", "score", "round", "rounds", "target"});
  const std::optional<Field> scoring = field.find("scoring");
  Format format =
      usual_format(mode, scoring ? scoring->choice<Scoring>(kScoringNames, msgid("scoring"))
                                 : Scoring::tournament);
  const std::optional<Field> rounds = field.find("rounds");
  const std::optional<Field> target = field.find("target");
  if (rounds && target) field.fail("give \"rounds\" or \"target\", not both");
  if (rounds || target) {
    format.rounds = rounds ? rounds->integer(1, kMostGameRounds) : 0;
    format.target = target ? target->integer(1, kMostScore) : 0;
  }

  Standing standing = start_match(format).standing;
  if (const auto score = field.find("score"))
    standing.score = read_counts(*score, format.sides(), kMostScore);
  if (const auto round = field.find("round")) standing.round = round->integer(1, kMostGameRounds);
  // A round past the game's length can only be a tie-break between the leaders.
  const SideSet leading = leaders(standing.score, standing.contenders);
  const bool past_end = format.rounds > 0 ? standing.round > format.rounds
                                          : std::ranges::max(standing.score) >= format.target;
  if (past_end && leading.count() == 1)
    field.fail("the game is already over at this round and score");
  if (past_end) {
    standing.stage = Stage::sudden_death;
    standing.contenders = leading;
  }
  return {format, standing};
}

Choosing read_level(const Field& field) {
  return choosing_of(all_bots()[field.choice<std::size_t>(bot_names(), msgid("bot"))]);
}

std::string name_of(const Field& request) {
  const std::optional<Field> name = request.find("name");
  return name && name->is_text()
             ? fmt::format(" \"{}\"", printable(name->text(kMaxRequestBytes), 60))
             : "";
}

}  // namespace

ShootRequest read_shoot_request(const Field& request) {
  request.known_keys({"position", "shot", "table"});
  const Position position = read_position_to_shoot(request);
  return {position, read_shot(request.at("shot"), position), read_table(request)};
}

Situation read_think_request(const Field& request, const Hand& usual_hand) {
  request.known_keys({"position", "hands", "levels", "table", "game"});
  Situation situation{.position = read_position_to_shoot(request), .material = read_table(request)};
  situation.hands.fill(usual_hand);
  const std::size_t players = situation.position.lineup().players;
  if (const auto hands = request.find("hands"))
    std::ranges::transform(hands->items(players, players), situation.hands.begin(), read_hand);
  if (const auto given = request.find("levels"))
    std::ranges::transform(given->items(players, players), situation.choosing.begin(), read_level);
  if (const auto game = request.find("game"))
    situation.game = read_game(*game, situation.position.mode);
  return situation;
}

void for_each_request(const Path& path, const std::function<void(const Field&)>& answer) {
  RequestSplitter splitter;
  std::size_t answered = 0;
  std::string name;
  const auto where = [&] {
    return fmt::format("{}: request {}{} (line {})", shown(path), answered + 1, name,
                       splitter.line());
  };

  const Descriptor input = naming(shown(path), [&] { return open_input(path); });
  for (bool more = true; more;) {
    const std::string bytes = naming(shown(path), [&] { return input.read_some(); });
    more = !bytes.empty();
    try {
      splitter.feed(bytes);
      while (const std::optional<std::string> text = splitter.next()) {
        Document document(*text);
        name = name_of(document.root());
        const auto warn_all = [&] {
          for (const Message& warning : document.warnings())
            warn(where() + ": " + in_english(warning));
        };
        try {
          answer(document.root());
        } catch (const InputError&) {
          // A misspelt key is often the cause of the error.
          warn_all();
          throw;
        }
        warn_all();
        ++answered;
        name.clear();
      }
    } catch (const InputError& error) {
      throw InputError("{subject}: {cause}", where(), error.message());
    }
  }
  if (answered == 0)
    throw InputError("{file}: holds no request; expected a JSON object", shown(path));
}

}  // namespace crokinole
