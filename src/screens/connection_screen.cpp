#include "src/screens/visiting.hpp"

#include "src/screens/opening.hpp"
#include "src/store/game_file.hpp"
#include "src/ui/dialog.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

class ConnectionScreen final : public Screen {
 public:
  explicit ConnectionScreen(std::shared_ptr<OnlineSession> visit)
      : Screen("connection", Kind::pop_up), visit_(std::move(visit)) {}

  bool update(Context& context) override {
    if (visit_->live()) context.pop();
    return false;
  }

  void draw(Context& context) override {
    using Status = RoomClient::Status;
    const RoomClient& client = visit_->client();
    const reply::Error& error = client.error();
    const bool stopped = client.status() == Status::stopped;
    const bool first = client.status() == Status::connecting;

    const auto body = [&](Flow& flow) {
      if (!stopped)
        flow.text(
            first ? "To " + printable(client.join_options().room.server.authority(), 40)
                  : "The connection is lost, so the board may be out of date. Your seat is kept.");
      if (!error.message.empty())
        flow.text(capitalised(error.message) + ".", stopped ? Type::body : Type::small,
                  stopped ? kText : kQuiet);
      if (!first && !stopped && !error.message.empty())
        flow.aside(
            "If a friend's computer is the server, they may have quit. The game goes on when they "
            "are back.");
      if (first && !error.message.empty() && client.join_options().create)
        flow.aside("A room needs a server that runs crokinole serve. Name one under Online.");
      const StoredName saved{Shelf::autosaves, visit_->ticket().autosave};
      if (!client.game() && !error.message.empty() && !saved.file.empty() &&
          context.widgets.button(flow.next(), "Open the saved game here"))
        when_loaded(context, saved, [saved](Context& then) { open_copy(then, saved); });
    };
    Buttons footer{{"Leave", [&] { leave_room(context, *visit_); }, Look::plain, first || stopped}};
    // It has the focus, so a key that was meant for the shot does not leave the room.
    footer.push_back(stopped ? way_on(context, error.code)
                             : Button{"Try now", [&] { visit_->client().hurry(); }, Look::primary});
    draw_dialog(context,
                {stopped ? (error.code == "replaced" ? "In another window" : "You cannot join")
                         : (first ? "Connecting…" : "Reconnecting…")},
                body, footer);
  }

 private:
  Button way_on(Context& context, const std::string& code) const {
    JoinOptions join_options = visit_->client().join_options();
    const bool watch = code == "full" || code == "bad_token";
    if (watch) join_options = {join_options.room};
    return {watch ? "Watch" : (code == "replaced" ? "Play here" : "Try again"),
            [&context, join_options, ticket = visit_->ticket()] {
              enter_room(context, join_options, ticket);
            },
            Look::primary};
  }

  static void open_copy(Context& context, const StoredName& saved) {
    try {
      context.open(game_screen(context, open_game(context.storage, saved), {.copy = true}));
    } catch (const InputError& error) {
      context.notices.emplace_back(error.what());
    }
  }

  std::shared_ptr<OnlineSession> visit_;
};

}  // namespace

ScreenPtr connection_screen(std::shared_ptr<OnlineSession> visit) {
  return std::make_unique<ConnectionScreen>(std::move(visit));
}

}  // namespace crokinole
