#include "src/coach/words/ruling_words.hpp"

#include <fmt/ranges.h>

#include <utility>

#include "src/platform/language.hpp"

namespace crokinole {

namespace {

/// The side whose discs the shooter may hit, if there is only one.
std::optional<Side> sole_target(const Position& position) {
  SideSet targets;
  for (const Disc& disc : position.discs) targets[disc.side] = disc.side != position.side();
  for (Side side = 0; side < kMaxSides && targets.count() == 1; ++side) {
    if (targets[side]) return side;
  }
  return std::nullopt;
}

std::string no_contact_words(const GameSetup& setup, const Position& before) {
  const std::optional<Side> target = sole_target(before);
  if (!target) return tr("Foul: none of the others' discs was hit.");
  return is_you(setup, *target)
             ? tr("Foul: none of your discs was hit.")
             : tr("Foul: none of {name}'s discs was hit.", name_of(setup, *target));
}

std::string penalty_words(const Ruling& ruling) {
  return std::ranges::count(ruling.discs, Fate::foul, &RuledDisc::fate) == 1
             // TRANSLATORS: "The shooter" is always the disc that was shot, and not a person.
             ? tr("The shooter comes off.")
             : tr("The shooter and what it struck come off.");
}

/// Some of one side's discs that met one fate, and whether the shooter is told with them.
struct LostDiscs {
  Side side;
  std::ptrdiff_t count;
  bool with_shooter;
};

std::string ditch_words(const GameSetup& setup, const LostDiscs& lost) {
  const auto& [side, count, with_shooter] = lost;
  if (is_you(setup, side))
    return with_shooter ? tr_n("The shooter and your disc are in the ditch.",
                               "The shooter and {count} of your discs are in the ditch.", count)
                        : tr_n("Your disc is in the ditch.",
                               "{count} of your discs are in the ditch.", count);
  const Message name = name_of(setup, side);
  return with_shooter
             ? tr_n("The shooter and {name}'s disc are in the ditch.",
                    "The shooter and {count} of {name}'s discs are in the ditch.", count, name)
             : tr_n("{name}'s disc is in the ditch.", "{count} of {name}'s discs are in the ditch.",
                    count, name);
}

std::string line_words(const GameSetup& setup, const LostDiscs& lost) {
  const auto& [side, count, with_shooter] = lost;
  if (is_you(setup, side))
    return with_shooter ? tr_n("The shooter and your disc are out on the line.",
                               "The shooter and {count} of your discs are out on the line.", count)
                        : tr_n("Your disc is out on the line.",
                               "{count} of your discs are out on the line.", count);
  const Message name = name_of(setup, side);
  return with_shooter
             ? tr_n("The shooter and {name}'s disc are out on the line.",
                    "The shooter and {count} of {name}'s discs are out on the line.", count, name)
             : tr_n("{name}'s disc is out on the line.",
                    "{count} of {name}'s discs are out on the line.", count, name);
}

/// A sentence for each side that lost discs to the ditch, or to the line.
void tell_losses(const GameSetup& setup, const Ruling& ruling, Fate fate,
                 std::vector<std::string>& sentences) {
  const bool ditch = fate == Fate::ditch;
  bool shooter_untold = ruling.discs.back().fate == fate;
  for (Side side = 0; side < kMaxSides; ++side) {
    const auto count = std::count_if(
        ruling.discs.begin(), ruling.discs.end() - 1,
        [&](const RuledDisc& disc) { return disc.side == side && disc.fate == fate; });
    if (count == 0) continue;
    const LostDiscs lost{side, count, std::exchange(shooter_untold, false)};
    sentences.push_back(ditch ? ditch_words(setup, lost) : line_words(setup, lost));
  }
  if (shooter_untold)
    sentences.push_back(ditch ? tr("The shooter is in the ditch.")
                              : tr("The shooter is out on the line."));
}

/// What a valid shot did, most important first.
std::string effect_words(const GameSetup& setup, const Position& before, const Ruling& ruling) {
  std::vector<std::string> sentences;
  if (ruling.reason == Reason::contact && ruling.takeouts_by(before.side()) == 0)
    sentences.push_back(tr("A hit, but no takeout."));
  for (Side side = 0; side < kMaxSides; ++side) {
    if (const int points = kTwenty * ruling.twenties_for(side); points > 0)
      sentences.push_back(is_you(setup, side)
                              ? tr("{points} for you.", points)
                              : tr("{points} for {name}.", points, name_of(setup, side)));
  }
  tell_losses(setup, ruling, Fate::ditch, sentences);
  tell_losses(setup, ruling, Fate::line, sentences);
  if (std::ranges::any_of(ruling.discs, &RuledDisc::knocked_back))
    sentences.push_back(tr("A disc cannot come back from the outer line."));
  if (const RuledDisc& shooter = ruling.discs.back(); shooter.fate == Fate::board) {
    const bool saved_by_the_line = ruling.reason == Reason::middle && before.play_to_middle &&
                                   in_the_middle(shooter.at) &&
                                   !inside_line(shooter.at, kFifteenLine);
    sentences.push_back(saved_by_the_line
                            ? tr("The shooter touches the 15's line, so it stays, and counts 10.")
                            : tr("The shooter lies in the {ring}.", shooter.points()));
  }
  return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace

std::string validity_words(const GameSetup& setup, const Match& match) {
  const Position& position = match.position;
  if (match.standing.stage == Stage::shoot_out)
    return tr("Only 20s count. The board is cleared after each shot.");
  if (!position.must_hit())
    return position.play_to_middle
               ? tr("Leave your disc, or one that it strikes, in the 15 or on its line.")
               : tr("Any shot will do: there is nothing to hit.");

  const std::optional<Side> target = sole_target(position);
  if (!target) return tr("Hit one of the others' discs, directly or through one of yours.");
  if (is_you(setup, *target))
    // TRANSLATORS: This tells the player what their opponent must do.
    return tr("Hit one of your discs, directly or through one of its own.");
  return tr("Hit one of {name}'s discs, directly or through one of yours.",
            name_of(setup, *target));
}

std::string brief_validity_words(const GameSetup& setup, const Match& match) {
  const Position& position = match.position;
  if (match.standing.stage == Stage::shoot_out) return tr("Only 20s count");
  if (!position.must_hit())
    return position.play_to_middle ? tr("Play to the middle: the 15 or its line")
                                   : tr("Any shot will do");

  const std::optional<Side> target = sole_target(position);
  if (!target) return tr("Hit one of the others' discs");
  return is_you(setup, *target) ? tr("Hit one of your discs")
                                : tr("Hit one of {name}'s discs", name_of(setup, *target));
}

std::string turn_words(const GameSetup& setup, const Position& before, const Turn& turn) {
  return turn.timed_out ? tr("The time ran out, so the disc is lost.")
                        : ruling_words(setup, before, turn.ruling);
}

std::string ruling_words(const GameSetup& setup, const Position& before, const Ruling& ruling) {
  switch (ruling.reason) {
    case Reason::forfeit:
      return before.discs.size() == kMaxDiscs
                 ? tr("The board is full, at {most} discs: the disc is forfeited.", kMaxDiscs)
                 : tr("No room on the line: the disc is forfeited.");
    case Reason::no_contact: return no_contact_words(setup, before) + " " + penalty_words(ruling);
    case Reason::short_of_middle:
      return tr("Foul: no disc of the shot ended in the 15 or on its line.") + " " +
             penalty_words(ruling);
    case Reason::contact:
    case Reason::middle: break;
  }
  return effect_words(setup, before, ruling);
}

}  // namespace crokinole
