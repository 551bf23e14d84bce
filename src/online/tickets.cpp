#include "src/online/tickets.hpp"

#include <climits>
#include "src/room/protocol/room_summary.hpp"
#include "src/store/editable_file.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

// Only the files that end in .json are listed, and so exported.
const EditableFile kTicketsFile{{Shelf::records, "tickets"}, "crokinole-tickets"};

std::vector<RoomTicket> read_tickets(LenientReader& file) {
  std::vector<RoomTicket> tickets;
  file.items("rooms", [&](const Field& item) {
    RoomTicket ticket{.room = read_invitation(item.at("link").text()),
                      .token = item.at("token").text(),
                      .hosted = item.at("hosted").boolean(),
                      .game_number = item.at("number").integer(0, INT_MAX),
                      .autosave = item.at("autosave").text(),
                      .over = item.at("over").boolean(),
                      .players = item.at("players").text(2000)};
    if (ticket.autosave.find_first_of("/\\") != std::string::npos)
      item.at("autosave").fail("must be the name of a file");
    for (const Field& person : item.at("people").items(0, kMaxPlayers))
      ticket.people.push_back(person.big_integer());
    if (const auto sides = item.find("sides")) ticket.sides = read_names_by_side(*sides);
    if (const auto nonce = item.find("nonce")) ticket.nonce = nonce->text();
    if (const auto shot = item.find("shot")) ticket.shot = shot->text();
    if (const auto seats = item.find("seats")) {
      for (const Field& seat : seats->items(0, kMaxPlayers))
        ticket.seats.push_back(seat.index(kMaxPlayers));
    }
    ticket.slow = item.flag("slow");
    ticket.own_move = item.flag("own_move");
    ticket.offered_rematch = item.flag("offered_rematch");
    tickets.push_back(std::move(ticket));
  });
  return tickets;
}

Json fields_of_tickets(const std::vector<RoomTicket>& tickets) {
  Json rooms = Json::array();
  for (const RoomTicket& ticket : tickets) {
    Json people = Json::array();
    for (const ProfileId id : ticket.people) people.push_back(std::to_string(id));
    rooms.push_back({{"link", ticket.room.link()},
                     {"token", ticket.token},
                     {"people", std::move(people)},
                     {"hosted", ticket.hosted},
                     {"number", ticket.game_number},
                     {"players", ticket.players},
                     {"sides", json_of(ticket.sides)},
                     {"autosave", ticket.autosave},
                     {"over", ticket.over},
                     {"nonce", ticket.nonce},
                     {"seats", ticket.seats},
                     {"slow", ticket.slow},
                     {"own_move", ticket.own_move},
                     {"offered_rematch", ticket.offered_rematch},
                     {"shot", ticket.shot}});
  }
  return {{"rooms", std::move(rooms)}};
}

bool is_lasting(const RoomTicket& ticket) {
  return ticket.slow && !ticket.over && !ticket.people.empty();
}

void replace_ticket(Storage& storage, Notices& notices, const RoomTicket& old,
                    std::vector<RoomTicket> after) {
  constexpr std::size_t kMostTickets = 20;
  revise_editable_file(storage, kTicketsFile, notices, [&](LenientReader& file) {
    const std::vector<RoomTicket> before = read_tickets(file);
    auto others = static_cast<std::size_t>(std::ranges::count_if(after, std::not_fn(is_lasting)));
    for (const RoomTicket& other : before) {
      // This computer's own address may have changed.
      const bool same = other.room == old.room ||
                        (other.hosted && old.hosted && other.room.code == old.room.code);
      if (!same && (is_lasting(other) || others++ < kMostTickets)) after.push_back(other);
    }
    return Revision{fields_of_tickets(before), fields_of_tickets(after)};
  });
}

}  // namespace

Message RoomTicket::title() const {
  return sides.empty() ? verbatim(printable(players)) : title_of(sides);
}

std::vector<RoomTicket> load_tickets(Storage& storage) {
  std::vector<RoomTicket> tickets;
  Notices said_when_stored;
  read_editable_file(storage, kTicketsFile, said_when_stored,
                     [&](LenientReader& file) { tickets = read_tickets(file); });
  return tickets;
}

void keep_ticket(Storage& storage, Notices& notices, const RoomTicket& ticket) {
  replace_ticket(storage, notices, ticket, {ticket});
}

void drop_ticket(Storage& storage, Notices& notices, const RoomTicket& ticket) {
  replace_ticket(storage, notices, ticket, {});
}

}  // namespace crokinole
