#include "src/coach/words/game_words.hpp"
#include "src/platform/host_address.hpp"
#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/online/room_pieces.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/qr_code.hpp"

namespace crokinole {

namespace {

/// A room whose seats are not all taken, or that waits for its host.
class LobbyScreen final : public Screen {
 public:
  LobbyScreen(const Services& services, std::shared_ptr<OnlineSession> session)
      : Screen(services, "lobby", Kind::dialog),
        shell_(services.shell),
        session_(std::move(session)),
        invited_to_(invitation_to(services, *session_)),
        link_(invited_to_.link()),
        draw_code_(qr_picture(link_)) {}

  Page page(const Viewport& /*viewport*/) override {
    const RoomView& view = session_->view();
    if (!session_->client().game() || view.stage != RoomStage::lobby) return {};
    // A slow game begins whenever the others come.
    const bool seat_waits = view.house.slow() && !view.own.empty();
    Dialog dialog{
        .title = view.hosting ? tr("Invite your friends") : tr("Waiting for players"),
        .width = 760,
        .footer = {seat_waits
                       ? button(msg("Title screen"), [this] { go.open(title_screen); }).as_back()
                       : button(msg("Leave"), [this] { confirm_leaving(); }).as_back()}};
    if (view.hosting)
      dialog.footer.push_back(button(msg("Change the game…"), go.to(arrange_screen, session_)));
    dialog.body.side_by_side(0.42, 220, invitation(), seats());
    if (seat_waits) dialog.body.add(button(msg("Give up my seat"), [this] { confirm_leaving(); }));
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
    const Game& game = session_->client().game().value();
    form.caption(format_summary(game.setup.format));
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
    form.aside(length_words(game.setup.format) + " · " + house_words(view));
    form.text(start_words(), Type::small);
    if (view.held && view.hosting)
      form.add(button(full() ? msg("Start") : msg("Start when full"), Look::primary,
                      [this] { session_->client().send(request::Hold{false}); }));
    if (view.own.empty() && !full())
      form.add(button(msg("Take a seat"), Look::primary, go.to(sit_screen, session_)));
    if (!view.own.empty() && !full())
      form.add(button(msg("Add a player on this device"), go.to(sit_screen, session_)));
    for (Player player = 0; player < view.seats.size(); ++player) {
      if (view.may_free(game, player)) form.add(free_seat_button(go, *session_, player));
    }
    return form;
  }

  [[nodiscard]] bool full() const {
    return std::ranges::count(session_->view().seats, Presence::free, &SeatView::presence) == 0;
  }

  [[nodiscard]] std::string start_words() const {
    const RoomView& view = session_->view();
    if (view.held) return view.hosting ? tr("Play waits for you.") : tr("Play waits for the host.");
    if (view.house.slow() && !view.own.empty())
      return tr("Send the link, and go. The game will be under Online.");
    return tr("Play starts when every seat is taken.");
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
    const bool tunnelled = invited_to_.server != hosting->address;
    if (tunnelled) {
      form.text(tr("This computer is the server until you quit. The link works if your tunnel "
                   "leads to {address}.",
                   hosting->address.authority()),
                Type::small, kAccent);
    } else {
      form.text(tr(kByAudience[index_of(audience)]), Type::small,
                audience == Audience::anyone ? kAccent : kQuiet);
    }
    if (nobody_has_come() && (tunnelled || audience != Audience::this_computer))
      form.aside(tr("If nobody arrives, let port {port} through this computer's firewall.",
                    std::to_string(hosting->address.port)));
    if (!hosting->has_browser_build)
      form.text(tr("Only desktop games can join, by pasting the link under Online. For phones, run "
                   "scripts/web --build, and start the game again."),
                Type::small, kAccent);
  }

  [[nodiscard]] bool nobody_has_come() const {
    const RoomView& view = session_->view();
    const auto here = std::ranges::count(view.seats, Presence::here, &SeatView::presence);
    return view.watchers == 0 && static_cast<std::size_t>(here) <= view.own.size();
  }

  void confirm_leaving() {
    const auto leave = [this] { go.run(leave_room, *session_); };
    if (session_->view().own.empty()) return leave();
    go.ask({tr("Leave the room?"), tr("You give up your seat."), msg("Leave"), leave});
  }

  const Shell& shell_;
  std::shared_ptr<OnlineSession> session_;
  Invitation invited_to_;
  std::string link_;
  QrPicture draw_code_;
};

}  // namespace

ScreenPtr lobby_screen(const Services& services, std::shared_ptr<OnlineSession> session) {
  return std::make_unique<LobbyScreen>(services, std::move(session));
}

}  // namespace crokinole
