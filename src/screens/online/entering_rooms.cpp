#include "src/screens/online/entering_rooms.hpp"

#include "src/platform/host_address.hpp"
#include "src/room/setups.hpp"
#include "text/names.hpp"

namespace crokinole {

namespace {

/// After the code in a page's address, for a room on another server, which its ticket names.
constexpr std::string_view kElsewhere = "&elsewhere";

void or_say_why(const Services& services, const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    services.go.ask({tr("The room cannot be opened"), as_sentence(tr(error.message()))});
  }
}

/// Gives `use` this computer's server. Only the player can start one on a public address.
void with_own_server(const Services& services, const std::function<void(const WebAddress&)>& use) {
  const auto host = [&services, use](const std::string& address) {
    or_say_why(services, [&] {
      if (!services.shell.hosting()) services.shell.start_hosting(address);
      use(services.shell.hosting().value().address);
    });
  };
  const std::string address = services.shell.address_to_host_on();
  if (services.shell.hosting() || audience_of(address) != Audience::anyone) return host(address);
  services.go.push(open_address_screen, address, host);
}

}  // namespace

std::string named_server(const Services& services) {
  const std::string& typed = services.settings.server;
  return typed.empty() ? services.shell.site().value_or("") : typed;
}

void refresh_rooms(const Services& services) {
  const std::optional<Hosting> hosting = services.shell.hosting();
  services.online.refresh_list(hosting ? std::optional(hosting->address) : std::nullopt);
}

void host_room(const Services& services, const Controller& person, bool slow) {
  constexpr int kUsualDaysPerTurn = 3;
  const std::string named = named_server(services);
  const auto create = [&services, person, slow, hosted = named.empty()](const WebAddress& server) {
    // A link that leads nowhere should be noticed before it is sent.
    if (hosted && !is_blank(services.settings.public_address))
      read_web_address(services.settings.public_address);
    RoomPlan plan{usual_setup(Mode::singles, {})};
    plan.setup.players[1] = {};
    if (slow) {
      plan.house.days_per_turn = kUsualDaysPerTurn;
      plan.setup.format.rounds = 1;
    }
    enter_room(services, {.room = {server, fresh_code()}, .people = {person}, .create = plan},
               {.hosted = hosted});
  };
  if (named.empty()) return with_own_server(services, create);
  or_say_why(services, [&] { create(read_web_address(named)); });
}

void enter_room(const Services& services, const JoinOptions& join_options,
                const RoomTicket& ticket) {
  services.go.open(lobby_screen, services.online.enter(join_options, ticket));
}

void return_to_room(const Services& services, const RoomTicket& ticket) {
  const auto go_back = [&services, ticket](const WebAddress& server) {
    RoomTicket moved = ticket;
    moved.room.server = server;
    JoinOptions join_options = join_options_of(moved);
    // With no token, the room may not have seated them yet.
    if (moved.token.empty() && !moved.people.empty()) {
      const Profile profile = services.roster.profile_or_guest(moved.people[0]);
      join_options.people = {
          person_named(profile.own_name(), profile.id, services.roster, services.settings)};
    }
    enter_room(services, join_options, moved);
  };
  if (ticket.hosted && services.shell.powers().host) return with_own_server(services, go_back);
  or_say_why(services, [&] { go_back(ticket.room.server); });
}

void open_invitation(const Services& services, std::string_view link) {
  const Invitation room = read_invitation(link);
  // A token goes only to its own server.
  const bool by_code_alone = link.ends_with(kElsewhere);
  for (const RoomTicket& ticket : load_tickets(services.storage)) {
    if (ticket.room == room || (by_code_alone && ticket.room.code == room.code))
      return return_to_room(services, ticket);
  }
  services.go.push(join_screen, room);
}

bool return_to_room_of(const Services& services, const StoredName& file) {
  for (const RoomTicket& ticket : load_tickets(services.storage)) {
    if (ticket.over || file != StoredName{Shelf::autosaves, ticket.autosave}) continue;
    return_to_room(services, ticket);
    return true;
  }
  return false;
}

void follow_room(const Services& services, bool reconnecting) {
  const std::shared_ptr<OnlineSession> session = services.online.session();
  if (const std::shared_ptr<const Invitation> invited = services.online.invitation(); !session)
    return services.shell.show_room(
        invited && services.shell.site() == invited->server.text() ? invited->code : "");
  const Invitation& room = session->client().join_options().room;
  services.shell.show_room(services.shell.site() == room.server.text()
                               ? room.code
                               : room.code + std::string(kElsewhere));
  if (session->take_new_game()) return services.go.open(online_game_screen, session);
  if (session->take_return_to_lobby()) return services.go.open(lobby_screen, session);
  // A game that is over cannot go stale.
  const bool stale = !session->live() && (session->view().stage != RoomStage::over ||
                                          session->client().error().code == "replaced");
  if (stale && !reconnecting) services.go.push(connection_screen, session);
}

void leave_room(const Services& services, OnlineSession& session) {
  session.leave();
  services.go.open(title_screen);
}

std::string own_name(const Services& services) {
  return services.roster.current().own_name();
}

}  // namespace crokinole
