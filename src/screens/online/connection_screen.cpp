#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"
#include "src/store/game_file.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

void open_copy_of(const Services& services, const StoredName& saved) {
  when_loaded(services, saved, [&services, saved] {
    services.go.or_tell_why([&] {
      services.go.open(game_screen, open_game(services.storage, saved), GameOptions{.copy = true});
    });
  });
}

class ConnectionScreen final : public Screen {
 public:
  ConnectionScreen(const Services& services, std::shared_ptr<OnlineSession> session)
      : Screen(services, "connection", Kind::pop_up), session_(std::move(session)) {}

  bool update(const Input& /*input*/, Seconds /*elapsed*/) override {
    if (session_->live()) go.pop();
    return false;
  }

  Page page(const Viewport& /*viewport*/) override {
    const RoomClient& client = session_->client();
    const reply::Error& error = client.error();
    const bool stopped = client.status() == RoomClient::Status::stopped;
    const bool first = client.status() == RoomClient::Status::connecting;
    Dialog dialog{first ? tr("Connecting…") : tr("Reconnecting…")};
    if (stopped)
      dialog.title = error.code == "replaced" ? tr("In another window") : tr("You cannot join");
    // The second has the focus, so a key that was meant for the shot does not leave the room.
    dialog.footer = {
        button(msg("Leave"), [this] { go.run(leave_room, *session_); }).as_back(first || stopped),
        stopped ? way_on(error.code)
                : button(msg("Try now"), Look::primary, [this] { session_->client().hurry(); })};
    Form& body = dialog.body;
    if (!stopped)
      body.text(
          first
              ? tr("To {server}", printable(client.join_options().room.server.authority(), 40))
              : tr("The connection is lost, so the board may be out of date. Your seat is kept."));
    if (error.message.empty()) return dialog;
    body.text(as_sentence(error.message), stopped ? Type::body : Type::small,
              stopped ? kText : kQuiet);
    if (!first && !stopped)
      body.aside(
          tr("If a friend's computer is the server, they may have quit. The game goes on when they "
             "are back."));
    if (first && client.join_options().create)
      body.aside(tr("A room needs a server that runs crokinole serve. Name one under Online."));
    if (const StoredName saved{Shelf::autosaves, session_->ticket().autosave};
        !client.game() && !saved.file.empty())
      body.add(
          button(msg("Open the saved game here"), [this, saved] { go.run(open_copy_of, saved); }));
    return dialog;
  }

 private:
  Control way_on(const std::string& code) {
    JoinOptions options = session_->client().join_options();
    const bool watch = code == "full" || code == "bad_token";
    if (watch) options = {options.room};
    return button(watch ? msg("Watch") : (code == "replaced" ? msg("Play here") : msg("Try again")),
                  Look::primary, [this, options, ticket = session_->ticket()] {
                    go.run(enter_room, options, ticket);
                  });
  }

  std::shared_ptr<OnlineSession> session_;
};

}  // namespace

ScreenPtr connection_screen(const Services& services, std::shared_ptr<OnlineSession> session) {
  return std::make_unique<ConnectionScreen>(services, std::move(session));
}

}  // namespace crokinole
