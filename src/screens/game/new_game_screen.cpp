#include "ai/bot.hpp"
#include "ai/rivals.hpp"
#include "src/career/seating/new_game_plan.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/titles.hpp"
#include "src/play/side_paints.hpp"
#include "src/room/setups.hpp"
#include "src/room/situations.hpp"
#include "src/screens/game/seating_fields.hpp"
#include "src/screens/game/setup_fields.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

class NewGameScreen final : public Screen {
 public:
  NewGameScreen(const Services& services, const GameSetup& offered)
      : Screen(services, "new-game", Kind::dialog),
        roster_(services.roster),
        settings_(services.settings),
        plan_(offered, services.roster, services.settings) {
    offer_a_listed_length(setup_.format);
    for (const Bot& bot : seated_bots())
      bots_.push_back(
          msg("{level} · {rate} 20s", bot_title(bot.name), percent(open_twenty_rate(bot.hand))));
  }

  Page page(const Viewport& /*viewport*/) override {
    // It holds still as notes come and go under a name that is being typed.
    Dialog dialog{tr("New game"), 900, 800};
    dialog.footer = {go.back(), start_button(plan_, go)};
    Form& body = dialog.body;
    choose_people(body, plan_, 1, [this](std::size_t people) { plan_.seat_people(people); });
    choose_terms(body);
    if (!plan_.rated()) choose_mode(body, setup_);
    body.columns(1);
    body.caption(tr("Players, in the order of play"));
    for (Player player = 0; player < setup_.seated().size(); ++player) choose_player(body, player);
    add_seating_notes(body, plan_);
    if (!plan_.rated()) {
      body.caption(tr("Board"));
      choose_board(body, setup_.material, settings_, go);
      body.caption(tr("Scoring"));
      choose_format(body, setup_.format);
    }
    return {std::move(dialog), paints_at(setup_, roster_)};
  }

 private:
  /// The levels, `classic` and the rivals.
  static std::span<const Bot> seated_bots() {
    static const std::vector<Bot> seated = [] {
      std::vector<Bot> bots(all_bots().begin(), all_bots().begin() + kLevels + 1);
      for (const Rival& rival : rivals()) bots.push_back(rival.bot());
      return bots;
    }();
    return seated;
  }

  void choose_terms(Form& form) {
    form.add(toggle(msg("Rated"), plan_.rated(), [this](bool rated) { plan_.set_rated(rated); }));
    if (!plan_.rated()) return;
    form.aside(tr("Four rounds of singles on the tournament board, with no hints or undo."));
  }

  void choose_player(Form& form, Player player) {
    Controller& who = setup_.players[player];
    const MessageId seat = title_of(lineup_of(setup_.format.mode).seat[player]);
    form.columns(2, 290);
    type_name(form, plan_, player);

    Controls row{choose_who(msg("{seat} player", seat), player)};
    if (who.is_person()) {
      const Options titles = steadiness_titles(plan_.profile_at(player));
      Options beats{msg("Gentle beat"), msg("Steady beat"), msg("Usual beat"), msg("Shaky beat"),
                    msg("Own beat")};
      beats.resize(titles.size());
      row.push_back(choice(msg("{seat} steadiness", seat),
                           who.technique.traits().sways ? beats : titles,
                           index_of(plan_.steadiness(player)),
                           [this, player](std::size_t index) {
                             plan_.set_steadiness(player, static_cast<Steadiness>(index));
                           })
                        .without_label());
    } else if (bot_of(who).is_level()) {
      row.push_back(choice(msg("{seat} style", seat), titles_of<Style>(kStyleNames.size()),
                           index_of(bot_of(who).thinking.style),
                           [&who](std::size_t style) {
                             who.style =
                                 style == index_of(Style::balanced) ? "" : kStyleNames[style];
                           })
                        .without_label());
    }
    form.share_row(std::move(row), who.is_person() ? 0.5 : 0.42);
  }

  /// From the remembered people, a new one, and the bots.
  Control choose_who(const Message& label, Player player) {
    const Controller& who = setup_.players[player];
    const std::vector<Profile>& profiles = roster_.profiles();
    Options options;
    for (const Profile& profile : profiles) options.push_back(profile.shown_name(30));
    options.push_back(msg("Someone new"));
    options.insert(options.end(), bots_.begin(), bots_.end());
    const std::size_t chosen =
        who.is_person() ? place_in(profiles, who.profile, &Profile::id)
                        : profiles.size() + 1 + place_in(seated_bots(), who.bot, &Bot::name);
    return choice(label, options, chosen,
                  [this, player](std::size_t index) { seat(player, index); })
        .without_label();
  }

  void seat(Player player, std::size_t option) {
    const std::vector<Profile>& profiles = roster_.profiles();
    if (option <= profiles.size())
      return plan_.seat(
          player,
          controller_of(option < profiles.size() ? profiles[option] : Profile{}, settings_));
    const Controller& before = setup_.players[player];
    Controller bot = bot_controller(seated_bots()[option - profiles.size() - 1]);
    bot.name = before.is_person() ? PlayerName() : before.name;
    if (bot_of(bot).is_level() && bot_of(before).is_level()) bot.style = before.style;
    plan_.seat(player, bot);
  }

  const Roster& roster_;
  const Settings& settings_;
  NewGamePlan plan_;
  GameSetup& setup_ = plan_.setup();
  Options bots_;
};

}  // namespace

ScreenPtr new_game_screen(const Services& services, const GameSetup& offered) {
  return std::make_unique<NewGameScreen>(services, offered);
}

}  // namespace crokinole
