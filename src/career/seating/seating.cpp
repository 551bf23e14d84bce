#include "src/career/seating/seating.hpp"

#include "src/coach/measured_hand.hpp"
#include "src/platform/language.hpp"
#include "src/room/setups.hpp"
#include "src/room/situations.hpp"
#include "text/names.hpp"

namespace crokinole {

Handicap handicap_of(const Profile& profile, const Settings& settings) {
  const bool own = profile.steadiness == Steadiness::own;
  if (own && profile.own_handicap) return *profile.own_handicap;
  const SteadinessFacts& facts =
      kSteadiness[index_of(own ? Steadiness::usual : profile.steadiness)];
  return {facts.sway, facts.flick_steadying, scaled_hand(settings.hand, facts.dice_error)};
}

Controller controller_of(const Profile& profile, const Settings& settings) {
  const Handicap handicap = handicap_of(profile, settings);
  const Release release = release_of(profile, settings);
  if (!traits_of(release).own_error)
    return {.name = profile.name, .hand = handicap.dice, .profile = profile.id};
  const Technique technique{
      release,
      handicap.sway,
      {std::min(profile.flick_strength, kStrengthRange.high), handicap.flick_steadying}};
  return {.name = profile.name,
          .hand = measured_hand(technique, profile.recent),
          .technique = technique,
          .profile = profile.id};
}

Steadiness steadiness_of(const Controller& who, const Hand& accuracy) {
  const auto has = [&](const SteadinessFacts& facts) {
    if (who.technique.traits().own_error) return who.technique.sway == facts.sway;
    return who.hand == scaled_hand(accuracy, facts.dice_error);
  };
  // With an exact hand, all are alike.
  if (has(kSteadiness[index_of(Steadiness::usual)])) return Steadiness::usual;
  const auto found = std::ranges::find_if(kSteadiness, has);
  return found == kSteadiness.end() ? Steadiness::usual
                                    : static_cast<Steadiness>(found - kSteadiness.begin());
}

GameSetup offered_setup(const Roster& roster, const Settings& settings, bool newcomer) {
  GameSetup setup = usual_setup(Mode::singles, controller_of(roster.current(), settings));
  if (newcomer) setup.players[1] = bot_controller(levels().front());
  if (const std::optional<GameSetup>& last = roster.last_table()) {
    setup.format = last->format;
    setup.material = last->material;
    setup.terms = last->terms;
    for (Player player = 0; player < lineup_of(setup.format.mode).players; ++player) {
      const Controller& was = last->players[player];
      // Someone who played alone hands over to whoever is playing now.
      const Profile* profile = only_person(*last) ? &roster.current() : roster.find(was.profile);
      Controller& who = setup.players[player];
      who = was.is_person()
                ? controller_of(profile != nullptr
                                    ? *profile
                                    : Profile{.steadiness = steadiness_of(was, settings.hand)},
                                settings)
                : bot_controller(bot_of({.bot = was.bot, .style = was.style}));
      if (!was.is_person()) who.name = was.name;
    }
  }
  name_players(setup);
  return setup;
}

bool is_own_name(const std::string& typed) {
  return !is_blank(typed) && !PlayerName(trimmed(typed)).is_default();
}

std::optional<std::string> name_fault(const std::string& name, ProfileId own_id,
                                      const Roster& roster) {
  if (is_blank(name)) return tr("A name needs a letter or a number.");
  if (const Profile* holder = roster.named(name); holder != nullptr && holder->id != own_id)
    return tr("There is already a player called {name}.", holder->shown_name(40));
  if (!is_own_name(name)) return tr("The game gives that name out itself.");
  return std::nullopt;
}

ProfileId enrol(const std::string& name, Roster& roster, std::span<const Controller> seated) {
  if (const Profile* known = roster.named(name)) return known->id;
  const Profile& first = roster.profiles().front();
  if (!roster.is_unused(first) || std::ranges::count(seated, first.id, &Controller::profile) > 0)
    return roster.add({.name = trimmed(name)});
  roster.change(first.id, [name = trimmed(name)](Profile& profile) { profile.name = name; });
  return first.id;
}

Controller person_named(const std::string& name, ProfileId at_hand, Roster& roster,
                        const Settings& settings) {
  const bool typed = is_own_name(name);
  const Profile* profile = roster.find(typed ? enrol(name, roster) : at_hand);
  Controller who =
      controller_of(profile != nullptr ? *profile : Profile{.name = trimmed(name)}, settings);
  // Nobody is "You" to the others.
  if (!typed) who.name.clear();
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
      who = controller_of({.steadiness = steadiness_of(who, settings.hand)}, settings);
    }
    if (who.name.is_default()) who.name = setup.players[player].name;
  }
  return again;
}

void hand_over_to_its_person(const GameSetup& setup, Roster& roster) {
  const std::optional<Player> person = only_person(setup);
  if (const Profile* own = roster.find(person ? setup.players[*person].profile : kGuest))
    roster.set_current(own->id);
}

RecentShots recent_shots_of(const Roster& roster, const Game& game, Player player) {
  const Profile* profile = roster.find(game.setup.players[player].profile);
  return profile != nullptr ? profile->recent : recent_shots_in(game, player);
}

}  // namespace crokinole
