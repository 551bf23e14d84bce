#include <fmt/format.h>

#include "game/text.hpp"
#include "src/app/screens.hpp"
#include "src/app/setup_fields.hpp"
#include "src/room/setups.hpp"
#include "src/table/table_paints.hpp"
#include "src/ui/dialog.hpp"
#include "src/words/game_words.hpp"
#include "src/words/player_words.hpp"

namespace crokinole {

namespace {

class NewGameScreen final : public Screen {
 public:
  explicit NewGameScreen(const GameSetup& setup)
      : Screen("new game", Kind::dialog),
        setup_{.format = setup.format,
               .players = setup.players,
               .material = setup.material,
               .seed = setup.seed} {
    for (Player player = lineup_of(setup.format.mode).players; player < kMaxPlayers; ++player)
      setup_.players[player] = bot_controller(levels()[kLevels / 2]);
    offer_a_listed_length(setup_.format);
    for (const Bot& bot : seated_bots())
      bots_.push_back(
          fmt::format("{} · {} 20s", capitalised(bot.name), percent(open_twenty_rate(bot.hand))));
  }

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      context.painter.set_paints(paints_at(setup_, context.roster));
      choose_people(context, flow);
      choose_mode(context, flow, setup_);
      flow.columns(1);
      flow.caption("Players, in the order of play");
      for (Player player = 0; player < lineup_of(setup_.format.mode).players; ++player)
        choose_player(context, flow, player);
      flow.columns(1);
      flow.caption("Board");
      choose_board(context, flow, setup_);
      flow.columns(1);
      flow.caption("Scoring");
      choose_format(context, flow, setup_);
    };
    const auto start = [&] {
      stop_shoot_out_early(setup_.format);
      enrol(setup_, steadiness_, context.roster, context.settings);
      context.open(game_screen(context, Game(setup_)));
    };
    draw_dialog(context, {"New game", 900}, body,
                {context.back(), {"Start", start, Look::primary}});
  }

 private:
  /// The levels, and `classic`.
  static std::span<const Bot> seated_bots() { return all_bots().first(kLevels + 1); }

  void choose_people(Context& context, Flow& flow) {
    const std::span players(setup_.players.data(), lineup_of(setup_.format.mode).players);
    const auto seated =
        static_cast<std::size_t>(std::ranges::count_if(players, &Controller::is_person));
    Buttons buttons;
    for (std::size_t people = 1; people <= kMaxPlayers; ++people) {
      const auto seat = [this, &context, people] {
        seat_people(setup_, people, context.roster, context.settings);
        steadiness_ = {};
      };
      buttons.push_back({people == 1 ? "1 person" : fmt::format("{} people", people), seat,
                         selected_if(people == seated)});
    }
    draw_buttons(context.widgets, flow, buttons, kMaxPlayers, kLeastTarget);
  }

  static void choose_style(Context& context, Rect rect, const std::string& label, Controller& who) {
    std::size_t style = index_of(bot_of(who).thinking.style);
    if (context.widgets.choice(rect, label, style,
                               std::vector<std::string>(kStyleTitles.begin(), kStyleTitles.end()),
                               true))
      who.style = style == index_of(Style::balanced) ? "" : kStyleNames[style];
  }

  void choose_player(Context& context, Flow& flow, Player player) {
    const Lineup& lineup = lineup_of(setup_.format.mode);
    Controller& who = setup_.players[player];
    const std::string seat = capitalised(kSeatNames[index_of(lineup.seat[player])]);
    flow.columns(2, 290);
    Rect left = flow.next();
    context.painter.disc_icon(left.cut_left(30, 10).centre(), 13.5, lineup.side[player]);
    context.canvas.text(left.cut_left(62), seat, Type::body, kQuiet);
    context.widgets.text_field(left, seat + " name", who.name, 60);

    Rect right = flow.next();
    if (who.is_person()) {
      const Profile* profile = context.roster.find(who.profile);
      Steadiness steadiness = steadiness_[player].value_or(profile != nullptr ? profile->steadiness
                                                                              : Steadiness::usual);
      const std::vector<std::string> titles{"Gentle sway", "Steady sway", "Usual sway",
                                            "Shaky sway"};
      const std::vector<std::string> plain(kSteadinessTitles.begin(), kSteadinessTitles.end());
      if (std::size_t index = index_of(steadiness); context.widgets.choice(
              right.cut_right(0.5 * right.w - 4, kGap), seat + " steadiness", index,
              who.technique.release == Release::timed ? titles : plain, true))
        steadiness_[player] = static_cast<Steadiness>(index);
    } else if (bot_of(who).is_level()) {
      choose_style(context, right.cut_right(0.42 * right.w - 4, kGap), seat + " style", who);
    }
    choose_who(context, right, seat + " player", player);
  }

  /// From the remembered people, a new one, and the bots.
  void choose_who(Context& context, Rect rect, const std::string& label, Player player) {
    Controller& who = setup_.players[player];
    const std::vector<Profile>& profiles = context.roster.profiles();
    const std::span<const Bot> bots = seated_bots();
    std::vector<std::string> options;
    for (const Profile& profile : profiles) options.push_back(printable(profile.name, 30));
    options.emplace_back("Someone new");
    options.insert(options.end(), bots_.begin(), bots_.end());
    const std::size_t first_bot = profiles.size() + 1;
    auto chosen = static_cast<std::size_t>(
        who.is_person() ? std::ranges::find(profiles, who.profile, &Profile::id) - profiles.begin()
                        : std::ranges::find(bots, who.bot, &Bot::name) - bots.begin() +
                              static_cast<std::ptrdiff_t>(first_bot));
    if (!context.widgets.choice(rect, label, chosen, options, true)) return;
    const std::string style = who.style;
    const std::string bots_name = who.is_person() ? "" : who.name;
    who = chosen >= first_bot
              ? bot_controller(bots[chosen - first_bot])
              : controller_of(chosen < profiles.size() ? profiles[chosen] : Profile{},
                              context.settings);
    if (!who.is_person()) who.name = bots_name;
    if (!who.is_person() && bot_of(who).is_level()) who.style = style;
    steadiness_[player].reset();
    name_players(setup_);
  }

  GameSetup setup_;
  /// Where it was changed here.
  PerPlayer<std::optional<Steadiness>> steadiness_;
  std::vector<std::string> bots_;
};

}  // namespace

ScreenPtr new_game_screen(const GameSetup& setup) {
  return std::make_unique<NewGameScreen>(setup);
}

}  // namespace crokinole
