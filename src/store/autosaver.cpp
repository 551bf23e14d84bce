#include "src/store/autosaver.hpp"

#include "src/platform/language.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "text/input_error.hpp"

namespace crokinole {

Autosaver::Autosaver(Storage& storage, const std::optional<StoredName>& opened_from,
                     Notices& notices)
    : storage_(storage), notices_(notices) {
  if (opened_from && opened_from->shelf == Shelf::autosaves)
    claim_ = storage.claim(file_ = *opened_from);
  if (!claim_) claim_ = storage.claim(file_ = new_autosave());
}

Autosaver::~Autosaver() {
  while (busy()) finish_oldest();
  if (failure_) notices_.push_back(tr("The game's last shots were not saved. {cause}", *failure_));
}

void Autosaver::save(const Game& game) {
  // Another copy has played on in this game, so the two part here.
  if (!storage_.keeps_claim(file_)) {
    claim_ = storage_.claim(file_ = new_autosave());
    parted_ = true;
  }
  writes_.push_back(storage_.later(
      [this, saved = parted_ && game.contested() ? copy_of(game) : game, number = ++asked_] {
        if (number != asked_) return;
        save_game(storage_, file_, saved);
        note_played(storage_, file_, saved);
      }));
}

void Autosaver::finish_oldest() {
  try {
    writes_.front().get();
    // Only the newest is sure to have been tried.
    if (writes_.size() == 1) failure_.reset();
  } catch (const InputError& error) {
    failure_ = error.message();
  }
  writes_.pop_front();
}

bool Autosaver::update() {
  while (busy() && writes_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    finish_oldest();
  if (!std::exchange(reported_, failure_.has_value()) && failure_)
    notices_.push_back(tr("The game is not being saved, but you can play on. {cause}", *failure_));
  return busy();
}

}  // namespace crokinole
