#include "src/screens/debug/tuner.hpp"

#include <fmt/format.h>

#include "ai/bot.hpp"
#include "src/coach/measured_hand.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/titles.hpp"
#include "src/room/situations.hpp"

namespace crokinole {

namespace {

/// In the order of kHandFields, over the part of each range that is of use at the board.
constexpr std::array<SliderSpec, kHandFields.size()> kHandSliders{
    {{msgid("Angle"),
      {0, 8},
      2,
      kDegreeSign,
      msgid("How far the line usually strays. Two shots in three are within it.")},
     in_percent(msgid("Speed"), {0, 40}, msgid("How far the weight usually strays."), 1),
     {msgid("Placing"),
      {0, 20},
      1,
      msgid(" mm"),
      msgid("How far the disc usually slips along the line.")},
     {msgid("Angle bias"),
      {-5, 5},
      2,
      kDegreeSign,
      msgid("Added to every shot. Above 0 is to the left.")},
     in_percent(msgid("Speed bias"), {-30, 30}, msgid("Added to every shot. Above 0 is heavy."), 1),
     in_percent(msgid("Growth"), {0, 200},
                msgid("How much wider the line strays for each m/s over 1.")),
     in_percent(msgid("Link"), {-100, 100},
                msgid("How far line and weight err together. Below 0, left goes with light."))}};

}  // namespace

Tuner::Tuner(const Services& services, OpenGame& game)
    : presenter(game.presenter()),
      settings(services.settings),
      go(services.go),
      roster_(services.roster),
      player_(only_person(game.game().setup).value_or(0)) {}

Control Tuner::hand_slider(std::size_t field) {
  return sliders.make(kHandSliders[field], who().hand.*kHandFields[field].value,
                      [this, field](double value) {
                        Hand hand = who().hand;
                        hand.*kHandFields[field].value = value;
                        set_hand(hand);
                      });
}

void Tuner::choose_player(Form& form) {
  const GameSetup& setup = presenter.game().setup;
  const Lineup& lineup = lineup_of(setup.format.mode);
  Options seats;
  for (Player each = 0; each < lineup.players; ++each) seats.push_back(title_of(lineup.seat[each]));
  form.buttons(option_buttons(seats, player_, sets(player_)), lineup.players, kLeastTarget);
  form.text(tr("{name}: {rate} of open 20s", name_of(who(), 20),
               percent(open_twenty_rate(who().hand, setup.material))),
            Type::small);
}

Profile Tuner::profile() const {
  return roster_.profile_or_guest(who().profile);
}

RecentShots Tuner::recent_shots() const {
  return recent_shots_of(roster_, presenter.game(), player_);
}

void Tuner::set_controller(Controller changed) {
  const Controller usual = controller_of(profile(), settings);
  changed.tuned = changed.is_person()
                      ? changed.technique != usual.technique ||
                            (!usual.technique.traits().own_error && changed.hand != usual.hand)
                      : is_tuned_bot(changed);
  presenter.request(command::SetController{player_, changed});
}

void Tuner::set_hand(const Hand& hand) {
  Controller changed = who();
  if (std::exchange(changed.hand, hand) != hand) set_controller(changed);
}

void Tuner::set_technique(const Technique& technique) {
  Controller changed = who();
  if (std::exchange(changed.technique, technique) == technique) return;
  changed.hand = technique.traits().own_error ? measured_hand(technique, recent_shots())
                                              : handicap_of(profile(), settings).dice;
  set_controller(changed);
}

bool Tuner::can_keep() const {
  return who().is_person() && who().tuned && roster_.find(who().profile) != nullptr;
}

void Tuner::keep_as_own() {
  const Technique technique = who().technique;
  const Profile before = profile();
  Handicap own = handicap_of(before, settings);
  if (technique.traits().own_error) {
    own = {technique.sway, technique.flick.steadying, own.dice};
  } else {
    own.dice = who().hand;
  }
  const bool other_way = technique.release != release_of(before, settings);
  roster_.change(before.id, [own, technique, other_way](Profile& stored) {
    stored.steadiness = Steadiness::own;
    stored.own_handicap = own;
    if (technique.traits().own_error) stored.flick_strength = technique.flick.strength;
    if (other_way) stored.release = technique.release;
  });
  Controller kept = who();
  kept.technique = controller_of(profile(), settings).technique;
  set_controller(kept);
  go.tell(tr("That is now the steadiness of {name}. Change it back under Players.",
             name_of(who(), 20)));
}

bool is_tuned_bot(const Controller& who) {
  return who.samples > 0 || who.hand != bot_of(who).hand;
}

KnownHands known_hands(const Settings& settings) {
  KnownHands known;
  const auto add = [&](const Message& name, const Hand& hand) {
    known.names.push_back(name);
    known.hands.push_back(hand);
  };
  for (const Bot& level : levels()) add(bot_title(level.name), level.hand);
  add(msg("Exact"), {});
  add(msg("Careful person"), kPersonHand);
  for (const NamedHand& each : settings.named_hands)
    add(verbatim(printable(each.name, 30)), each.hand);
  return known;
}

Colour heat(double share) {
  constexpr Colour kCold = Colour::hex(0x2c4fb0);
  constexpr Colour kMild = Colour::hex(0xf5e04a);
  constexpr Colour kHot = Colour::hex(0xd21f12);
  return share < 0.5 ? kCold.towards(kMild, 2 * share) : kMild.towards(kHot, 2 * share - 1);
}

}  // namespace crokinole
