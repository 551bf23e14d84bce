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
    const std::string server = named_server(services);
    const bool bare_code = text.find('#') == std::string::npos && !server.empty();
    open_link(services, bare_code ? server + "#room=" + text : text);
  });
}

std::string where_words(const Shell& shell, const std::string& server) {
  if (!server.empty()) return tr("The room will be on the server named below.");
  if (shell.site()) return tr("You get a link and a QR code for up to three friends.");
  return tr(
      "This starts a server on this computer, until you quit. On a home network, anyone there "
      "can reach it. For friends elsewhere, name a server below.");
}

}  // namespace

ScreenPtr online_screen(const Services& services) {
  std::vector<RoomTicket> tickets = load_tickets(services.storage);
  std::erase_if(tickets, [](const RoomTicket& ticket) { return ticket.over; });
  const auto describe = [&go = services.go, &shell = services.shell,
                         &server = services.settings.server, tickets,
                         name = own_name(services)]() mutable {
    const auto invite = [&go, &name] {
      go.run(with_own_name, name, [&go](const Controller& person) { go.run(host_room, person); });
    };
    Dialog dialog{.title = tr("Online"), .footer = {go.back()}};
    if (shell.hosting())
      dialog.footer.push_back(button(msg("Stop hosting"), [&shell] { shell.stop_hosting(); }));
    Form& body = dialog.body;
    body.add(text_field(msg("Your name"), name, kLongestTypedName));
    body.add(button(msg("Invite friends"), Look::primary, invite));
    body.aside(where_words(shell, server));
    body.add(button(msg("Join with a link…"), [&go] { go.run(join_by_link); }));
    if (!tickets.empty()) body.caption(tr("Your rooms"));
    for (const RoomTicket& ticket : tickets)
      add_entry(body, {ticket.title(), printable(ticket.room.server.authority(), 30),
                       [&go, &ticket] { go.run(return_to_room, ticket); }, Look::plain,
                       ticket.people.empty() ? tr("Watch") : tr("Go back")});
    body.caption(tr("Server"));
    body.add(text_field(
        shell.site() ? msg("This site, or an address") : msg("This computer, or an address"),
        server, kLongestAddress));
    return dialog;
  };
  return dialog_screen(services, "online", Screen::Kind::dialog, describe);
}

}  // namespace crokinole
