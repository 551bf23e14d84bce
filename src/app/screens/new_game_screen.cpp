#include <fmt/format.h>

#include "game/text.hpp"
#include "src/app/screens.hpp"
#include "src/table/board_offer.hpp"
#include "src/table/setups.hpp"
#include "src/table/table_paints.hpp"
#include "src/ui/dialog.hpp"
#include "src/words/game_words.hpp"
#include "src/words/player_words.hpp"

namespace crokinole {

namespace {

/// A game's length: a number of rounds, or a target.
using Length = std::pair<int, Points>;

std::vector<Length> lengths_for(const Format& format) {
  if (format.scoring != Scoring::tournament) return {{0, 50}, {0, 100}, {0, 150}, {0, 200}};
  const Length usual{usual_format(format.mode).rounds, 0};
  if (format.sides() > 2) return {usual};
  return {usual, {0, 5}, {0, 7}, {0, 9}, {0, 11}};
}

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
    if (std::ranges::count(lengths_for(setup_.format),
                           Length(setup_.format.rounds, setup_.format.target)) == 0)
      reset_length();
    for (const Bot& bot : seated_bots())
      bots_.push_back(
          fmt::format("{} · {} 20s", capitalised(bot.name), percent(open_twenty_rate(bot.hand))));
  }

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      context.painter.set_paints(paints_at(setup_, context.roster));
      choose_people(context, flow);
      choose_mode(context, flow);
      flow.columns(1);
      flow.caption("Players, in the order of play");
      for (Player player = 0; player < lineup_of(setup_.format.mode).players; ++player)
        choose_player(context, flow, player);
      flow.columns(1);
      flow.caption("Board");
      choose_board(context, flow);
      flow.columns(1);
      flow.caption("Scoring");
      choose_format(context, flow);
    };
    const auto start = [&] {
      setup_.format.shoot_out_stops = setup_.format.tie_break == TieBreak::shoot_out;
      enrol(setup_, steadiness_, context.roster, context.settings);
      context.open(game_screen(context, Game(setup_)));
    };
    draw_dialog(context, {"New game", 900}, body,
                {context.back(), {"Start", start, Look::primary}});
  }

 private:
  /// The levels, and `classic`.
  static std::span<const Bot> seated_bots() { return all_bots().first(kLevels + 1); }

  void reset_length() {
    const Format usual = usual_format(setup_.format.mode, setup_.format.scoring);
    setup_.format.rounds = usual.rounds;
    setup_.format.target = usual.target;
  }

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

  void choose_mode(Context& context, Flow& flow) {
    Widgets& widgets = context.widgets;
    Format& format = setup_.format;
    flow.columns(2, 290);
    if (widgets.choose(flow.next(), "Mode", format.mode, kModeTitles)) {
      format.discs_each = lineup_of(format.mode).usual_discs;
      reset_length();
      name_players(setup_);
    }
    widgets.number(flow.next(), "Discs each", format.discs_each, 1, kMostDiscsEach);
  }

  void choose_board(Context& context, Flow& flow) {
    std::vector<NamedBoard> boards = boards_on_offer(context.settings, setup_.material);
    std::vector<std::string> titles;
    for (const NamedBoard& board : boards) titles.emplace_back(board.title);
    auto chosen = static_cast<std::size_t>(
        std::ranges::find(boards, setup_.material, &NamedBoard::material) - boards.begin());
    flow.columns(2, 290);
    if (context.widgets.choice(flow.next(), "Board", chosen, titles))
      setup_.material = boards[chosen].material;
    if (context.widgets.button(flow.next(), "Match my board"))
      context.push(match_board_screen(context.settings,
                                      [this](const Material& mine) { setup_.material = mine; }));
    flow.columns(1);
    flow.aside(boards[chosen].about);
  }

  static void choose_style(Context& context, Rect rect, const std::string& label, Controller& who) {
    std::size_t style = index_of(bot_of(who).thinking.style);
    if (context.widgets.choice(rect, label, style,
                               std::vector<std::string>(kStyleTitles.begin(), kStyleTitles.end()),
                               true))
      who.style = style == index_of(Style::balanced) ? "" : kStyleNames[style];
  }

  void choose_format(Context& context, Flow& flow) {
    Widgets& widgets = context.widgets;
    Format& format = setup_.format;
    flow.columns(2, 290);

    if (widgets.choose(flow.next(), "Scoring", format.scoring,
                       std::array<std::string_view, 3>{"Tournament", "Traditional", "Totals"}))
      reset_length();
    const std::vector<Length> lengths = lengths_for(format);
    std::vector<std::string> names;
    names.reserve(lengths.size());
    for (const auto& [rounds, target] : lengths)
      names.push_back(rounds > 0 ? fmt::format("{} rounds", rounds)
                                 : fmt::format("First to {}", target));
    auto length = static_cast<std::size_t>(
        std::ranges::find(lengths, Length(format.rounds, format.target)) - lengths.begin());
    if (widgets.choice(flow.next(), "Length", length, names))
      std::tie(format.rounds, format.target) = lengths[length];

    widgets.choose(flow.next(), "If level", format.tie_break,
                   std::array<std::string_view, 3>{"A draw", "Sudden death", "Shoot-out"});
    widgets.toggle(flow.next(), "Play to the middle", format.play_to_middle);
    constexpr std::array<std::string_view, 3> kExplained{
        "Rounds are ranked: with two sides, 2 points for a win and 1 for a tie.",
        "A round's winner scores its lead over the runner-up.",
        "Each side adds up its own points."};
    flow.columns(1);
    flow.aside(kExplained[index_of(format.scoring)]);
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
