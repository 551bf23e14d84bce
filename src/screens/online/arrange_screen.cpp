#include "src/coach/words/titles.hpp"
#include "src/online/online_session.hpp"
#include "src/room/setups.hpp"
#include "src/screens/game/setup_fields.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

void choose_seat(Form& form, GameSetup& setup, Player player) {
  const Lineup& lineup = lineup_of(setup.format.mode);
  Controller& who = setup.players[player];
  Options options{msg("A person")};
  for (const Bot& bot : levels()) options.push_back(name_of(bot_controller(bot)));
  const std::size_t chosen = (place_in(levels(), who.bot, &Bot::name) + 1) % options.size();
  const auto seat = [&who](std::size_t index) {
    who = index == 0 ? Controller{} : bot_controller(levels()[index - 1]);
  };
  form.add({choice(title_of(lineup.seat[player]), options, chosen, seat)},
           [side = lineup.side[player]](const Ui& ui, Flow& flow, std::span<const Control> own) {
             Rect row = flow.next();
             ui.painter.disc_icon(row.cut_left(30, 6).centre(), 13.5, side);
             ui.draw(row, own[0]);
           });
}

void choose_house_rules(Form& form, HouseRules& house) {
  static constexpr std::array kClocks{0, 15, 30, 60, 120};
  form.add(toggle(msg("Hints and odds"), house.coaching));
  form.add(toggle(msg("Take-backs"), house.take_backs));
  form.add(optional_choice(msg("Way to shoot"), msg("Own choice"),
                           titles_of<Release>(kReleaseNames.size()), house.release,
                           sets(house.release)));
  Options times;
  for (const int time : kClocks)
    times.push_back(time == 0 ? msg("None") : msg("{seconds} s", time));
  const auto clock =
      std::ranges::count_if(kClocks, [&](int time) { return time < house.shot_clock; });
  form.add(choice(msg("Shot clock"), times, static_cast<std::size_t>(clock),
                  [&house](std::size_t index) { house.shot_clock = kClocks[index]; }));
  form.columns(1);
  form.aside(
      tr("Only with dice does the server decide each shot's error, and not the player's own "
         "device."));
}

}  // namespace

/// The host's choices for a room.
ScreenPtr arrange_screen(const Services& services, std::shared_ptr<OnlineSession> session) {
  RoomPlan plan{session->client().game()->setup, session->view().house};
  offer_a_listed_length(plan.setup.format);
  const auto describe = [&go = services.go, &settings = services.settings, session,
                         plan]() mutable {
    const auto apply =
        go.closing([&session, &plan] { session->client().send(request::Arrange{plan}); });
    Dialog dialog{.title = tr("The game"),
                  .width = 900,
                  .footer = {go.back(msg("Cancel")), button(msg("Done"), Look::primary, apply)}};
    Form& body = dialog.body;
    const auto start_part = [&](std::string caption) {
      body.columns(1);
      body.caption(std::move(caption));
      body.columns(2, 290);
    };
    choose_mode(body, plan.setup);
    start_part(tr("Seats"));
    for (Player player = 0; player < plan.setup.seated().size(); ++player)
      choose_seat(body, plan.setup, player);
    start_part(tr("House rules"));
    choose_house_rules(body, plan.house);
    start_part(tr("Board"));
    choose_board(body, plan.setup, settings, go);
    start_part(tr("Scoring"));
    choose_format(body, plan.setup.format);
    return dialog;
  };
  return dialog_screen(services, "arrange", Screen::Kind::dialog, describe);
}

}  // namespace crokinole
