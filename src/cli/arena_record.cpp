#include "src/cli/arena_record.hpp"

#include "game/record.hpp"
#include "src/platform/terminal.hpp"
#include "text/input_error.hpp"

namespace crokinole {

ArenaRecord::ArenaRecord(Path path, const GameSetup& setup, int rounds)
    : path_(std::move(path)), game_(setup) {
  if (path_ == "-") throw InputError("--save: needs a file, as the report goes to standard output");
  const std::size_t most =
      kMaxTurns / static_cast<std::size_t>(game_.match().position.shots_left());
  if (static_cast<std::size_t>(rounds) > most)
    throw InputError("--save: a saved game holds at most {most} rounds of this mode", most);
  require_writable(path_);
}

void ArenaRecord::add_round(const Game& round) {
  const std::scoped_lock lock(mutex_);
  for (NodeId node = 1; node < round.tree.size(); ++node)
    game_.cursor = game_.tree.add(game_.cursor, round.tree.turn(node));
  std::error_code unknown;
  // A pipe or a device must get one game, not several.
  if (since_saved_.elapsed() < save_after_ || std::filesystem::is_other(path_, unknown)) return;
  const Stopwatch writing;
  try {
    write_file(path_, write_record(game_));
    saved_ = game_.cursor;
  } catch (const InputError&) {
    // The last save reports it.
  }
  // So that saving takes a small part of a long match.
  save_after_ = std::max(save_after_, 50 * writing.elapsed());
  since_saved_ = {};
}

bool ArenaRecord::save() {
  const std::scoped_lock lock(mutex_);
  if (saved_ != game_.cursor) write_file(path_, write_record(game_));
  saved_ = game_.cursor;
  return saved_ != kRoot;
}

void ArenaRecord::save_before_ending() {
  try {
    if (save()) warn("interrupted; the finished rounds are saved in " + shown(path_));
  } catch (const InputError& error) {
    warn(error.what());
  }
  // The program is about to end, and must not be part of the way through another write.
  mutex_.lock();
}

}  // namespace crokinole
