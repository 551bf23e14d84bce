#include "src/screens/career/naming.hpp"
#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/entry.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

void join_by_link(const Services& services) {
  if (const std::optional<std::string> text = services.shell.clipboard();
      text && is_invitation(*text))
    return open_link(services, *text);
  services.go.push(paste_screen, [&services](const std::string& text) {
    const std::string server = services.settings.server.empty() ? services.shell.site().value_or("")
                                                                : services.settings.server;
    const bool bare_code = text.find('#') == std::string::npos && !server.empty();
    open_link(services, bare_code ? server + "#room=" + text : text);
  });
}

class OnlineScreen final : public Screen {
 public:
  explicit OnlineScreen(const Services& services)
      : Screen(services, "online", Kind::dialog),
        shell_(services.shell),
        server_(services.settings.server),
        name_(own_name(services)),
        tickets_(load_tickets(services.storage)) {
    std::erase_if(tickets_, [](const RoomTicket& ticket) { return ticket.over; });
  }

  Page page(const Viewport& /*viewport*/) override {
    const auto invite = [this] {
      go.run(with_own_name, name_, [this](const Controller& person) { go.run(host_room, person); });
    };
    Dialog dialog{.title = tr("Online"), .footer = {go.back()}};
    if (shell_.hosting())
      dialog.footer.push_back(button(msg("Stop hosting"), [this] { shell_.stop_hosting(); }));
    Form& body = dialog.body;
    body.add(text_field(msg("Your name"), name_, kLongestTypedName));
    body.add(button(msg("Invite friends"), invite, Look::primary));
    body.aside(where_words());
    body.add(button(msg("Join with a link…"), [this] { go.run(join_by_link); }));
    if (!tickets_.empty()) body.caption(tr("Your rooms"));
    for (const RoomTicket& ticket : tickets_)
      add_entry(body, {ticket.title(), printable(ticket.room.server.authority(), 30),
                       [this, &ticket] { go.run(return_to_room, ticket); }, Look::plain,
                       ticket.people.empty() ? tr("Watch") : tr("Go back")});
    body.caption(tr("Server"));
    body.add(text_field(
        shell_.site() ? msg("This site, or an address") : msg("This computer, or an address"),
        server_, kLongestAddress));
    return dialog;
  }

 private:
  [[nodiscard]] std::string where_words() const {
    if (!server_.empty()) return tr("The room will be on the server named below.");
    if (shell_.site()) return tr("You get a link and a QR code for up to three friends.");
    return tr(
        "This starts a server on this computer, until you quit. On a home network, anyone there "
        "can reach it. For friends elsewhere, name a server below.");
  }

  Shell& shell_;
  std::string& server_;
  std::string name_;
  std::vector<RoomTicket> tickets_;
};

}  // namespace

ScreenPtr online_screen(const Services& services) {
  return std::make_unique<OnlineScreen>(services);
}

}  // namespace crokinole
