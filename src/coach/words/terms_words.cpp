#include "src/coach/words/terms_words.hpp"

#include <fmt/format.h>

namespace crokinole {

namespace {

std::string_view terms_word(const Game& game) {
  const GameKind kind = game.setup.terms.kind;
  if (kind == GameKind::online || kind == GameKind::practice) return kGameKindNames[index_of(kind)];
  if (game.setup.table_tuned) return "tuned table";
  if (game.assisted) return "assisted";
  if (game.conceded) return "conceded";
  if (kind == GameKind::friendly) return "";
  if (kind == GameKind::tournament) return "tournament";
  const AtStake stake = at_stake(game);
  return stake.rating ? "rated" : (stake.ladder ? "ladder" : "");
}

}  // namespace

std::string with_terms(const std::string& heading, const Game& game) {
  const std::string_view word = terms_word(game);
  return word.empty() ? heading : fmt::format("{} · {}", heading, word);
}

std::string concession_words(const Game& game) {
  if (!game.past_first_round()) return "The first round is not over, so that costs nothing.";
  if (only_person(game.setup)) return "The first round is over, so that counts as a loss.";
  return fmt::format("The first round is over, so that counts as a loss for {}, whose shot it is.",
                     side_name(game.setup, side_to_concede(game)));
}

std::string refusal_words(std::string_view what, const Game& game) {
  const GameKind kind = game.setup.terms.kind;
  if (kind == GameKind::rated)
    return fmt::format("{} is not allowed in a rated game. The menu can make it a friendly.", what);
  return fmt::format("{} is not allowed in {}.", what,
                     kind == GameKind::tournament ? "a tournament" : "this room");
}

}  // namespace crokinole
