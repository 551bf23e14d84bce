#include "src/screens/room_pieces.hpp"

#include <fmt/format.h>
#include "src/coach/words/game_words.hpp"
#include "src/platform/host_address.hpp"
#include "src/ui/dialog.hpp"
#include "src/ui/qr_code.hpp"

namespace crokinole {

namespace {

/// A room whose seats are not all taken.
class LobbyScreen final : public Screen {
 public:
  explicit LobbyScreen(std::shared_ptr<OnlineSession> visit)
      : Screen("lobby", Kind::dialog),
        visit_(std::move(visit)),
        link_(visit_->client().join_options().room.link()),
        code_(link_) {}

  void draw(Context& context) override {
    if (!visit_->client().game() || visit_->view().stage != RoomStage::lobby) return;
    const RoomView& view = visit_->view();
    const auto body = [&](Flow& flow) {
      flow.side_by_side(
          0.42, 220, [&](Flow& side) { draw_invitation(context, side); },
          [&](Flow& side) { draw_seats(context, side); });
      draw_reach(context, flow);
    };
    Buttons footer{{"Leave", [&] { confirm_leaving(context); }, Look::plain, true}};
    if (view.hosting)
      footer.push_back({"Change the game…", [&] { context.push(arrange_screen(visit_)); }});
    draw_dialog(context, {view.hosting ? "Invite your friends" : "Waiting for players", 760}, body,
                footer);
  }

 private:
  void draw_invitation(Context& context, Flow& flow) const {
    const Units size = std::min(flow.width(), 0.28 * context.canvas.bounds().h);
    code_.draw(context.canvas, flow.next(std::max(size, 140.0), 4));
    const std::size_t hash = link_.find('#');
    for (const std::string& part : {link_.substr(0, hash), link_.substr(hash)})
      context.canvas.name(flow.next(18, 0), part, Type::small, kText, Align::centre);
    flow.skip(kGap);
    draw_buttons(context.widgets, flow, link_buttons(context, *visit_), 2);
  }

  void draw_seats(Context& context, Flow& flow) const {
    const RoomView& view = visit_->view();
    flow.caption(format_summary(visit_->client().game()->setup.format));
    for (Player player = 0; player < view.seats.size(); ++player) {
      Rect row = flow.next(view.hosting ? kRowHeight : 30, 4);
      if (view.hosting && view.seats.size() > 2)
        draw_move(context, row.cut_right(64, kGap), player);
      draw_seat(context, row, *visit_, player);
    }
    flow.aside(house_words(view) + ". Play starts when every seat is taken.");
    if (!view.own.empty() && context.widgets.button(flow.next(), "Add a player on this device"))
      context.push(sit_screen(visit_));
  }

  void draw_move(Context& context, Rect rect, Player player) const {
    const RoomView& view = visit_->view();
    if (view.seats[player].presence == Presence::free) return;
    if (context.widgets.tile(rect, fmt::format("Move player {}", player + 1)))
      visit_->client().send(request::Swap{player, (player + 1) % view.seats.size()});
    context.canvas.text(rect, "Move", Type::small, kText, Align::centre);
  }

  void draw_reach(const Context& context, Flow& flow) const {
    const std::optional<Hosting> hosting = context.shell.hosting();
    if (!hosting || !visit_->ticket().hosted) return;
    constexpr std::array<std::string_view, 3> kByAudience{
        "This computer is the server, and nobody else can reach it.",
        "This computer is the server until you quit. Anyone on your home network can reach it, and "
        "with the link can join. Nobody on the internet can, unless your router lets them.",
        "This computer is the server until you quit, on a public address. Anyone on the internet "
        "may be able to reach it, and with the link can join."};
    const Audience audience = audience_of(hosting->address.host);
    flow.text(kByAudience[index_of(audience)], Type::small,
              audience == Audience::anyone ? kAccent : kQuiet);
    if (!hosting->has_browser_build)
      flow.text(
          "Only desktop games can join, by pasting the link under Online. For phones, run "
          "scripts/web --build, and start the game again.",
          Type::small, kAccent);
  }

  void confirm_leaving(Context& context) const {
    if (visit_->view().own.empty()) return leave_room(context, *visit_);
    context.push(question_screen({"Leave the room?", "You give up your seat.", "Leave",
                                  [visit = visit_](Context& then) { leave_room(then, *visit); }}));
  }

  std::shared_ptr<OnlineSession> visit_;
  std::string link_;
  QrCode code_;
};

}  // namespace

ScreenPtr lobby_screen(std::shared_ptr<OnlineSession> visit) {
  return std::make_unique<LobbyScreen>(std::move(visit));
}

}  // namespace crokinole
