#pragma once

#include "src/career/game_recorder.hpp"
#include "src/online/room_client.hpp"
#include "src/online/tickets.hpp"

namespace crokinole {

/// In the order of kPhraseNames.
inline constexpr std::array<MessageId, kPhraseNames.size()> kPhraseWords{
    msgid("Hello!"), msgid("Good luck!"), msgid("Nice shot!"), msgid("Unlucky!"),
    msgid("Oops!"),  msgid("Thanks!"),    msgid("One moment"), msgid("Good game!")};

/// A stay in a room on a server. Whatever screen is open, it keeps the room's games and its ticket
/// among the player's files, and gives a notice of what the others do.
class OnlineSession {
 public:
  /// `ticket` is the last one for this room, or a blank one.
  OnlineSession(Sockets& sockets, Storage& storage, Notices& notices,
                const JoinOptions& join_options, RoomTicket ticket);

  /// Returns whether anything has changed.
  bool update(Seconds now);
  /// True once for each game that has begun.
  bool take_new_game();
  /// Gives up the seats, in a lobby.
  void leave();

  [[nodiscard]] RoomClient& client() { return client_; }
  [[nodiscard]] const RoomClient& client() const { return client_; }
  [[nodiscard]] const RoomView& view() const { return client_.view(); }
  [[nodiscard]] const RoomTicket& ticket() const { return ticket_; }
  [[nodiscard]] bool live() const { return client_.status() == RoomClient::Status::live; }
  /// Safe to show.
  [[nodiscard]] std::string name_of(Player player) const;

 private:
  void follow(const Event& event, const Game& game);
  void renew_ticket();
  void tell_changes(const RoomView& before);

  Storage& storage_;
  Notices& notices_;
  RoomTicket ticket_;
  RoomClient client_;
  std::unique_ptr<GameRecorder> recorder_;
  int recorded_game_ = 0;
  int shown_game_ = 0;
  bool left_ = false;
};

}  // namespace crokinole
