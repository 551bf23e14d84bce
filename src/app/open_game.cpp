#include "src/app/open_game.hpp"

#include <fmt/format.h>

#include "src/room/local_link.hpp"

namespace crokinole {

OpenGame::OpenGame(const Services& services, Game game, const GameOptions& options)
    : keeper_(options.practice ? nullptr
                               : std::make_unique<GameKeeper>(services.storage, services.notices,
                                                              options.opened_from)),
      table_(local_game(std::move(game), services.jobs), services.jobs, {},
             [this](const RoomEvent& event, const Game& now) {
               if (keeper_) keeper_->follow(event, now);
             }) {
  if (options.start_with_hint) table_.ask_hint();
}

void OpenGame::toggle_debugging() {
  debugging_ = !debugging_;
  table_.clock().set_speed(1);
}

void OpenGame::undo(bool same_aim) {
  const std::optional<NodeId> turn = last_own_turn(game());
  if (!turn) return;
  if (same_aim) return table_.retry(*turn);
  table_.go_to(game().tree.parent(*turn));
}

void OpenGame::assist(Context& context, std::string_view what,
                      const std::function<void(Context&)>& action) {
  const auto go_ahead = [this, action](Context& then) {
    // Nothing can help to win a game that is over.
    if (!game().tree.match(game().tree.end_of_line(game().cursor)).standing.over)
      table_.request(command::MarkAssisted{});
    action(then);
  };
  if (!keeper_ || !keeper_->ladder_at_stake(game())) return go_ahead(context);
  context.push(question_screen({"Give up the ladder step?",
                                fmt::format("Winning this game would take you up the ladder. {} "
                                            "marks it as assisted, and it will then not count.",
                                            what),
                                "Go ahead", go_ahead}));
}

void OpenGame::leave(Context& context) const {
  if (practice()) return context.pop(2);
  context.open(title_screen(context));
}

}  // namespace crokinole
