#include <fmt/format.h>

#include "src/career/seating/new_game_plan.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/player_words.hpp"
#include "src/play/side_paints.hpp"
#include "src/room/setups.hpp"
#include "src/screens/screens.hpp"
#include "src/screens/setup_fields.hpp"
#include "src/ui/dialog.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

class NewGameScreen final : public Screen {
 public:
  NewGameScreen(const Services& services, const GameSetup& offered)
      : Screen("new game", Kind::dialog), plan_(offered, services.roster, services.settings) {
    offer_a_listed_length(setup_.format);
    for (const Bot& bot : seated_bots())
      bots_.push_back(
          fmt::format("{} · {} 20s", capitalised(bot.name), percent(open_twenty_rate(bot.hand))));
  }

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      context.painter.set_paints(paints_at(setup_, context.roster));
      choose_people(context, flow);
      choose_terms(context, flow);
      if (!plan_.rated()) choose_mode(context, flow, setup_);
      flow.columns(1);
      flow.caption("Players, in the order of play");
      for (Player player = 0; player < setup_.seated().size(); ++player)
        choose_player(context, flow, player);
      flow.columns(1);
      const std::optional<std::string> fault = plan_.fault();
      if (fault) flow.text(*fault, Type::small, kBad);
      for (const std::string& note : fault ? std::vector<std::string>() : plan_.notes())
        flow.aside(note);
      if (plan_.rated()) return;
      flow.caption("Board");
      choose_board(context, flow, setup_);
      flow.columns(1);
      flow.caption("Scoring");
      choose_format(context, flow, setup_);
    };
    const auto start = [&] {
      if (const std::optional<std::string> fault = plan_.fault())
        return context.notices.push_back(*fault);
      context.open(game_screen(context, Game(plan_.start())));
    };
    // It holds still as notes come and go under a name that is being typed.
    draw_dialog(context, {"New game", 900, 800}, body,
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
      const auto seat = [this, people] { plan_.seat_people(people); };
      buttons.push_back({people == 1 ? "1 person" : fmt::format("{} people", people), seat,
                         selected_if(people == seated)});
    }
    draw_buttons(context.widgets, flow, buttons, kMaxPlayers, kLeastTarget);
  }

  void choose_terms(Context& context, Flow& flow) {
    if (bool rated = plan_.rated(); context.widgets.toggle(flow.next(), "Rated", rated))
      plan_.set_rated(rated);
    if (!plan_.rated()) return;
    flow.aside(
        std::string("Four rounds of singles on the tournament board, with no hints or undo.") +
        (at_stake(Game(plan_.preview())).rating
             ? ""
             : " With dice or a gentler sway, it can count only for the ladder."));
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
    std::string name = who.name;
    context.widgets.text_field(left, seat + " name", name, 60);
    if (name != who.name) plan_.type_name(player, name);

    Rect right = flow.next();
    if (who.is_person()) {
      const std::vector<std::string> titles{"Gentle sway", "Steady sway", "Usual sway",
                                            "Shaky sway"};
      const std::vector<std::string> plain(kSteadinessTitles.begin(), kSteadinessTitles.end());
      if (std::size_t index = index_of(plan_.steadiness(player)); context.widgets.choice(
              right.cut_right(0.5 * right.w - 4, kGap), seat + " steadiness", index,
              who.technique.release == Release::timed ? titles : plain, true))
        plan_.set_steadiness(player, static_cast<Steadiness>(index));
    } else if (bot_of(who).is_level()) {
      choose_style(context, right.cut_right(0.42 * right.w - 4, kGap), seat + " style", who);
    }
    choose_who(context, right, seat + " player", player);
  }

  /// From the remembered people, a new one, and the bots.
  void choose_who(Context& context, Rect rect, const std::string& label, Player player) {
    Controller who = setup_.players[player];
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
    plan_.seat(player, who);
  }

  NewGamePlan plan_;
  GameSetup& setup_ = plan_.setup();
  std::vector<std::string> bots_;
};

}  // namespace

ScreenPtr new_game_screen(const Services& services, const GameSetup& offered) {
  return std::make_unique<NewGameScreen>(services, offered);
}

}  // namespace crokinole
