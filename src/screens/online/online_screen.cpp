#include "src/online/deadlines.hpp"
#include "src/screens/career/naming.hpp"
#include "src/screens/files/links.hpp"
#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/entry.hpp"
#include "text/names.hpp"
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

Entry entry_for_room(Navigator& go, const ListedRoom& room) {
  constexpr std::array kStates{msgid("Your move"),  msgid("See the result"), msgid("Rematch?"),
                               msgid("Their move"), msgid("Not begun"),      msgid("Go back"),
                               msgid("Expired")};
  const RoomTicket& ticket = room.ticket;
  std::string about = printable(ticket.room.server.authority(), 30);
  if (const std::optional<Seconds> left = time_until(room.deadline))
    about = capitalised(tr(time_left_words(*left))) + " · " + about;
  if (room.unreachable) about = tr("No answer from {server}", about);
  return {room.title,
          about,
          [&go, ticket] { go.run(return_to_room, ticket); },
          Look::plain,
          ticket.people.empty() ? tr("Watch") : tr(kStates[index_of(room.state)]),
          room.waits_for_player() ? kAccent : kQuiet,
          room.waits_for_player(),
          ticket.room.link()};
}

void add_server_fields(Form& form, const Shell& shell, Settings& settings) {
  form.caption(tr("Server"));
  form.add(text_field(
      shell.site() ? msg("This site, or an address") : msg("This computer, or an address"),
      settings.server, kLongestAddress));
  if (shell.powers().host && settings.server.empty())
    form.add(
        text_field(msg("Its public address, if any"), settings.public_address, kLongestAddress));
}

}  // namespace

ScreenPtr online_screen(const Services& services) {
  refresh_rooms(services);
  const auto describe = [&go = services.go, &shell = services.shell, &settings = services.settings,
                         &list = services.online.list(), name = own_name(services)]() mutable {
    const auto invite = [&go, &name](bool slow) -> Callback {
      return [&go, &name, slow] {
        go.run(with_own_name, name,
               [&go, slow](const Controller& person) { go.run(host_room, person, slow); });
      };
    };
    Dialog dialog{.title = tr("Online"), .footer = {go.back()}};
    if (shell.hosting())
      dialog.footer.push_back(button(msg("Stop hosting"), [&shell] { shell.stop_hosting(); }));
    Form& body = dialog.body;
    const std::vector<ListedRoom> rooms = list.rooms();
    if (!rooms.empty()) body.caption(tr("Your games"));
    for (const ListedRoom& room : rooms) add_entry(body, entry_for_room(go, room));
    if (!rooms.empty()) body.caption(tr("A new game"));
    body.add(text_field(msg("Your name"), name, kLongestTypedName));
    body.buttons({button(msg("Invite friends"), Look::primary, invite(false)),
                  button(msg("Start a slow game"), invite(true))},
                 2, 200);
    body.aside(where_words(shell, settings.server));
    body.aside(tr("In a slow game you each shoot when it suits you, with days for a move."));
    body.add(button(msg("Join with a link…"), [&go] { go.run(join_by_link); }));
    add_server_fields(body, shell, settings);
    return dialog;
  };
  return dialog_screen(services, "online", Screen::Kind::dialog, describe);
}

}  // namespace crokinole
