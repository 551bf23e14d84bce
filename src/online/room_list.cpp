#include "src/online/room_list.hpp"

#include <algorithm>

#include "src/room/protocol/replies.hpp"

namespace crokinole {

namespace {

using ListedState = ListedRoom::State;

/// Nothing for a room that holds no more for the player.
std::optional<ListedState> state_by_ticket(const RoomTicket& ticket) {
  if (ticket.over) return std::nullopt;
  if (ticket.autosave.empty()) return ListedState::lobby;
  if (!ticket.slow || ticket.people.empty()) return ListedState::live;
  return ticket.own_move ? ListedState::own_move : ListedState::their_move;
}

std::optional<ListedState> state_by_summary(const RoomTicket& ticket, const RoomSummary& summary) {
  const RoomStage stage = summary.progress.stage;
  if (stage == RoomStage::playing)
    return summary.waits_for_you ? ListedState::own_move : ListedState::their_move;
  if (stage == RoomStage::lobby)
    return summary.waits_for_you ? ListedState::rematch : ListedState::lobby;
  if (!ticket.over || summary.game_number != ticket.game_number) return ListedState::ended;
  return summary.waits_for_you ? std::optional(ListedState::rematch) : std::nullopt;
}

}  // namespace

const RoomList::Answer* RoomList::answer_for(const RoomTicket& ticket) const {
  const auto found = answers_.find(ticket.token);
  return found != answers_.end() && found->second.about == ticket ? &found->second : nullptr;
}

void RoomList::refresh(std::vector<RoomTicket> tickets,
                       const std::optional<WebAddress>& own_server) {
  tickets_ = std::move(tickets);
  unasked_.clear();
  questions_.clear();
  for (const RoomTicket& ticket : tickets_) {
    const Answer* answer = answer_for(ticket);
    // A server takes each question about a room that has gone for a guess.
    if ((!ticket.slow && !ticket.offered_rematch) || ticket.people.empty() ||
        (answer != nullptr && answer->expired) || (ticket.hosted && !own_server))
      continue;
    unasked_.emplace_back(
        ticket, Invitation{ticket.hosted ? *own_server : ticket.room.server, ticket.room.code});
  }
}

std::optional<RoomList::Answer> RoomList::listen(Question& question, Seconds now) {
  constexpr Seconds kPatience = 8;
  Answer answer{question.about};
  const std::optional<std::string> text = question.socket->receive();
  if (!text && !question.socket->ended() && now - question.asked_at < kPatience)
    return std::nullopt;
  try {
    const Reply reply = text ? read_reply(*text, std::nullopt) : Reply();
    if (const auto* summary = std::get_if<RoomSummary>(&reply)) answer.summary = *summary;
    if (const auto* error = std::get_if<reply::Error>(&reply))
      answer.expired = error->spends_the_ticket();
  } catch (const InputError&) {
    // Nonsense is no answer.
  }
  return answer;
}

bool RoomList::update(Sockets& sockets, Seconds now) {
  constexpr std::size_t kMostAtOnce = 4;
  const std::size_t answered = questions_.remove_if([&](Question& question) {
    const std::optional<Answer> answer = listen(question, now);
    if (answer) answers_[question.about.token] = *answer;
    if (answer && answer->expired && question.about.over) spent_.push_back(question.about);
    return answer.has_value();
  });
  for (; questions_.size() < kMostAtOnce && !unasked_.empty(); unasked_.erase(unasked_.begin())) {
    const auto& [ticket, room] = unasked_.front();
    questions_.push_back({ticket, sockets.open(room.socket(false)), now});
    questions_.back().socket->send(write_request(request::Peek{ticket.token}));
  }
  return answered > 0;
}

std::vector<ListedRoom> RoomList::rooms() const {
  std::vector<ListedRoom> listed;
  for (const RoomTicket& ticket : tickets_) {
    ListedRoom room{ticket, ticket.title()};
    std::optional<ListedState> state = state_by_ticket(ticket);
    if (const Answer* answer = answer_for(ticket); answer != nullptr && answer->summary) {
      state = state_by_summary(ticket, *answer->summary);
      room.title = title_of(answer->summary->sides);
      room.deadline = answer->summary->deadline;
    } else if (answer != nullptr && state) {
      if (answer->expired) state = ListedState::expired;
      room.unreachable = !answer->expired;
    }
    if (!state) continue;
    room.state = *state;
    listed.push_back(std::move(room));
  }
  std::ranges::stable_sort(listed, {}, [](const ListedRoom& room) {
    return std::pair(room.state, room.deadline.value_or(kAnyDate.high));
  });
  return listed;
}

std::size_t RoomList::waiting_for_player() const {
  return static_cast<std::size_t>(std::ranges::count_if(rooms(), &ListedRoom::waits_for_player));
}

}  // namespace crokinole
