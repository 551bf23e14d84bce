#include "src/screens/visiting.hpp"

#include "src/screens/naming.hpp"
#include "src/screens/opening.hpp"
#include "src/ui/dialog.hpp"
#include "src/ui/entry.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

class OnlineScreen final : public Screen {
 public:
  explicit OnlineScreen(const Services& services)
      : Screen("online", Kind::dialog),
        name_(own_name(services)),
        tickets_(load_tickets(services.storage)) {
    std::erase_if(tickets_, [](const RoomTicket& ticket) { return ticket.over; });
  }

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      context.widgets.text_field(flow.next(), "Your name", name_, kLongestTypedName);
      if (context.widgets.button(flow.next(), "Invite friends", Look::primary))
        with_own_name(context, name_, host_room);
      flow.aside(where_words(context));
      if (context.widgets.button(flow.next(), "Join with a link…")) join(context);

      if (!tickets_.empty()) flow.caption("Your rooms");
      for (const RoomTicket& ticket : tickets_) {
        if (draw_entry(
                context, flow,
                {printable(ticket.players, 26), printable(ticket.room.server.authority(), 30),
                 Look::plain, ticket.people.empty() ? "Watch" : "Go back"}))
          return_to_room(context, ticket);
      }
      flow.caption("Server");
      context.widgets.text_field(
          flow.next(),
          context.shell.site() ? "This site, or an address" : "This computer, or an address",
          context.settings.server, kLongestAddress);
    };
    Buttons footer{context.back()};
    if (context.shell.hosting())
      footer.push_back({"Stop hosting", [&] { context.shell.stop_hosting(); }});
    draw_dialog(context, {"Online"}, body, footer);
  }

 private:
  static std::string where_words(const Context& context) {
    if (!context.settings.server.empty()) return "The room will be on the server named below.";
    if (context.shell.site()) return "You get a link and a QR code for up to three friends.";
    return "This starts a server on this computer, until you quit. On a home network, anyone "
           "there can reach it. For friends elsewhere, name a server below.";
  }

  static void join(Context& context) {
    if (const std::optional<std::string> text = context.shell.clipboard();
        text && is_invitation(*text))
      return open_link(context, *text);
    context.push(paste_screen([](Context& then, const std::string& text) {
      const std::string server =
          then.settings.server.empty() ? then.shell.site().value_or("") : then.settings.server;
      const bool bare_code = text.find('#') == std::string::npos && !server.empty();
      open_link(then, bare_code ? server + "#room=" + text : text);
    }));
  }

  std::string name_;
  std::vector<RoomTicket> tickets_;
};

}  // namespace

ScreenPtr online_screen(const Services& services) {
  return std::make_unique<OnlineScreen>(services);
}

}  // namespace crokinole
