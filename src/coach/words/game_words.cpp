#include "src/coach/words/game_words.hpp"

#include <fmt/ranges.h>

#include <cctype>
#include <functional>
#include <utility>

#include "src/coach/words/win_words.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// "a", "a or b", "a, b or c".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  if (items.size() < 2) return fmt::format("{}", fmt::join(items, ""));
  return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), conjunction,
                     items.back());
}

/// A side's name within a sentence.
std::string called(const GameSetup& setup, Side side) {
  const std::string name = side_name(setup, side);
  return name == "You" ? "you" : name;
}

/// "Ann's" or "your".
std::string whose(const GameSetup& setup, Side side) {
  return called(setup, side) == "you" ? "your" : called(setup, side) + "'s";
}

/// Whose discs the shooter may hit: one side's by name, and several as "the others'".
std::string whose_targets(const GameSetup& setup, const Position& position) {
  SideSet targets;
  for (const Disc& disc : position.discs) targets[disc.side] = disc.side != position.side();
  Side first = 0;
  while (first + 1 < kMaxSides && !targets[first]) ++first;
  return targets.count() == 1 ? whose(setup, first) : "the others'";
}

std::string foul_words(const std::string& cause, const Ruling& ruling) {
  const auto removed = std::ranges::count(ruling.discs, Fate::foul, &RuledDisc::fate);
  return fmt::format(
      "Foul: {}. {}", cause,
      removed == 1 ? "The shooter comes off." : "The shooter and what it struck come off.");
}

/// "The shooter and Ann's disc are", or nothing if no disc met this fate.
std::string those_that_are(const GameSetup& setup, Fate fate, const Ruling& ruling) {
  std::vector<std::string> groups;
  if (ruling.discs.back().fate == fate) groups.emplace_back("the shooter");
  for (Side side = 0; side < kMaxSides; ++side) {
    const auto count = std::count_if(
        ruling.discs.begin(), ruling.discs.end() - 1,
        [&](const RuledDisc& disc) { return disc.side == side && disc.fate == fate; });
    if (count == 1) groups.push_back(whose(setup, side) + " disc");
    if (count > 1) groups.push_back(fmt::format("{} of {} discs", count, whose(setup, side)));
  }
  if (groups.empty()) return "";
  const bool several = std::ranges::count(ruling.discs, fate, &RuledDisc::fate) > 1;
  return capitalised(listed(groups, "and")) + (several ? " are" : " is");
}

/// What a valid shot did, most important first.
std::vector<std::string> effects(const GameSetup& setup, const Position& before,
                                 const Ruling& ruling) {
  std::vector<std::string> parts;
  if (ruling.reason == Reason::contact && ruling.takeouts_by(before.side()) == 0)
    parts.emplace_back("A hit, but no takeout.");
  for (Side side = 0; side < kMaxSides; ++side) {
    if (const int sunk = ruling.twenties_for(side); sunk > 0)
      parts.push_back(fmt::format("{} for {}.", kTwenty * sunk, called(setup, side)));
  }
  for (const auto& [fate, where] :
       {std::pair(Fate::ditch, " in the ditch."), {Fate::line, " out on the line."}}) {
    if (const std::string subject = those_that_are(setup, fate, ruling); !subject.empty())
      parts.push_back(subject + where);
  }
  if (std::ranges::any_of(ruling.discs, &RuledDisc::knocked_back))
    parts.emplace_back("A disc cannot come back from the outer line.");
  if (ruling.discs.back().fate == Fate::board)
    parts.push_back(fmt::format("The shooter lies in the {}.", ruling.discs.back().points()));
  return parts;
}

/// What a round is decided by.
Scores count_of(const Match& match) {
  return match.standing.stage == Stage::shoot_out ? match.position.twenties
                                                  : round_points(match.position);
}

}  // namespace

std::string percent(Probability share) {
  return fmt::format("{:.0f}%", 100 * share);
}

std::string format_summary(const Format& format) {
  return fmt::format("{} · {} scoring", kModeTitles[index_of(format.mode)],
                     kScoringNames[index_of(format.scoring)]);
}

std::string round_name(int round, Stage stage) {
  if (stage == Stage::regular) return fmt::format("Round {}", round);
  return stage == Stage::sudden_death ? "Sudden death" : "Shoot-out";
}

std::string round_heading(const Format& format, const Standing& standing) {
  std::string name = round_name(standing.round, standing.stage);
  if (standing.stage != Stage::regular) return name;
  if (format.rounds > 0) return fmt::format("{} of {}", name, format.rounds);
  return format.target > 0 ? fmt::format("{} · first to {}", name, format.target) : name;
}

std::string score_words(const Scores& scores, std::size_t sides) {
  return fmt::format("{}", fmt::join(scores.begin(), scores.begin() + sides, "–"));
}

std::string side_wins(const GameSetup& setup, Side side) {
  const std::string name = side_name(setup, side);
  const Lineup& lineup = lineup_of(setup.format.mode);
  const bool partners =
      std::count(lineup.side.begin(), lineup.side.begin() + lineup.players, side) > 1;
  return name + (partners || name == "You" ? " win" : " wins");
}

std::string result_words(const GameSetup& setup, const Standing& standing) {
  if (!standing.over) return "Not finished";
  const std::optional<Side> winner = sole_winner(standing);
  if (!winner) return "A draw";
  constexpr std::array<std::string_view, 3> kHow{"", " in sudden death", " the shoot-out"};
  return side_wins(setup, *winner) + std::string(kHow[index_of(standing.stage)]);
}

std::string running_count_words(const GameSetup& setup, const Match& so_far) {
  std::vector<std::string> counts;
  for (Side side = 0; side < setup.format.sides(); ++side)
    counts.push_back(
        fmt::format("{} {}", printable(side_name(setup, side), setup.format.sides() > 2 ? 7 : 14),
                    count_of(so_far)[side]));
  return fmt::format("{}", fmt::join(counts, " · "));
}

std::string round_result_words(const GameSetup& setup, const Match& counted) {
  const std::size_t sides = setup.format.sides();
  Scores points = count_of(counted);
  const bool tied = leaders(points, all_sides(sides)).count() > 1;
  const auto winner = static_cast<Side>(std::ranges::max_element(points) - points.begin());
  const std::string what =
      counted.standing.stage == Stage::shoot_out ? " the shoot-out" : " the round";
  std::ranges::sort(points, std::greater());
  return fmt::format("{}, {}", tied ? "A tie" : side_wins(setup, winner) + what,
                     score_words(points, sides));
}

std::string validity_words(const GameSetup& setup, const Match& match) {
  const Position& position = match.position;
  if (match.standing.stage == Stage::shoot_out)
    return "Only 20s count. The board is cleared after each shot.";
  if (position.must_hit())
    return fmt::format("Hit one of {} discs, directly or through one of {}.",
                       whose_targets(setup, position),
                       whose_targets(setup, position) == "your" ? "its own" : "yours");
  if (!position.play_to_middle) return "Any shot will do: there is nothing to hit.";
  return "Leave your disc, or one that it strikes, in the 15 or on its line.";
}

std::string brief_validity_words(const GameSetup& setup, const Match& match) {
  const Position& position = match.position;
  if (match.standing.stage == Stage::shoot_out) return "Only 20s count";
  if (position.must_hit())
    return fmt::format("Hit one of {} discs", whose_targets(setup, position));
  return position.play_to_middle ? "Play to the middle: the 15 or its line" : "Any shot will do";
}

std::string ruling_words(const GameSetup& setup, const Position& before, const Ruling& ruling) {
  switch (ruling.reason) {
    case Reason::forfeit:
      return before.discs.size() == kMaxDiscs
                 ? fmt::format("The board is full, at {} discs: the disc is forfeited.", kMaxDiscs)
                 : "No room on the line: the disc is forfeited.";
    case Reason::no_contact:
      return foul_words(fmt::format("none of {} discs was hit", whose_targets(setup, before)),
                        ruling);
    case Reason::short_of_middle:
      return foul_words("no disc of the shot ended in the 15 or on its line", ruling);
    case Reason::contact:
    case Reason::middle: break;
  }
  return fmt::format("{}", fmt::join(effects(setup, before, ruling), " "));
}

}  // namespace crokinole
