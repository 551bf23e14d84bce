#include "src/screens/visiting.hpp"

#include "src/platform/host_address.hpp"
#include "src/room/setups.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// After the code in a page's address, for a room on another server, which its ticket names.
constexpr std::string_view kElsewhere = "&elsewhere";

void or_say_why(Context& context, const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    context.push(question_screen({"The room cannot be opened", capitalised(error.what()) + "."}));
  }
}

/// Gives `use` this computer's server. Only the player can start one on a public address.
void with_own_server(Context& context,
                     const std::function<void(Context&, const WebAddress&)>& use) {
  const auto host = [use](Context& then, const std::string& address) {
    or_say_why(then, [&] {
      if (!then.shell.hosting()) then.shell.start_hosting(address);
      use(then, then.shell.hosting().value().address);
    });
  };
  const std::string address = context.shell.address_to_host_on();
  if (context.shell.hosting() || audience_of(address) != Audience::anyone)
    return host(context, address);
  context.push(open_address_screen(address, host));
}

}  // namespace

void host_room(Context& context, const Controller& person) {
  const std::string named =
      context.settings.server.empty() ? context.shell.site().value_or("") : context.settings.server;
  const auto create = [person, hosted = named.empty()](Context& then, const WebAddress& server) {
    RoomPlan plan{usual_setup(Mode::singles, {})};
    plan.setup.players[1] = {};
    enter_room(then, {.room = {server, fresh_code()}, .people = {person}, .create = plan},
               {.hosted = hosted});
  };
  if (named.empty()) return with_own_server(context, create);
  or_say_why(context, [&] { create(context, read_web_address(named)); });
}

void enter_room(Context& context, const JoinOptions& join_options, const RoomTicket& ticket) {
  context.open(lobby_screen(context.online.enter(join_options, ticket)));
}

void return_to_room(Context& context, const RoomTicket& ticket) {
  const auto go_back = [ticket](Context& then, const WebAddress& server) {
    RoomTicket moved = ticket;
    moved.room.server = server;
    JoinOptions join_options{.room = moved.room, .token = moved.token};
    for (const ProfileId id : moved.people) join_options.people.push_back({.profile = id});
    enter_room(then, join_options, moved);
  };
  if (ticket.hosted && context.shell.powers().host) return with_own_server(context, go_back);
  or_say_why(context, [&] { go_back(context, ticket.room.server); });
}

void open_invitation(Context& context, std::string_view link) {
  const Invitation room = read_invitation(link);
  // A token goes only to its own server.
  const bool by_code_alone = link.ends_with(kElsewhere);
  for (const RoomTicket& ticket : load_tickets(context.storage)) {
    if (ticket.room == room || (by_code_alone && ticket.room.code == room.code))
      return return_to_room(context, ticket);
  }
  context.push(join_screen(context, room));
}

bool return_to_room_of(Context& context, const StoredName& file) {
  for (const RoomTicket& ticket : load_tickets(context.storage)) {
    if (ticket.over || file != StoredName{Shelf::autosaves, ticket.autosave}) continue;
    return_to_room(context, ticket);
    return true;
  }
  return false;
}

void follow_visit(Context& context, std::string_view top_screen) {
  const std::shared_ptr<OnlineSession> visit = context.online.visit();
  if (!visit) return context.shell.show_room("");
  const Invitation& room = visit->client().join_options().room;
  context.shell.show_room(
      context.shell.site() == room.server.text() ? room.code : room.code + std::string(kElsewhere));
  if (visit->take_new_game()) return context.open(game_screen(context, visit));
  // A game that is over cannot go stale.
  const bool stale = !visit->live() && (visit->view().stage != RoomStage::over ||
                                        visit->client().error().code == "replaced");
  if (stale && top_screen != "connection") context.push(connection_screen(visit));
}

void leave_room(Context& context, OnlineSession& visit) {
  visit.leave();
  context.open(title_screen(context));
}

Button rematch_button(OnlineSession& visit) {
  const RoomView& view = visit.view();
  const bool offered = !view.own.empty() && view.seats[view.own[0]].wants_rematch;
  const bool asked = std::ranges::any_of(view.seats, &SeatView::wants_rematch);
  return {offered ? "Rematch offered" : (asked && !view.own.empty() ? "Accept rematch" : "Rematch"),
          [&visit, offered] {
            visit.client().send(request::Rematch{visit.view().game_number, !offered});
          },
          enabled_if(!view.own.empty() && visit.live(), offered ? Look::selected : Look::primary)};
}

std::string own_name(const Services& services) {
  const std::string& name = services.roster.current().name;
  return name == Profile{}.name ? "" : name;
}

}  // namespace crokinole
