#pragma once

#include "src/career/game_recorder.hpp"
#include "src/online/room_client.hpp"
#include "src/online/tickets.hpp"

namespace crokinole {

/// In the order of kPhraseNames.
inline constexpr std::array<MessageId, kPhraseNames.size()> kPhraseWords{
    msgid("Hello!"), msgid("Good luck!"), msgid("Nice shot!"), msgid("Unlucky!"),
    msgid("Oops!"),  msgid("Thanks!"),    msgid("One moment"), msgid("Good game!")};

/// How a ticket's holder comes back. Of its people, only their profiles are known.
JoinOptions join_options_of(const RoomTicket& ticket);

/// A stay in a room on a server. Whatever screen is open, it keeps the room's games and its ticket
/// among the player's files, and gives a notice of what the others do.
class OnlineSession {
 public:
  /// `ticket` is the last one for this room, or a blank one.
  OnlineSession(Sockets& sockets, Storage& storage, Notices& notices,
                const JoinOptions& join_options, RoomTicket ticket);
  OnlineSession(const OnlineSession&) = delete;
  OnlineSession& operator=(const OnlineSession&) = delete;
  /// In a live room, it takes back any offer of a rematch.
  ~OnlineSession();

  /// Returns whether anything has changed.
  bool update(Seconds now);
  /// True once for each game that has begun.
  bool take_new_game();
  /// True once each time that the room has gone back to its lobby.
  bool take_return_to_lobby();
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
  void keep_past_game(const reply::Past& past);
  /// Of the room's game with that number, if this device has one.
  [[nodiscard]] std::optional<StoredName> autosave_of(int game_number) const;
  void keep(const RoomTicket& ticket);
  void renew_ticket();
  void tell_changes(const RoomView& before);

  Storage& storage_;
  Notices& notices_;
  RoomTicket ticket_;
  RoomClient client_;
  std::unique_ptr<GameRecorder> recorder_;
  /// The number in its room of the game that is being recorded.
  int recorded_number_ = 0;
  /// These two are on the count of RoomClient::games_seen.
  int recorded_game_ = 0;
  int shown_game_ = 0;
  bool left_ = false;
};

}  // namespace crokinole
