// Plays whole games between bots, and sets the chance of the game that is stated for the first of
// them beside what happens. Usage: odds [--from GAME] GAMES MODE SCORING TIE-BREAK BOT BOT...
// Games are numbered from 0, and each number has its own seed.
//
// A result is mostly luck, so it is also given with the luck taken out. A shot's luck is the chance
// after it, less the mean chance after that shot over the hand's error. That averages nothing
// however wrong the chances are, so the figure stays fair, and needs far fewer games.

#include <fmt/format.h>

#include <charconv>

#include "game/session.hpp"
#include "physics/boards.hpp"
#include "src/room/setups.hpp"
#include "src/room/situations.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// The first side's chance of the game at one shot.
struct Statement {
  Probability chance = 0;
  double luck = 0;
};

Statement statement_of(const Situation& situation, const Turn& turn, Random& random) {
  constexpr int kTrials = 128;
  const Position& position = situation.position;
  const Evaluator evaluator(situation, fitted_network(position.mode));
  const Stakes stakes(situation, 0);
  const FreeArc arc(position);
  const auto chance_after = [&](const Shot& shot) {
    const Position next = rule(position, predict(position.discs, shot, situation.material)).next;
    return stakes.chance(evaluator.forecast(next), next.round_over());
  };
  Probability mean = 0;
  for (const Slip& slip : even_slips(kTrials, random))
    mean += chance_after(executed_shot(turn.intended, situation.hand(), slip, arc)) / kTrials;
  return {mean, chance_after(turn.executed) - mean};
}

struct Played {
  std::vector<Statement> statements;
  /// A draw counts as a share.
  double won = 0;
};

Played play_game(const GameSetup& setup) {
  Session session(setup);
  const Game& game = session.game();
  Random random(setup.seed, 0, Purpose::odds);
  Played played;
  while (!game.match().standing.over) {
    const Situation situation = situation_at(game, game.cursor);
    const Bot bot = bot_of(setup.players[situation.position.player()]);
    session.apply(shoot_or_forfeit(decide(bot, situation, session.seed_for(Purpose::bot)).shot()));
    if (const Turn& turn = game.tree.turn(game.cursor); !turn.forfeited())
      played.statements.push_back(statement_of(situation, turn, random));
  }
  const SideSet winners = game.match().standing.contenders;
  played.won = winners[0] ? 1.0 / static_cast<double>(winners.count()) : 0;
  return played;
}

/// Of one figure from each game.
class Mean {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += square(value);
  }
  [[nodiscard]] double value() const { return sum_ / count_; }
  /// With half the width of its 95% interval.
  [[nodiscard]] std::string words() const {
    const double variance = std::max(0.0, squares_ / count_ - square(value()));
    return fmt::format("{:5.1f} ± {:4.1f}", 100 * value(), 196 * std::sqrt(variance / count_));
  }

 private:
  int count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

/// What was stated at one shot of each game, and what came of the game from there.
void report(const std::vector<Played>& games, std::size_t shot) {
  Mean stated;
  Mean won;
  Mean without_luck;
  // Stated less happened, from the side of whoever is favoured: too sure is above zero.
  Mean too_sure;
  for (const auto& [statements, result] : games) {
    const std::span rest = std::span(statements).subspan(std::min(shot, statements.size()));
    const Probability chance = rest.empty() ? result : rest.front().chance;
    double earned = result;
    for (const Statement& statement : rest) earned -= statement.luck;
    stated.add(chance);
    won.add(result);
    without_luck.add(earned);
    too_sure.add(chance > 0.5 ? chance - earned : earned - chance);
  }
  fmt::print("{:5}  {:6.1f}  {}  {}  {}\n", shot + 1, 100 * stated.value(), won.words(),
             without_luck.words(), too_sure.words());
}

int number_of(const std::string& text, int least) {
  int number = 0;
  const char* const end = text.data() + text.size();
  const auto [last, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || last != end || number < least)
    throw InputError("{text} is not a whole number of at least {least}", text, least);
  return number;
}

void measure(std::vector<std::string> arguments) {
  std::uint64_t first_game = 0;
  if (arguments.size() >= 2 && arguments[0] == "--from") {
    first_game = static_cast<std::uint64_t>(number_of(arguments[1], 0));
    arguments.erase(arguments.begin(), arguments.begin() + 2);
  }
  constexpr std::size_t kFirstBot = 4;
  if (arguments.size() < kFirstBot)
    throw InputError("usage: odds [--from GAME] GAMES MODE SCORING TIE-BREAK BOT BOT...");
  GameSetup setup{
      .format = usual_format(parse_name<Mode>(arguments[1], kModeNames, msgid("mode")),
                             parse_name<Scoring>(arguments[2], kScoringNames, msgid("scoring"))),
      .material = material_of(kUsualBoard)};
  setup.format.tie_break = parse_name<TieBreak>(arguments[3], kTieBreakNames, msgid("tie-break"));
  const Lineup& lineup = lineup_of(setup.format.mode);
  if (arguments.size() != kFirstBot + lineup.sides) throw InputError("name a bot for each side");
  for (Player player = 0; player < lineup.players; ++player) {
    const std::string& name = arguments[kFirstBot + lineup.side[player]];
    const std::optional<Bot> bot = find_bot(name);
    if (!bot) throw InputError(verbatim("no bot is called " + name));
    setup.players[player] = bot_controller(*bot);
  }
  const int count = number_of(arguments[0], 1);
  std::vector<Played> games;
  for (int game = 0; game < count; ++game) {
    setup.seed = Random::derive(1, first_game + static_cast<std::uint64_t>(game), Purpose::round);
    games.push_back(play_game(setup));
  }
  fmt::print(" shot  stated           won  without luck      too sure\n");
  const auto round = static_cast<std::size_t>(start_match(setup.format).position.shots_left());
  for (const std::size_t halves : {0, 2, 3, 5, 7}) report(games, halves * round / 2);
}

}  // namespace

}  // namespace crokinole

int main(int count, char** arguments) {
  try {
    crokinole::measure({arguments + 1, arguments + count});
  } catch (const crokinole::InputError& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
  }
}
