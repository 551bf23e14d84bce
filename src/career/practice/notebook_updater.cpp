#include "src/career/practice/notebook_updater.hpp"

#include "game/record.hpp"
#include "src/coach/accuracy.hpp"
#include "src/store/library.hpp"
#include "src/store/profiles_file.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

/// Older games say little of today's habits.
constexpr std::size_t kRecentGames = 20;

}  // namespace

StudyRequest::Result StudyRequest::run(const std::stop_token& stop) const {
  constexpr std::size_t kMostTried = 3;
  /// Keeps an endless game from taking hours.
  constexpr int kMostHits = 100;
  std::optional<Game> game;
  try {
    game = read_record(record);
  } catch (const InputError&) {
    return {};
  }
  if (!game->decided()) return {};

  Study study{.by_terms = true};
  if (game->setup.terms.kind == GameKind::practice) return {study};
  std::vector<std::pair<double, NodeId>> mistakes;
  for (const NodeId node : shots_to_review(*game)) {
    const Position& position = game->tree.before(node).position;
    const Controller& who = game->setup.players[position.player()];
    const bool own = who.is_person() && std::ranges::count(ids, who.profile) > 0 &&
                     !game->tree.turn(node).by_bot;
    if (!own || !position.must_hit() || study.habits.hits == kMostHits || stop.stop_requested())
      continue;
    const ShotToReview shot = shot_to_review(*game, node);
    const ShotReview review = review_shot(shot, stop);
    study.habits.add(shot.situation, shot.intended, review);
    if (grade_of(review) == Grade::mistake) mistakes.emplace_back(review.choice_loss(), node);
  }
  std::ranges::sort(mistakes, std::greater());
  for (const auto& [loss, node] :
       std::span(mistakes).first(std::min(mistakes.size(), kMostTried))) {
    const std::optional<Puzzle> puzzle = find_puzzle(game->tree.before(node).position, stop);
    if (puzzle && !solves(*puzzle, game->tree.turn(node).intended))
      study.puzzles.push_back(*puzzle);
  }
  return {study};
}

NotebookUpdater::NotebookUpdater(Storage& storage, Notices& notices, Jobs& jobs, ProfileId profile)
    : storage_(storage),
      notices_(notices),
      profile_(profile),
      ids_(ids_of(storage, profile)),
      studies_(load_notebook(storage, notices, profile)),
      waiting_(games_by_last_play(storage)),
      job_(jobs) {
  // Some will be other people's, or unfinished.
  waiting_.resize(std::min(waiting_.size(), 2 * kRecentGames));
  std::erase_if(waiting_, [&](const StoredName& name) {
    const auto study = std::ranges::find(studies_, name.file, &Study::game);
    return study != studies_.end() && (study->by_terms || study->habits.hits == 0);
  });
}

bool NotebookUpdater::update() {
  if (const std::optional<std::vector<Study>> made = job_.take()) {
    for (Study study : *made) {
      study.game = waiting_.back().file;
      add_to_notebook(storage_, notices_, profile_, {study});
      std::erase_if(studies_, [&](const Study& old) { return old.game == study.game; });
      studies_.push_back(study);
    }
    waiting_.pop_back();
  }
  if (job_.busy() || waiting_.empty()) return job_.busy();
  if (!storage_.load(waiting_.back())) return true;
  try {
    job_.start({storage_.read(waiting_.back(), kMaxRecordBytes), ids_});
  } catch (const InputError&) {
    waiting_.pop_back();
  }
  return true;
}

std::vector<HabitRecord> NotebookUpdater::recent() const {
  std::vector<HabitRecord> records;
  for (auto study = studies_.rbegin(); study != studies_.rend() && records.size() < kRecentGames;
       ++study) {
    if (study->habits.hits > 0) records.push_back(study->habits);
  }
  return records;
}

std::vector<Puzzle> NotebookUpdater::puzzles() const {
  std::vector<Puzzle> all;
  for (const Study& study : studies_)
    all.insert(all.begin(), study.puzzles.begin(), study.puzzles.end());
  return all;
}

}  // namespace crokinole
