#include "src/career/tournament/organiser.hpp"

#include "game/record.hpp"
#include "src/career/saved_games.hpp"
#include "src/career/seating/seating.hpp"
#include "src/career/tournament/entrants.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/platform/language.hpp"
#include "src/store/library.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

/// Another running copy may have added someone whom this one's roster does not have, or their
/// entry may only need mending.
bool may_be_stored(Storage& storage, ProfileId person) {
  Notices faults;
  return load_profiles(storage, faults).find(person) != nullptr || !faults.empty();
}

}  // namespace

Organiser::Organiser(Storage& storage, Notices& notices, Jobs& jobs)
    : storage_(storage),
      notices_(notices),
      tournament_(load_tournament(storage, notices)),
      job_(jobs) {}

void Organiser::reload() {
  // Any fault in the file was told when it was first read.
  Notices said_already;
  tournament_ = load_tournament(storage_, said_already);
  roster_followed_ = false;
}

void Organiser::change(const std::function<void(Tournament&)>& edit) {
  update_tournament(storage_, notices_, [&](Tournament& stored) {
    if (stored.seed == tournament_.value().seed &&
        stored.entrants.size() == tournament_->entrants.size())
      edit(stored);
  });
  reload();
}

void Organiser::withdraw(std::size_t entrant) {
  change([&](Tournament& tournament) { tournament.withdraw(entrant); });
}

void Organiser::follow(const Roster& roster) {
  Tournament followed = tournament_.value();
  name_entrants(roster, followed.entrants);
  for (std::size_t entrant = 0; entrant < followed.entrants.size(); ++entrant) {
    const Entrant& who = followed.entrants[entrant];
    // Withdrawing again awards any walkover that could not be read.
    if (who.withdrawn() || (who.is_person() && roster.find(who.profile) == nullptr &&
                            !may_be_stored(storage_, who.profile)))
      followed.withdraw(entrant);
  }
  if (followed != tournament_) {
    change([&](Tournament& stored) {
      for (std::size_t entrant = 0; entrant < stored.entrants.size(); ++entrant) {
        stored.entrants[entrant].name = followed.entrants[entrant].name;
        if (followed.entrants[entrant].withdrawn()) stored.withdraw(entrant);
      }
    });
  }
  roster_followed_ = true;
}

bool Organiser::update(const Roster& roster, const Settings& settings) {
  if (tournament_ && !roster_followed_) follow(roster);
  if (const std::optional<FixtureResult> result = job_.take()) {
    enter_result(storage_, notices_, playing_, *result);
    reload();
    stuck_ = tournament_ && tournament_->fixture_due_with(playing_);
  }
  if (job_.busy() || stuck_ || !tournament_) return job_.busy();
  for (const std::size_t fixture : tournament_->due()) {
    const GameSetup setup = fixture_setup(*tournament_, fixture, roster, settings);
    if (setup.players[0].is_person() || setup.players[1].is_person()) continue;
    playing_ = setup.seed;
    job_.start({write_record(Game(setup))});
    break;
  }
  return job_.busy();
}

Organiser::Seating Organiser::game_for(std::size_t fixture, const Roster& roster,
                                       const Settings& settings) {
  const Tournament& tournament = tournament_.value();
  const auto begun = tournament.autosaves.find(fixture);
  for (const StoredFile& file : storage_.list(Shelf::autosaves)) {
    if (begun == tournament.autosaves.end() || file.name.file != begun->second) continue;
    try {
      Game game = open_own_game(storage_, file.name);
      if (game.assisted || !game.setup.terms.strict()) break;
      if (game.match().standing.over)
        enter_result(storage_, notices_, game.setup.seed, result_of_game(game));
      if (game.setup.seed == tournament.seed_of(fixture)) return {std::move(game), file.name};
    } catch (const InputError& error) {
      notices_.push_back(tr("{cause}. The game starts again.", error.message()));
    }
  }
  Seating fresh{Game(fixture_setup(tournament, fixture, roster, settings)), new_autosave()};
  const std::array entrants = tournament.fixtures().at(fixture).entrants;
  for (const Controller& who : fresh.game.setup.seated()) {
    const Profile* profile = roster.find(who.profile);
    if (profile != nullptr && controller_of(*profile, settings).technique != who.technique)
      notices_.push_back(tr(
          "{name}: a tournament is played to its end with the way to shoot that it was begun with.",
          name_of(who, 24)));
  }
  change([&](Tournament& stored) {
    stored.autosaves[fixture] = fresh.autosave.file;
    for (const Player player : {0U, 1U}) {
      Entrant& entrant = stored.entrants[entrants[player]];
      if (entrant.is_person() && !entrant.first_seat)
        entrant.first_seat = fresh.game.setup.players[player];
    }
  });
  return fresh;
}

}  // namespace crokinole
