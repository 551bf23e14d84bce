#pragma once

#include "src/career/practice/practice_recorder.hpp"
#include "src/career/seating/seating.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/store/game_file.hpp"
#include "src/store/statistics.hpp"

namespace crokinole {

/// What screens may know of the players' results. It reads their files at each call.
class PlayerRecords {
 public:
  PlayerRecords(Storage& storage, Notices& notices, const Roster& roster, const Settings& settings)
      : storage_(storage), notices_(notices), roster_(roster), settings_(settings) {}

  /// Whoever is playing alone.
  [[nodiscard]] const Profile& current() const { return roster_.current(); }
  [[nodiscard]] Controller person() const { return controller_of(current(), settings_); }

  [[nodiscard]] Statistics statistics(ProfileId id) const {
    return load_statistics(storage_, notices_, id);
  }
  [[nodiscard]] Statistics statistics() const { return statistics(current().id); }
  /// Nothing while that game is being loaded.
  [[nodiscard]] std::optional<LastGame> last_game() const { return state_of_last_game(storage_); }
  [[nodiscard]] std::optional<Tournament> tournament() const {
    // Its own screen tells of any fault in it.
    Notices unsaid;
    return load_tournament(storage_, unsaid);
  }
  [[nodiscard]] std::optional<Tournament> tournament_under_way() const {
    const std::optional<Tournament> last = tournament();
    return last && !last->due().empty() ? last : std::nullopt;
  }
  void add_daily_try(Day day, std::size_t shot, const DailyRecord::Try& attempt) const {
    update_statistics(
        storage_, notices_, [&](Statistics& stored) { stored.daily.add(day, shot, attempt); },
        current().id);
  }
  [[nodiscard]] PracticeRecorder practice() const {
    const Controller who = person();
    return {storage_, notices_, current().id, footing_of(who.technique, who.hand)};
  }

 private:
  Storage& storage_;
  Notices& notices_;
  const Roster& roster_;
  const Settings& settings_;
};

}  // namespace crokinole
