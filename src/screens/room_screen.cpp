#include "src/screens/room_pieces.hpp"

#include <fmt/format.h>
#include "src/room/setups.hpp"
#include "src/screens/open_game.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class RoomScreen final : public Screen {
 public:
  explicit RoomScreen(OpenGame& game)
      : Screen("room", Kind::dialog), open_(game), visit_(*game.visit()) {}

  void draw(Context& context) override {
    const RoomView& view = visit_.view();
    const auto body = [&](Flow& flow) {
      if (view.claimed) draw_claim(context, flow, *view.claimed);
      if (!view.own.empty()) draw_choices(context, flow);
      if (!view.own.empty()) draw_phrases(context, flow);
      for (Player player = 0; player < view.seats.size(); ++player)
        draw_seat(context, flow.next(30, 4), visit_, player);
      flow.aside(house_words(view));
      draw_buttons(context.widgets, flow, link_buttons(context, visit_), 2);
    };
    Buttons footer{context.back(view.claimed ? "See the board" : "Back",
                                view.claimed ? Look::plain : Look::primary)};
    if (view.claimed) footer.push_back({"Title screen", [&] { leave_room(context, visit_); }});
    draw_dialog(context, {view.claimed ? "Game over" : "The room"}, body, footer);
  }

 private:
  void draw_claim(Context& context, Flow& flow, Side side) {
    flow.text(fmt::format("{} claimed the game, as the others had gone.",
                          side_name(open_.game().setup, side)),
              Type::body, kAccent);
    draw_buttons(
        context.widgets, flow,
        {rematch_button(visit_),
         {"Review the game",
          [&] { context.push(review_screen(context, open_.game(), open_.presenter().viewer())); },
          enabled_if(open_.game().tree.size() > 1)}},
        2);
  }

  void draw_choices(Context& context, Flow& flow) {
    const RoomView& view = visit_.view();
    for (Player player = 0; player < view.seats.size(); ++player) {
      const SeatView& seat = view.seats[player];
      if (seat.presence != Presence::gone || seat.wants_rematch) continue;
      flow.text(fmt::format("{} has gone. You can wait, or have a bot play{} until they come back.",
                            visit_.name_of(player),
                            view.stage == RoomStage::over ? " the rematch" : ""));
      if (context.widgets.button(flow.next(), fmt::format("Give seat {} to a bot", player + 1)))
        ask(context, request::Replace{player, bot_controller(level_like(seat.who.hand))});
    }
    if (view.may_claim(open_.game().match().position.lineup(), view.own[0]) &&
        context.widgets.button(flow.next(), "Claim the game"))
      ask(context, request::Claim{});
  }

  void draw_phrases(Context& context, Flow& flow) {
    flow.caption("Say");
    Buttons phrases;
    for (std::size_t phrase = 0; phrase < kPhrases.size(); ++phrase)
      phrases.push_back({std::string(kPhrases[phrase]),
                         [this, &context, phrase] { ask(context, request::Say{phrase}); }});
    draw_buttons(context.widgets, flow, phrases, 4, 100);
  }

  void ask(Context& context, const Request& request) {
    visit_.client().send(request);
    context.pop();
  }

  OpenGame& open_;
  OnlineSession& visit_;
};

}  // namespace

ScreenPtr room_screen(OpenGame& game) {
  return std::make_unique<RoomScreen>(game);
}

}  // namespace crokinole
