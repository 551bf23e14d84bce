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

Control Tuner::make_slider(const SliderSpec& spec, double value, const Setter<double>& set) {
  const double shown = value * spec.scale;
  const auto set_shown = [this, spec, set](double number) {
    last_moved_ = spec;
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
  return control;
}

void Tuner::add_slider(Form& form, const SliderSpec& spec, double value,
                       const Setter<double>& set) {
  form.add(make_slider(spec, value, set), kRowHeight, 2);
  form.aside(tr(spec.tip));
}

Control Tuner::hand_slider(std::size_t field) {
  return make_slider(kHandSliders[field], who().hand.*kHandFields[field].value,
                     [this, field](double value) {
                       Hand hand = who().hand;
                       hand.*kHandFields[field].value = value;
                       set_hand(hand);
                     });
}

void Tuner::add_sliders(Form& form, Controls sliders) const {
  const bool moved_here =
      last_moved_ && std::ranges::count(sliders, tr(last_moved_->label), &Control::label) > 0;
  form.add(std::move(sliders), [](const Ui& ui, Flow& flow, std::span<const Control> own) {
    // By the widest value that may come, so that none moves as it is dragged.
    const Units beside = ui.canvas.text_width("-30.0%", Type::small) + 34;
    Units widest = 0;
    for (const Control& each : own)
      widest = std::max(widest, ui.canvas.text_width(each.label, Type::small) + beside);
    flow.columns(2, std::max(150.0, widest));
    for (const Control& each : own) ui.draw(flow.next(kRowHeight, 4), each);
    flow.columns(1);
  });
  // Its room is kept, so that the buttons under it hold still.
  form.picture(
      [tip = moved_here ? tr(last_moved_->tip) : tr("Move a slider to be told what it does.")](
          const Ui& ui, Flow& flow) {
        const Units height = std::max(2 * ui.canvas.height_of(Type::small),
                                      ui.canvas.paragraph_height(flow.width(), tip, Type::small));
        ui.canvas.paragraph(flow.next(height, 4), tip, Type::small, kQuiet);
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
  const bool other_way = technique.release != before.release.value_or(settings.release);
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
