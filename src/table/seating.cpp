#include "src/table/seating.hpp"

#include "game/text.hpp"
#include "src/bots/think_request.hpp"
#include "src/coach/error_lab.hpp"
#include "src/coach/measured_hand.hpp"
#include "src/room/setups.hpp"

namespace crokinole {

namespace {

/// The profile that a person's name in a seat stands for.
ProfileId profile_named(const Controller& who, Player player, Roster& roster) {
  if (has_given_name(who, player)) return who.profile;
  for (const Profile& profile : roster.profiles()) {
    if (canonical_name(profile.name) == canonical_name(who.name)) return profile.id;
  }
  // A profile that has never been named takes its first name. Any other is someone else's.
  const Profile* seated = roster.find(who.profile);
  if (seated == nullptr || seated->name != Profile{}.name) return roster.add({.name = who.name});
  roster.change(who.profile, [name = who.name](Profile& profile) { profile.name = name; });
  return who.profile;
}

bool is_seated(const GameSetup& setup, ProfileId id, Player before) {
  return std::ranges::count(std::span(setup.players).first(before), id, &Controller::profile) > 0;
}

}  // namespace

Controller controller_of(const Profile& profile, const Settings& settings) {
  const SteadinessFacts& facts = kSteadiness[index_of(profile.steadiness)];
  const Release release = profile.release.value_or(settings.release);
  if (release == Release::dice)
    return {.name = profile.name,
            .hand = scaled_hand(settings.hand, facts.dice_error),
            .profile = profile.id};
  const Technique technique{release, facts.sway, {profile.flick_strength, facts.flick_steadying}};
  return {.name = profile.name,
          .hand = measured_hand(technique, profile.misses(release)),
          .technique = technique,
          .profile = profile.id};
}

Steadiness steadiness_of(const Controller& who) {
  const auto* found = std::ranges::find(kSteadiness, who.technique.sway, &SteadinessFacts::sway);
  return found == kSteadiness.end() ? Steadiness::usual
                                    : static_cast<Steadiness>(found - kSteadiness.begin());
}

Hand measure_last_turn(Roster& roster, const Game& game) {
  const Position& before = game.tree.before(game.cursor).position;
  const Turn& turn = game.tree.turn(game.cursor);
  const Controller& who = game.setup.players[before.player()];
  if (const std::optional<Miss> miss = miss_of(before, turn); miss && !who.tuned) {
    roster.change(who.profile, [miss = *miss, flick = turn.technique.release ==
                                                      Release::flick](Profile& profile) {
      add_miss(flick ? profile.flick_misses : profile.timed_misses, miss);
    });
  }
  return measured_hand(turn.technique,
                       misses_of(roster, game, before.player(), turn.technique.release));
}

GameSetup offered_setup(const Roster& roster, const Settings& settings, bool newcomer) {
  GameSetup setup = usual_setup(Mode::singles, controller_of(roster.current(), settings));
  if (newcomer) setup.players[1] = bot_controller(levels().front());
  if (const std::optional<GameSetup>& last = roster.last_table()) {
    setup.format = last->format;
    setup.material = last->material;
    for (Player player = 0; player < lineup_of(setup.format.mode).players; ++player) {
      const Controller& was = last->players[player];
      // Someone who played alone hands over to whoever is playing now.
      const Profile* profile = only_person(*last) ? &roster.current() : roster.find(was.profile);
      Controller& who = setup.players[player];
      who = was.is_person() ? controller_of(profile != nullptr ? *profile : Profile{}, settings)
                            : bot_controller(bot_of({.bot = was.bot, .style = was.style}));
      if (!was.is_person()) who.name = was.name;
    }
  }
  name_players(setup);
  return setup;
}

void seat_people(GameSetup& setup, std::size_t people, const Roster& roster,
                 const Settings& settings) {
  if (lineup_of(setup.format.mode).players < people)
    setup.format = usual_format(people == 3 ? Mode::three : Mode::doubles, setup.format.scoring);
  std::vector<Profile> waiting{roster.current()};
  std::ranges::copy_if(roster.profiles(), std::back_inserter(waiting),
                       [&](const Profile& each) { return each.id != roster.current().id; });
  waiting.resize(people);
  for (Player player = 0; player < kMaxPlayers; ++player) {
    Controller& who = setup.players[player];
    if (player < people) {
      who = controller_of(waiting[player], settings);
    } else if (who.is_person()) {
      who = bot_controller(levels().front());
    }
  }
  name_players(setup);
}

void enrol(GameSetup& setup, const PerPlayer<std::optional<Steadiness>>& chosen, Roster& roster,
           const Settings& settings) {
  for (Player player = 0; player < lineup_of(setup.format.mode).players; ++player) {
    Controller& who = setup.players[player];
    if (!who.is_person()) continue;
    if (only_person(setup) == player && who.profile == kGuest && has_given_name(who, player))
      who.name = "Guest";
    const ProfileId id = profile_named(who, player, roster);
    // Nobody's results count twice in one game.
    const Profile* known = is_seated(setup, id, player) ? nullptr : roster.find(id);
    Profile profile = known != nullptr ? *known : Profile{.name = who.name};
    if (const std::optional<Steadiness> steadiness = chosen[player]) {
      profile.steadiness = *steadiness;
      roster.change(profile.id, [steadiness = *steadiness](Profile& stored) {
        stored.steadiness = steadiness;
      });
    }
    who = controller_of(profile, settings);
  }
  name_players(setup);
  roster.set_last_table(setup);
  if (const std::optional<Player> person = only_person(setup))
    roster.set_current(setup.players[*person].profile);
}

Controller person_named(const std::string& name, ProfileId at_hand, Roster& roster,
                        const Settings& settings) {
  const Controller typed{.name = name, .profile = at_hand};
  const Profile* profile = roster.find(profile_named(typed, 0, roster));
  Controller who = controller_of(profile != nullptr ? *profile : Profile{}, settings);
  // Nobody is "You" to the others.
  who.name = has_given_name(typed, 0) ? "" : name;
  return who;
}

GameSetup seated_afresh(const GameSetup& setup, const Roster& roster, const Settings& settings) {
  GameSetup again = setup;
  for (Player player = 0; player < lineup_of(setup.format.mode).players; ++player) {
    Controller& who = again.players[player];
    if (!who.is_person() || who.tuned) continue;
    if (const Profile* profile = roster.find(who.profile)) {
      who = controller_of(*profile, settings);
    } else if (who.technique.release != settings.release) {
      who = controller_of({.steadiness = steadiness_of(who)}, settings);
    }
    if (has_given_name(who, player)) who.name = setup.players[player].name;
  }
  return again;
}

Misses misses_of(const Roster& roster, const Game& game, Player player, Release release) {
  const Profile* profile = roster.find(game.setup.players[player].profile);
  return profile != nullptr ? profile->misses(release) : misses_in(game, player, release);
}

}  // namespace crokinole
