#include "src/career/tournament/tournament_games.hpp"

#include <fmt/format.h>

#include "game/session.hpp"
#include "physics/boards.hpp"
#include "src/career/saved_games.hpp"
#include "src/career/seating/seating.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/coach/measured_hand.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/room/setups.hpp"
#include "src/room/situations.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// Another running copy may have added someone whom this one's roster does not have, or their
/// entry may only need mending.
bool may_be_stored(Storage& storage, ProfileId person) {
  Notices faults;
  return load_profiles(storage, faults).find(person) != nullptr || !faults.empty();
}

Controller seat_of(const Entrant& person, const Roster& roster, const Settings& settings) {
  const Profile* found = roster.find(person.profile);
  const Profile profile = found != nullptr ? *found : Profile{.id = person.profile};
  Controller who = controller_of(profile, settings);
  if (!person.first_seat) return who;
  who.technique = person.first_seat->technique;
  const Release release = who.technique.release;
  // That only suits a flick to the device, which may be another by now.
  if (release == Release::flick) who.technique.flick.strength = profile.flick_strength;
  who.hand = release == Release::dice ? person.first_seat->hand
                                      : measured_hand(who.technique, profile.misses(release));
  return who;
}

}  // namespace

Entrant entrant_of(const Bot& bot) {
  constexpr std::array<std::string_view, kStyleNames.size()> kKinds{"bot", "sniper", "hider",
                                                                    "peeler", "trickster"};
  const Controller who = bot_controller(bot);
  return {fmt::format("{} {}", capitalised(bot.name), kKinds[index_of(bot.thinking.style)]),
          who.bot, who.style};
}

std::vector<Entrant> field_for(const Profile& person, const Ladder& ladder) {
  constexpr std::array<std::pair<int, Style>, 5> kField{{{-1, Style::peeler},
                                                         {-1, Style::twenties},
                                                         {0, Style::ricochet},
                                                         {0, Style::hider},
                                                         {1, Style::balanced}}};
  std::vector<Entrant> field{{.name = person.name, .profile = person.id}};
  for (const auto& [step, style] : kField) {
    const int level = std::max(1, static_cast<int>(ladder.highest())) - 1 + step;
    Bot bot = levels()[static_cast<std::size_t>(std::clamp<int>(level, 0, kLevels - 1))];
    bot.thinking.style = style;
    field.push_back(entrant_of(bot));
  }
  return field;
}

GameSetup fixture_setup(const Tournament& tournament, std::size_t fixture, const Roster& roster,
                        const Settings& settings) {
  const Fixture game = tournament.fixtures().at(fixture);
  GameSetup setup{.format = format_of(game.heat),
                  .material = material_of(kUsualBoard),
                  .seed = tournament.seed_of(fixture),
                  .terms = {GameKind::tournament}};
  for (const Player player : {0U, 1U}) {
    const Entrant& entrant = tournament.entrants[game.entrants[player]];
    setup.players[player] =
        entrant.is_person() ? seat_of(entrant, roster, settings)
                            : bot_controller(bot_of({.bot = entrant.bot, .style = entrant.style}));
    setup.players[player].name = entrant.name;
  }
  return setup;
}

FixtureResult BotGameRequest::run(const std::stop_token& stop) const {
  Session session(read_record(record));
  const Game& game = session.game();
  while (!game.match().standing.over && !stop.stop_requested()) {
    const Bot bot = bot_of(game.setup.players[game.match().position.player()]);
    session.apply(shoot_or_forfeit(
        decide(bot, situation_at(game, game.cursor), session.seed_for(Purpose::bot), stop).shot()));
  }
  return result_of_game(game);
}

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
      notices_.push_back(fmt::format("{}. The game starts again.", error.what()));
    }
  }
  Seating fresh{Game(fixture_setup(tournament, fixture, roster, settings)), new_autosave()};
  const std::array entrants = tournament.fixtures().at(fixture).entrants;
  for (const Controller& who : fresh.game.setup.seated()) {
    const Profile* profile = roster.find(who.profile);
    if (profile != nullptr && controller_of(*profile, settings).technique != who.technique)
      notices_.push_back(fmt::format(
          "{}: a tournament is played to its end with the way to shoot that it was begun with.",
          printable(who.name, 24)));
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
