#include "src/career/seating/new_game_plan.hpp"

#include <algorithm>

#include <utility>
#include "ai/rivals.hpp"
#include "game/released_boards.hpp"
#include "physics/boards.hpp"
#include "src/coach/words/titles.hpp"
#include "src/platform/language.hpp"
#include "src/room/setups.hpp"
#include "src/room/situations.hpp"
#include "text/names.hpp"

namespace crokinole {

namespace {

MessageId seat_title(const GameSetup& setup, Player player) {
  return title_of(lineup_of(setup.format.mode).seat[player]);
}

}  // namespace

NewGamePlan::NewGamePlan(const GameSetup& offered, Roster& roster, const Settings& settings)
    : setup_{.format = offered.format,
             .material =
                 offered.table_tuned ? material_of(kUsualBoard) : todays_board(offered.material),
             .seed = offered.seed},
      roster_(roster),
      settings_(settings) {
  // The game that is offered again may have been saved under the rule that takes every shot.
  setup_.format.shoot_out_stops = friendly_format_.shoot_out_stops = true;
  setup_.players.fill(bot_controller(club_bot()));
  for (Player player = 0; player < offered.seated().size(); ++player) {
    const Controller& was = offered.players[player];
    Controller& who = setup_.players[player];
    // A ghost comes only from its link.
    if (was.ghost) continue;
    who = was.is_person() ? controller_of(roster.profile_or_guest(was.profile), settings)
                          : bot_controller(bot_of({.bot = was.bot, .style = was.style}));
    if (roster.find(was.profile) != nullptr) continue;
    if (is_own_name(was.name)) type_name(player, was.name);
    if (who.is_person() && steadiness_of(was, settings.hand) != Steadiness::usual)
      chosen_[player] = steadiness_of(was, settings.hand);
  }
  name_players(setup_);
  if (offered.terms.kind == GameKind::rated) set_rated(true);
}

void NewGamePlan::type_name(Player player, const std::string& name) {
  Controller& who = setup_.players[player];
  if (who.is_person()) {
    // It was the own steadiness of whoever sat there.
    if (chosen_[player] == Steadiness::own) chosen_[player].reset();
    const Profile* profile = roster_.named(name);
    who = controller_of(profile != nullptr ? *profile : Profile{}, settings_);
  }
  who.name = name;
}

void NewGamePlan::seat(Player player, const Controller& who) {
  setup_.players[player] = who;
  chosen_[player].reset();
  name_players(setup_);
}

void NewGamePlan::seat_people(std::size_t people) {
  std::vector<Person> waiting;
  for (Player player = 0; player < setup_.seated().size(); ++player) {
    Controller who = setup_.players[player];
    // A name that the game gave belongs to the seat.
    if (!is_own_name(who.name)) who.name.clear();
    if (who.is_person()) waiting.push_back({who, chosen_[player]});
  }
  const auto invite = [&](const Person& person) {
    const ProfileId id = person.who.profile;
    if (id == kGuest ||
        std::ranges::none_of(waiting, [&](const Person& each) { return each.who.profile == id; }))
      waiting.push_back(person);
  };
  std::ranges::for_each(standing_, invite);
  standing_.assign(waiting.begin() + static_cast<std::ptrdiff_t>(std::min(people, waiting.size())),
                   waiting.end());
  if (waiting.empty()) invite({controller_of(roster_.current(), settings_)});
  for (const Profile& profile : roster_.profiles()) {
    // An owner with no name may be the one who has just typed a name over their seat.
    if (profile.is_named()) invite({controller_of(profile, settings_)});
  }
  waiting.resize(people, {controller_of({}, settings_)});

  const std::size_t seats = setup_.seated().size();
  const bool had_as_many = this->people() >= people;
  if (seats < people || (had_as_many && seats > lineup_of(mode_for(people)).players)) {
    setup_.format = usual_format(mode_for(people), setup_.format.scoring);
    setup_.terms = {};
  }
  for (Player player = 0; player < kMaxPlayers; ++player) {
    Controller& who = setup_.players[player];
    if (player < people) {
      who = waiting[player].who;
    } else if (who.is_person()) {
      who = bot_controller(levels().front());
    }
    chosen_[player] = player < people ? waiting[player].steadiness : std::nullopt;
  }
  name_players(setup_);
}

std::size_t NewGamePlan::people() const {
  return static_cast<std::size_t>(std::ranges::count_if(setup_.seated(), &Controller::is_person));
}

Steadiness NewGamePlan::steadiness(Player player) const {
  return chosen_[player].value_or(profile_at(player).steadiness);
}

void NewGamePlan::set_rated(bool rated) {
  setup_.terms = {rated ? GameKind::rated : GameKind::friendly};
  if (rated) {
    friendly_format_ = std::exchange(setup_.format, usual_format(Mode::singles));
    friendly_material_ = std::exchange(setup_.material, material_of(kUsualBoard));
  } else {
    setup_.format = friendly_format_;
    setup_.material = friendly_material_;
  }
  name_players(setup_);
}

bool NewGamePlan::repeats_an_earlier_seat(Player player) const {
  const Controller& who = setup_.players[player];
  return std::ranges::any_of(setup_.seated().first(player), [&](const Controller& other) {
    return (who.profile != kGuest && other.profile == who.profile) ||
           (is_own_name(who.name) && name_key(other.name) == name_key(who.name));
  });
}

bool NewGamePlan::is_newcomer(Player player) const {
  const Controller& who = setup_.players[player];
  return who.is_person() && who.profile == kGuest && !repeats_an_earlier_seat(player) &&
         !name_fault(who.name, kGuest, roster_) && roster_.profiles().size() < kMostProfiles;
}

GameSetup NewGamePlan::preview() const {
  GameSetup setup = setup_;
  for (Player player = 0; player < setup.seated().size(); ++player) {
    Controller& who = setup.players[player];
    who.name = is_blank(who.name) ? "" : trimmed(who.name);
    if (!who.is_person()) continue;
    const Profile* known = roster_.find(who.profile);
    Profile profile = known != nullptr ? *known : Profile{.name = who.name};
    // Nobody's results count twice in one game.
    if (repeats_an_earlier_seat(player)) profile.id = kGuest;
    profile.steadiness = steadiness(player);
    who = controller_of(profile, settings_);
  }
  name_players(setup);
  for (Player player = 0; player < setup.seated().size(); ++player) {
    Controller& who = setup.players[player];
    if (who.is_person() && who.profile == kGuest && who.name.is_you())
      who.name = PlayerName::guest();
    const auto used_in = [](std::span<const Controller> seats, const std::string& name) {
      return std::ranges::any_of(
          seats, [&](const Controller& other) { return name_key(other.name) == name_key(name); });
    };
    if (used_in(setup.seated().first(player), who.name))
      who.name = free_name(who.name, [&](const std::string& name) {
        return used_in(setup.seated(), name) || roster_.named(name) != nullptr;
      });
  }
  return setup;
}

std::vector<std::string> NewGamePlan::notes() const {
  const GameSetup played = preview();
  std::vector<std::string> notes;
  for (Player player = 0; player < played.seated().size(); ++player) {
    const Controller& who = played.players[player];
    const Message name = name_of(who, 40);
    const bool guest = who.is_person() && who.profile == kGuest;
    if (is_newcomer(player)) {
      notes.push_back(tr("{name} is new here, and will be remembered.", name));
    } else if (who.name != trimmed(setup_.players[player].name) ||
               (guest && is_own_name(who.name))) {
      notes.push_back(guest ? tr("{seat} plays as {name}, and nothing of theirs is kept.",
                                 seat_title(played, player), name)
                            : tr("{seat} plays as {name}.", seat_title(played, player), name));
    }
  }
  return notes;
}

std::optional<std::string> NewGamePlan::rating_fault() const {
  const Game game(preview());
  if (std::ranges::none_of(game.setup.seated(), &Controller::is_person))
    return tr("A rated game needs a person.");
  for (Player player = 0; player < game.setup.seated().size(); ++player) {
    const Controller& who = game.setup.players[player];
    if (who.is_person() && who.profile == kGuest && !is_newcomer(player))
      return tr("{seat} needs a name of their own for a rated game.", seat_title(setup_, player));
    if (!who.is_person() && !is_opponent(bot_of(who)))
      return tr("A rated game against a bot is against a rival or one of the five levels.");
  }
  if (!at_stake(game).rating)
    return tr("No timing and a gentler beat are not rated. Play it as a friendly.");
  return std::nullopt;
}

std::optional<std::string> NewGamePlan::fault() const {
  for (Player player = 0; player < setup_.seated().size(); ++player) {
    if (const std::string& name = setup_.players[player].name; !name.empty() && is_blank(name))
      return tr("{seat}'s name needs a letter or a number.", seat_title(setup_, player));
  }
  return rated() ? rating_fault() : std::nullopt;
}

GameSetup NewGamePlan::start() {
  GameSetup setup = preview();
  std::vector<Player> newcomers;
  for (Player player = 0; player < setup.seated().size(); ++player) {
    if (is_newcomer(player)) newcomers.push_back(player);
  }
  for (const Player player : newcomers)
    setup.players[player].profile = enrol(setup.players[player].name, roster_, setup.seated());
  for (Player player = 0; player < setup.seated().size(); ++player) {
    if (const std::optional<Steadiness> chosen = chosen_[player];
        chosen && setup.players[player].is_person())
      roster_.change(setup.players[player].profile,
                     [chosen](Profile& stored) { stored.steadiness = *chosen; });
  }
  if (rated()) make_rated(setup);
  roster_.set_last_table(setup);
  if (const std::optional<Player> person = only_person(setup);
      person && setup.players[*person].profile != kGuest)
    roster_.set_current(setup.players[*person].profile);
  return setup;
}

}  // namespace crokinole
