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

/// One list of times, as a game has a shot clock or is slow, but not both.
Control time_choice(RoomPlan& plan) {
  // Seconds, and days.
  using ShotTime = std::pair<int, int>;
  static constexpr std::array<ShotTime, 9> kTimes{
      {{0, 0}, {15, 0}, {30, 0}, {60, 0}, {120, 0}, {0, 1}, {0, 3}, {0, 7}, {0, 14}}};
  const ShotTime now{plan.house.shot_clock, plan.house.days_per_turn};
  Options times;
  std::size_t chosen = 0;
  for (const auto& [seconds, days] : kTimes) {
    if (std::pair(days, seconds) <= std::pair(now.second, now.first)) chosen = times.size();
    times.push_back(days > 0 ? msg_n("{count} day", "{count} days", days)
                             : (seconds > 0 ? msg("{seconds} s", seconds) : msg("No limit")));
  }
  return choice(msg("Time for a shot"), times, chosen, [&plan](std::size_t index) {
    const bool was_slow = plan.house.slow();
    std::tie(plan.house.shot_clock, plan.house.days_per_turn) = kTimes[index];
    if (plan.house.slow() && !was_slow && plan.setup.format.scoring == Scoring::tournament) {
      plan.setup.format.rounds = 1;
      plan.setup.format.target = 0;
    }
  });
}

/// While this lives, play does not start.
class LobbyHold {
 public:
  explicit LobbyHold(std::shared_ptr<OnlineSession> session)
      : session_(std::move(session)), held_before_(session_->view().held) {
    if (!held_before_) session_->client().send(request::Hold{true});
  }
  LobbyHold(const LobbyHold&) = delete;
  LobbyHold& operator=(const LobbyHold&) = delete;
  ~LobbyHold() {
    // If play began before the server had the request, it has gone back, and waits for Start.
    if (!held_before_ && session_->view().stage == RoomStage::lobby)
      session_->client().send(request::Hold{false});
  }

 private:
  std::shared_ptr<OnlineSession> session_;
  bool held_before_;
};

bool seats_everyone(const RoomPlan& plan, const RoomView& view) {
  return std::ranges::count_if(plan.setup.seated(), &Controller::is_person) >=
         std::ranges::count_if(view.seats, [](const SeatView& seat) {
           return seat.presence != Presence::free && seat.presence != Presence::bot;
         });
}

void choose_house_rules(Form& form, RoomPlan& plan) {
  HouseRules& house = plan.house;
  form.add(toggle(msg("Hints and odds"), house.coaching));
  form.add(toggle(msg("Take-backs"), house.take_backs));
  form.add(optional_choice(msg("Way to shoot"), msg("Own choice"),
                           titles_of<Release>(kReleaseNames.size()), house.release,
                           sets(house.release)));
  form.add(time_choice(plan));
  form.columns(1);
  form.aside(
      tr("Only with No timing does the server decide each shot's error, and not the player's own "
         "device."));
}

}  // namespace

/// The host's choices for a room.
ScreenPtr arrange_screen(const Services& services, std::shared_ptr<OnlineSession> session) {
  RoomPlan plan{session->client().game()->setup, session->view().house};
  offer_a_listed_length(plan.setup.format);
  const auto describe = [&go = services.go, &settings = services.settings, session,
                         hold = std::make_shared<LobbyHold>(session), plan]() mutable {
    const bool possible = seats_everyone(plan, session->view());
    const auto apply =
        go.closing([&session, &plan] { session->client().send(request::Arrange{plan}); });
    Dialog dialog{.title = tr("The game"),
                  .width = 900,
                  .footer = {go.back(msg("Cancel")),
                             button(msg("Done"), enabled_if(possible, Look::primary), apply)}};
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
    body.columns(1);
    if (!possible)
      body.text(tr("That leaves too few seats for those who have sat down."), Type::small, kAccent);
    start_part(tr("House rules"));
    choose_house_rules(body, plan);
    start_part(tr("Board"));
    choose_board(body, plan.setup.material, settings, go);
    start_part(tr("Scoring"));
    choose_format(body, plan.setup.format);
    return dialog;
  };
  return dialog_screen(services, "arrange", Screen::Kind::dialog, describe);
}

}  // namespace crokinole
