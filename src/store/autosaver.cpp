#include "src/store/autosaver.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <random>

#include "game/input_error.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"

namespace crokinole {

namespace fs = std::filesystem;

namespace {

/// The save itself is replaced at each write, so it cannot carry the lock.
Path lock_path(const Path& save) {
  return save.parent_path() / ("." + save.stem().string() + ".lock");
}

Descriptor try_lock(const Path& save) {
  Descriptor lock(open(lock_path(save).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  return lock.is_open() && flock(lock.number(), LOCK_EX | LOCK_NB) == 0 ? std::move(lock)
                                                                        : Descriptor();
}

}  // namespace

Autosaver::Autosaver(const Path& data, const Path& opened_from) : path_(opened_from) {
  const Path folder = autosave_folder(data);
  std::error_code reported_by_the_write;
  fs::create_directories(folder, reported_by_the_write);
  if (fs::equivalent(opened_from.parent_path(), folder, reported_by_the_write))
    lock_ = try_lock(path_);
  if (lock_.is_open()) return;
  path_ = folder / fmt::format("{}-{:08x}.json",
                               time_text(std::chrono::system_clock::now(), "%Y-%m-%d-%H%M%S"),
                               std::random_device()());
  lock_ = try_lock(path_);
}

Autosaver::~Autosaver() {
  worker_.finish();
  if (lock_.is_open()) unlink(lock_path(path_).c_str());
}

void Autosaver::save(const Game& game) {
  worker_.start([game, path = path_](const std::stop_token& /*replaced*/) -> std::string {
    try {
      save_game(path, game);
      return {};
    } catch (const InputError& error) {
      return error.what();
    }
  });
}

std::optional<std::string> Autosaver::take_failure() {
  const std::optional<std::string> failure = worker_.take();
  if (!failure || std::exchange(failing_, !failure->empty()) || failure->empty())
    return std::nullopt;
  return "The game is not being saved, but you can play on. " + *failure;
}

}  // namespace crokinole
