#include "src/coach/words/game_words.hpp"
#include "src/platform/host_address.hpp"
#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/online/room_pieces.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/qr_code.hpp"

namespace crokinole {

namespace {

/// A room whose seats are not all taken.
class LobbyScreen final : public Screen {
 public:
  LobbyScreen(const Services& services, std::shared_ptr<OnlineSession> session)
      : Screen(services, "lobby", Kind::dialog),
        shell_(services.shell),
        session_(std::move(session)),
        link_(session_->client().join_options().room.link()),
        draw_code_(qr_picture(link_)) {}

  Page page(const Viewport& /*viewport*/) override {
    const RoomView& view = session_->view();
    if (!session_->client().game() || view.stage != RoomStage::lobby) return {};
    Dialog dialog{.title = view.hosting ? tr("Invite your friends") : tr("Waiting for players"),
                  .width = 760,
                  .footer = {button(msg("Leave"), [this] { confirm_leaving(); }).as_back()}};
    if (view.hosting)
      dialog.footer.push_back(button(msg("Change the game…"), go.to(arrange_screen, session_)));
    dialog.body.side_by_side(0.42, 220, invitation(), seats());
    say_reach(dialog.body);
    return dialog;
  }

 private:
  Form invitation() {
    Form form;
    form.picture([this](const Ui& ui, Flow& flow) {
      draw_code_(
          ui.canvas,
          flow.next(std::max(std::min(flow.width(), 0.28 * ui.canvas.bounds().h), 140.0), 4));
      const std::size_t hash = link_.find('#');
      for (const std::string& part : {link_.substr(0, hash), link_.substr(hash)})
        ui.canvas.name(flow.next(18, 0), part, Type::small, kText, Align::centre);
    });
    form.skip(kGap);
    form.buttons(go.run(link_buttons, *session_), 2);
    return form;
  }

  Form seats() {
    const RoomView& view = session_->view();
    Form form;
    form.caption(format_summary(session_->client().game()->setup.format));
    const bool movable = view.hosting && view.seats.size() > 2;
    for (Player player = 0; player < view.seats.size(); ++player) {
      Controls move;
      if (movable && view.seats[player].presence != Presence::free)
        move.push_back(move_button(player));
      form.add(std::move(move),
               [this, player, movable](const Ui& ui, Flow& flow, std::span<const Control> own) {
                 Rect row = flow.next(session_->view().hosting ? kRowHeight : 30, 4);
                 const Rect end = movable ? row.cut_right(64, kGap) : Rect{};
                 for (const Control& control : own) ui.draw(end, control);
                 draw_seat(ui, row, *session_, player);
               });
    }
    form.aside(house_words(view) + ". " + tr("Play starts when every seat is taken."));
    if (!view.own.empty())
      form.add(button(msg("Add a player on this device"), go.to(sit_screen, session_)));
    return form;
  }

  Control move_button(Player player) {
    const request::Swap swap{player, (player + 1) % session_->view().seats.size()};
    return button(msg("Move player {number}", player + 1),
                  [this, swap] { session_->client().send(swap); })
        .with_face([](const Ui& ui, Rect rect) {
          ui.canvas.text(rect, tr("Move"), Type::small, kText, Align::centre);
        });
  }

  void say_reach(Form& form) const {
    const std::optional<Hosting> hosting = shell_.hosting();
    if (!hosting || !session_->ticket().hosted) return;
    constexpr std::array kByAudience{
        msgid("This computer is the server, and nobody else can reach it."),
        msgid("This computer is the server until you quit. Anyone on your home network can reach "
              "it, and with the link can join. Nobody on the internet can, unless your router lets "
              "them."),
        msgid("This computer is the server until you quit, on a public address. Anyone on the "
              "internet may be able to reach it, and with the link can join.")};
    const Audience audience = audience_of(hosting->address.host);
    form.text(tr(kByAudience[index_of(audience)]), Type::small,
              audience == Audience::anyone ? kAccent : kQuiet);
    if (!hosting->has_browser_build)
      form.text(tr("Only desktop games can join, by pasting the link under Online. For phones, run "
                   "scripts/web --build, and start the game again."),
                Type::small, kAccent);
  }

  void confirm_leaving() {
    const auto leave = [this] { go.run(leave_room, *session_); };
    if (session_->view().own.empty()) return leave();
    go.ask({tr("Leave the room?"), tr("You give up your seat."), msg("Leave"), leave});
  }

  const Shell& shell_;
  std::shared_ptr<OnlineSession> session_;
  std::string link_;
  QrPicture draw_code_;
};

}  // namespace

ScreenPtr lobby_screen(const Services& services, std::shared_ptr<OnlineSession> session) {
  return std::make_unique<LobbyScreen>(services, std::move(session));
}

}  // namespace crokinole
