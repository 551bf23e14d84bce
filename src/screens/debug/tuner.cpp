#include "src/screens/debug/tuner.hpp"

#include <fmt/format.h>
#include <sstream>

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
     {msgid("Place"),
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
     {msgid("Growth"),
      {0, 200},
      0,
      msgid("% per m/s"),
      msgid("How much wider the line strays in shots over 1 m/s."),
      100},
     in_percent(msgid("Link"), {-100, 100},
                msgid("How far line and weight err together. Below 0, left goes with light."))}};

}  // namespace

Tuner::Tuner(const Services& services, OpenGame& game)
    : presenter(game.presenter()),
      settings(services.settings),
      go(services.go),
      roster_(services.roster),
      player_(only_person(game.game().setup).value_or(0)) {}

std::optional<double> Tuner::take_typed() {
  const auto [label, typed] = std::exchange(typed_, std::nullopt).value_or(Typed{});
  std::string text = canonical_name(typed);
  std::ranges::replace(text, ',', '.');
  std::istringstream digits(text);
  digits.imbue(std::locale::classic());
  if (double number = 0; digits >> number && digits.eof()) return number;
  go.tell(tr("{label}: \"{text}\" is not a number.", label, printable(text)));
  return std::nullopt;
}

void Tuner::add_slider(Form& form, const SliderSpec& spec, double value,
                       const Setter<double>& set) {
  const double shown = value * spec.scale;
  const auto set_shown = [spec, set](double number) {
    set(std::clamp(number, spec.range.low, spec.range.high) / spec.scale);
  };
  const double step = std::pow(10.0, -spec.decimals);
  const std::string words = fmt::format("{:.{}f}{}", shown, spec.decimals, tr(spec.unit));
  Control control = spec.logarithmic
                        ? slider(spec.label, std::log(shown),
                                 {std::log(spec.range.low), std::log(spec.range.high)}, 0.01, words,
                                 [set_shown, step](double power) {
                                   set_shown(std::round(std::exp(power) / step) * step);
                                 })
                        : slider(spec.label, shown, spec.range, step, words, set_shown);
  std::get<role::Slider>(control.role).type_in = [this, spec, shown] {
    typed_ = {spec.label, fmt::format("{:.6g}", shown)};
  };
  if (typed_ && typed_->label == spec.label)
    control = text_field(spec.label, typed_->text, 20)
                  .when_done(
                      [this, set_shown](bool /*entered*/) {
                        if (const std::optional<double> number = take_typed()) set_shown(*number);
                      },
                      true);
  form.add(std::move(control), kRowHeight, 2);
  form.aside(tr(spec.tip));
}

void Tuner::add_hand_slider(Form& form, std::size_t field) {
  add_slider(form, kHandSliders[field], who().hand.*kHandFields[field].value,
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
  changed.hand =
      technique.traits().own_error ? measured_hand(technique, recent_shots()) : settings.hand;
  set_controller(changed);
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
