#include "src/room/local_game.hpp"

#include "src/room/turns.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

void require_own_way(const Controller& who, const command::Shoot& shoot) {
  if (!who.is_person()) throw InputError("it is not your turn");
  if (shoot.own.has_value() != who.technique.traits().own_error)
    throw InputError(shoot.own ? msg("this seat shoots with no timing")
                               : msg("this seat releases its own shots"));
}

}  // namespace

GameStatus LocalGame::status() const {
  const Help help = game().help();
  return {.help = help, .turn_to_undo = help.take_backs ? last_own_turn(game()) : std::nullopt};
}

bool LocalGame::awaits_a_turn() const {
  const Game& latest = session_.game();
  return latest.cursor == game().cursor && !latest.match().standing.over;
}

void LocalGame::think_ahead() {
  const Game& latest = session_.game();
  if (awaits_a_turn() && !thinker_.busy() && !must_forfeit(latest) && !latest.shooter().is_person())
    thinker_.start(bot_request(latest));
}

void LocalGame::proceed() {
  if (!awaits_a_turn()) return;
  if (must_forfeit(session_.game())) return play(command::Forfeit{});
  think_ahead();
  bot_may_shoot_ = true;
}

void LocalGame::deliver(const Command& command) {
  // There is nobody else to see it.
  if (std::holds_alternative<command::Aim>(command)) return;
  try {
    if (const auto* shoot = std::get_if<command::Shoot>(&command))
      require_own_way(session_.game().shooter(), *shoot);
    play(command);
  } catch (const InputError& error) {
    unread_.emplace_back(event::Refused{error.message()});
  }
}

std::optional<Event> LocalGame::receive() {
  if (std::optional<Thought> thought = bot_may_shoot_ ? thinker_.take() : std::nullopt) {
    play(shoot_or_forfeit(thought->decision.shot()));
    note_thought({std::move(*thought), session_.game().cursor});
  }
  if (unread_.empty()) return std::nullopt;
  Event next = std::move(unread_.front());
  unread_.pop_front();
  return next;
}

void LocalGame::play(const Command& command) {
  for (Event& event : session_.apply(command)) {
    if (std::holds_alternative<event::CursorMoved>(event) ||
        std::holds_alternative<event::TurnPlayed>(event)) {
      thinker_.cancel();
      bot_may_shoot_ = false;
    }
    // A shot that is being chosen must suit the new board, and the seat may have changed hands.
    if (std::holds_alternative<event::SetupChanged>(event) && thinker_.busy()) {
      thinker_.cancel();
      if (!session_.game().shooter().is_person()) thinker_.start(bot_request(session_.game()));
    }
    unread_.push_back(std::move(event));
  }
}

}  // namespace crokinole
