#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "game/json_fwd.hpp"
#include "game/json_reader.hpp"
#include "text/input_error.hpp"

namespace crokinole {

/// Why a server turns something down. refusal.cpp has each one's name on the wire, and its words.
enum class RefusalKind : std::uint8_t {
  version,
  old_game,
  old_server,
  bad_message,
  unknown_type,
  bad_code,
  bad_method,
  not_found,
  not_a_socket,
  too_large,
  too_deep,
  too_fast,
  too_many_messages,
  throttled,
  too_many_guesses,
  too_many_new_rooms,
  too_many_stored_rooms,
  too_many_rooms,
  too_many_watchers,
  too_long,
  too_many_games,
  busy,
  not_stored,
  not_read,
  fault,
  no_such_room,
  no_such_game,
  taken,
  bad_token,
  full,
  not_joined,
  slow_to_join,
  already_joined,
  replaced,
  watching,
  not_host,
  too_few_seats,
  not_started,
  playing,
  over,
  wrong_turn,
  not_your_turn,
  not_your_seat,
  dice_only,
  bad_shot,
  not_allowed,
  no_coaching,
  no_take_backs,
  not_last_shot,
  no_dice,
  not_freed,
  guest_away,
  not_gone,
  not_their_move,
  before_deadline,
  not_all_gone,
  too_soon,
};

/// A request that a server turns down.
class Refusal : public InputError {
 public:
  /// `numbers` fill the fields of its words, in order.
  template <std::integral... Numbers>
  explicit Refusal(RefusalKind kind, Numbers... numbers)
      : Refusal(kind, words_of(kind, {static_cast<std::int64_t>(numbers)...})) {}
  /// For a kind with no fields: `detail` says more than its words, to whoever reads the English.
  Refusal(RefusalKind kind, const Message& detail) : InputError(detail), kind_(kind) {}

  [[nodiscard]] std::string_view code() const;
  /// The code, with more after a dot where that has several causes.
  [[nodiscard]] std::string_view reason() const;
  /// The members of an `error` that say why: `code`, `message`, `reason` and any `arguments`.
  [[nodiscard]] Json json() const;

 private:
  static Message words_of(RefusalKind kind, std::initializer_list<std::int64_t> numbers);

  RefusalKind kind_;
};

/// This program's own words for an `error`, which take only numbers from it. One that has no known
/// `reason` is worded by its `code`. Throws InputError.
Message read_refusal_words(const Field& error);

}  // namespace crokinole
