#include "src/online/tickets.hpp"

#include <climits>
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
    const std::optional<Field> sides = item.find("sides");
    for (const Field& side : sides ? sides->items(0, kMaxSides) : std::vector<Field>()) {
      std::vector<PlayerName>& names = ticket.sides.emplace_back();
      for (const Field& name : side.items(1, 2)) names.emplace_back(name.text(kLongestName));
    }
    tickets.push_back(std::move(ticket));
  });
  return tickets;
}

Json fields_of_tickets(const std::vector<RoomTicket>& tickets) {
  Json rooms = Json::array();
  for (const RoomTicket& ticket : tickets) {
    Json people = Json::array();
    for (const ProfileId id : ticket.people) people.push_back(std::to_string(id));
    Json sides = Json::array();
    for (const std::vector<PlayerName>& names : ticket.sides)
      sides.push_back(std::vector<std::string>(names.begin(), names.end()));
    rooms.push_back({{"link", ticket.room.link()},
                     {"token", ticket.token},
                     {"people", std::move(people)},
                     {"hosted", ticket.hosted},
                     {"number", ticket.game_number},
                     {"players", ticket.players},
                     {"sides", std::move(sides)},
                     {"autosave", ticket.autosave},
                     {"over", ticket.over}});
  }
  return {{"rooms", std::move(rooms)}};
}

void replace_ticket(Storage& storage, Notices& notices, const RoomTicket& old,
                    std::vector<RoomTicket> after) {
  constexpr std::size_t kMostTickets = 20;
  revise_editable_file(storage, kTicketsFile, notices, [&](LenientReader& file) {
    const std::vector<RoomTicket> before = read_tickets(file);
    for (const RoomTicket& other : before) {
      // This computer's own address may have changed.
      const bool same = other.room == old.room ||
                        (other.hosted && old.hosted && other.room.code == old.room.code);
      if (!same && after.size() < kMostTickets) after.push_back(other);
    }
    return Revision{fields_of_tickets(before), fields_of_tickets(after)};
  });
}

}  // namespace

Message RoomTicket::title() const {
  Message all = verbatim(printable(players));
  for (const std::vector<PlayerName>& names : sides) {
    const Message side =
        names.size() == 1 ? names[0].shown(40)
                          : msg("{first} & {second}", names.at(0).shown(40), names.at(1).shown(40));
    all = &names == sides.data() ? side : msg("{first} v {second}", all, side);
  }
  return all;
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
