#pragma once

#include <list>
#include <map>
#include <utility>

#include "src/online/tickets.hpp"
#include "src/platform/sockets.hpp"
#include "src/room/protocol/room_summary.hpp"

namespace crokinole {

/// A room that the player can go back to.
struct ListedRoom {
  /// In the order that they are listed.
  enum class State : std::uint8_t {
    own_move,
    /// It has ended since the player was last there.
    ended,
    /// A rematch has been offered, or waits for the player's word to start.
    rematch,
    their_move,
    lobby,
    /// A live game, of which nothing more is known.
    live,
    expired,
  };

  RoomTicket ticket;
  Message title;
  State state = State::live;
  /// Of the next move, since 1970.
  std::optional<Seconds> deadline;
  /// Its server could not be asked, so this is how the player left it.
  bool unreachable = false;

  [[nodiscard]] bool waits_for_player() const { return state <= State::rematch; }
};

/// The player's rooms, and whose move it is in each. It asks their servers only about slow games
/// and offers of a rematch, and takes no seat to do so.
class RoomList {
 public:
  /// Starts from these tickets, and asks again. `own_server` is this computer's, if that is
  /// running.
  void refresh(std::vector<RoomTicket> tickets, const std::optional<WebAddress>& own_server);
  /// `now` is on any steady clock. Returns whether anything has changed.
  bool update(Sockets& sockets, Seconds now);

  [[nodiscard]] bool asking() const { return !unasked_.empty() || !questions_.empty(); }
  /// Those that wait for the player come first, the most urgent at the top.
  [[nodiscard]] std::vector<ListedRoom> rooms() const;
  [[nodiscard]] std::size_t waiting_for_player() const;
  /// Those of finished games whose rooms have expired, each once.
  std::vector<RoomTicket> take_spent_tickets() { return std::exchange(spent_, {}); }

 private:
  struct Answer {
    /// An answer holds only until the player has been in the room again.
    RoomTicket about;
    std::optional<RoomSummary> summary;
    bool expired = false;
  };
  struct Question {
    RoomTicket about;
    std::unique_ptr<Socket> socket;
    Seconds asked_at = 0;
  };

  [[nodiscard]] const Answer* answer_for(const RoomTicket& ticket) const;
  static std::optional<Answer> listen(Question& question, Seconds now);

  std::vector<RoomTicket> tickets_;
  std::vector<RoomTicket> spent_;
  std::vector<std::pair<RoomTicket, Invitation>> unasked_;
  std::list<Question> questions_;
  /// By token.
  std::map<std::string, Answer> answers_;
};

}  // namespace crokinole
