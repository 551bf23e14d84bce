#include "src/screens/visiting.hpp"

#include <fmt/format.h>
#include "src/coach/words/player_words.hpp"
#include "src/room/setups.hpp"
#include "src/screens/setup_fields.hpp"
#include "src/ui/dialog.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// The host's choices for a room.
class ArrangeScreen final : public Screen {
 public:
  explicit ArrangeScreen(std::shared_ptr<OnlineSession> visit)
      : Screen("arrange", Kind::dialog),
        visit_(std::move(visit)),
        plan_{visit_->client().game()->setup, visit_->view().house} {
    offer_a_listed_length(plan_.setup.format);
  }

  void draw(Context& context) override {
    GameSetup& setup = plan_.setup;
    const auto body = [&](Flow& flow) {
      choose_mode(context, flow, setup);
      start_part(flow, "Seats");
      for (Player player = 0; player < lineup_of(setup.format.mode).players; ++player)
        choose_seat(context, flow, player);
      start_part(flow, "House rules");
      choose_house_rules(context.widgets, flow);
      start_part(flow, "Board");
      choose_board(context, flow, setup);
      start_part(flow, "Scoring");
      choose_format(context, flow, setup);
    };
    const auto apply = [&] {
      stop_shoot_out_early(setup.format);
      visit_->client().send(request::Arrange{plan_});
      context.pop();
    };
    draw_dialog(context, {"The game", 900}, body,
                {context.back("Cancel"), {"Done", apply, Look::primary}});
  }

 private:
  static void start_part(Flow& flow, std::string_view caption) {
    flow.columns(1);
    flow.caption(caption);
    flow.columns(2, 290);
  }

  void choose_seat(Context& context, Flow& flow, Player player) {
    const Lineup& lineup = lineup_of(plan_.setup.format.mode);
    Controller& who = plan_.setup.players[player];
    std::vector<std::string> options{"A person"};
    std::size_t chosen = 0;
    for (const Bot& bot : levels()) {
      if (bot.name == who.bot) chosen = options.size();
      options.push_back(bot_controller(bot).name);
    }
    Rect row = flow.next();
    context.painter.disc_icon(row.cut_left(30, 6).centre(), 13.5, lineup.side[player]);
    if (context.widgets.choice(row, capitalised(kSeatNames[index_of(lineup.seat[player])]), chosen,
                               options))
      who = chosen == 0 ? Controller{} : bot_controller(levels()[chosen - 1]);
  }

  void choose_house_rules(Widgets& widgets, Flow& flow) {
    constexpr std::array kClocks{0, 15, 30, 60, 120};
    HouseRules& house = plan_.house;
    widgets.toggle(flow.next(), "Hints and odds", house.coaching);
    widgets.toggle(flow.next(), "Take-backs", house.take_backs);

    std::vector<std::string> ways{"Own choice"};
    ways.insert(ways.end(), kReleaseTitles.begin(), kReleaseTitles.end());
    if (std::size_t way = house.release ? index_of(*house.release) + 1 : 0;
        widgets.choice(flow.next(), "Way to shoot", way, ways))
      house.release = way == 0 ? std::nullopt : std::optional(static_cast<Release>(way - 1));

    std::vector<std::string> times;
    for (const int time : kClocks) times.push_back(time == 0 ? "None" : fmt::format("{} s", time));
    auto clock = static_cast<std::size_t>(
        std::lower_bound(kClocks.begin(), kClocks.end() - 1, house.shot_clock) - kClocks.begin());
    if (widgets.choice(flow.next(), "Shot clock", clock, times)) house.shot_clock = kClocks[clock];
    flow.columns(1);
    flow.aside(
        "Only with dice does the server decide each shot's error, and not the player's own "
        "device.");
  }

  std::shared_ptr<OnlineSession> visit_;
  RoomPlan plan_;
};

}  // namespace

ScreenPtr arrange_screen(std::shared_ptr<OnlineSession> visit) {
  return std::make_unique<ArrangeScreen>(std::move(visit));
}

}  // namespace crokinole
