#include "src/coach/words/terms_words.hpp"

#include "src/platform/language.hpp"

namespace crokinole {

namespace {

struct RefusalWords {
  MessageId rated;
  MessageId tournament;
  MessageId room;
};
/// In the order of Withheld.
constexpr auto kRefusalWords = std::to_array<RefusalWords>({
    {msgid("A hint is not allowed in a rated game."),
     msgid("A hint is not allowed in a tournament."), msgid("A hint is not allowed in this room.")},
    {msgid("Taking a shot back is not allowed in a rated game."),
     msgid("Taking a shot back is not allowed in a tournament."),
     msgid("Taking a shot back is not allowed in this room.")},
    {msgid("Stepping back is not allowed in a rated game."),
     msgid("Stepping back is not allowed in a tournament."),
     msgid("Stepping back is not allowed in this room.")},
    {msgid("Tuning is not allowed in a rated game."),
     msgid("Tuning is not allowed in a tournament."), msgid("Tuning is not allowed in this room.")},
    {msgid("Changing the way to shoot is not allowed in a rated game."),
     msgid("Changing the way to shoot is not allowed in a tournament."),
     msgid("Changing the way to shoot is not allowed in this room.")},
});

}  // namespace

TermsMark terms_mark(const Game& game) {
  const GameKind kind = game.setup.terms.kind;
  if (kind == GameKind::online) return TermsMark::online;
  if (kind == GameKind::practice) return TermsMark::practice;
  if (game.setup.table_tuned) return TermsMark::tuned_table;
  if (game.assisted) return TermsMark::assisted;
  if (game.conceded) return TermsMark::conceded;
  if (std::ranges::any_of(game.setup.seated(),
                          [](const Controller& who) { return who.ghost.has_value(); }))
    return TermsMark::ghost;
  if (kind == GameKind::friendly) return TermsMark::none;
  if (kind == GameKind::tournament) return TermsMark::tournament;
  const AtStake stake = at_stake(game);
  return stake.rating ? TermsMark::rated : (stake.stars ? TermsMark::tour : TermsMark::none);
}

std::string with_terms(const std::string& heading, TermsMark mark) {
  // TRANSLATORS: These mark a game: "Round 2 of 4 · online".
  constexpr std::array kMarks{MessageId{},          msgid("online"),    msgid("practice"),
                              msgid("tuned table"), msgid("with help"), msgid("conceded"),
                              msgid("tournament"),  msgid("rated"),     msgid("for stars"),
                              msgid("ghost")};
  return mark == TermsMark::none ? heading : heading + " · " + tr(kMarks[index_of(mark)]);
}

std::string concession_words(const Game& game) {
  if (!game.past_first_round()) return tr("The first round is not over, so that costs nothing.");
  if (at_stake(game).stars)
    return tr("The first round is over, so that counts as a loss, and earns no star.");
  if (only_person(game.setup)) return tr("The first round is over, so that counts as a loss.");
  return tr("The first round is over, so that counts as a loss for {name}, whose shot it is.",
            name_of(game.setup, side_to_concede(game)));
}

std::string refusal_words(Withheld what, const Game& game) {
  const RefusalWords& words = kRefusalWords[index_of(what)];
  const GameKind kind = game.setup.terms.kind;
  if (kind == GameKind::rated)
    return tr(words.rated) + " " + tr("Tools, in the menu, can make it a friendly.");
  return tr(kind == GameKind::tournament ? words.tournament : words.room);
}

}  // namespace crokinole
