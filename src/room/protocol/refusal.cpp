#include "src/room/protocol/refusal.hpp"

#include <algorithm>
#include <array>

#include "game/json_writer.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

struct RefusalWords {
  RefusalKind kind;
  /// The documented code, with more after a dot where that has several causes.
  std::string_view reason;
  /// With 0 in each field.
  Message words;
};

const auto kRefusals = std::to_array<RefusalWords>({
    {RefusalKind::version, "version",
     msg("the game and the server are of different versions, so update the older")},
    {RefusalKind::old_game, "version.game",
     msg("this game speaks protocol {game} and the server {server}, so update the game", 0, 0)},
    {RefusalKind::old_server, "version.server",
     msg("this game speaks protocol {game} and the server {server}, so update the server", 0, 0)},
    {RefusalKind::bad_message, "bad_message", msg("the server could not understand that")},
    {RefusalKind::unknown_type, "unknown_type",
     msg("the server does not know that kind of message")},
    {RefusalKind::bad_code, "bad_code", msg("that is not the code of a room")},
    {RefusalKind::bad_method, "bad_method", msg("this route does not take that method")},
    {RefusalKind::not_found, "not_found", msg("there is nothing here")},
    {RefusalKind::not_a_socket, "not_a_socket", msg("this route is a WebSocket")},
    {RefusalKind::too_large, "too_large",
     msg_n("a message may have at most {count} byte", "a message may have at most {count} bytes",
           0)},
    {RefusalKind::too_deep, "too_deep",
     msg_n("a message may be nested at most {count} level deep",
           "a message may be nested at most {count} levels deep", 0)},
    {RefusalKind::too_fast, "too_fast",
     msg("too many requests from your address, so wait a moment")},
    {RefusalKind::too_many_messages, "too_fast.messages",
     msg_n("at most {count} message a second is allowed",
           "at most {count} messages a second are allowed", 0)},
    {RefusalKind::throttled, "throttled", msg("too many tries from your address, so try later")},
    {RefusalKind::too_many_guesses, "throttled.guesses",
     msg("too many wrong codes from your address, so wait a minute")},
    {RefusalKind::too_many_new_rooms, "throttled.rooms",
     msg("too many new rooms from your address, so try later")},
    {RefusalKind::too_many_stored_rooms, "throttled.stored",
     msg_n("your address has its limit of {count} room",
           "your address has its limit of {count} rooms", 0)},
    {RefusalKind::too_many_rooms, "too_many_rooms",
     msg_n("the server has its limit of {count} room", "the server has its limit of {count} rooms",
           0)},
    {RefusalKind::too_many_watchers, "too_many_watchers",
     msg_n("the room has its limit of {count} watcher",
           "the room has its limit of {count} watchers", 0)},
    {RefusalKind::too_long, "too_long",
     msg_n("the game has its limit of {count} turn", "the game has its limit of {count} turns", 0)},
    {RefusalKind::too_many_games, "too_long.games",
     msg_n("the room has its limit of {count} game", "the room has its limit of {count} games", 0)},
    {RefusalKind::busy, "busy", msg("the server has too many connections")},
    {RefusalKind::not_stored, "storage", msg("the server could not store that")},
    {RefusalKind::not_read, "storage.read", msg("the server could not read that room")},
    {RefusalKind::fault, "storage.fault", msg("the server has met a fault of its own")},
    {RefusalKind::no_such_room, "no_such_room",
     msg("there is no such room: its link is wrong, or it has expired")},
    {RefusalKind::no_such_game, "not_found.game", msg("the room has no game with that number")},
    {RefusalKind::taken, "taken", msg("that code is taken")},
    {RefusalKind::bad_token, "bad_token", msg("that is not the token of a seat in this room")},
    {RefusalKind::full, "full", msg("every seat is taken, but you can watch")},
    {RefusalKind::not_joined, "not_joined", msg("join the room first")},
    {RefusalKind::slow_to_join, "not_joined.late", msg("it took too long to join")},
    {RefusalKind::already_joined, "already_joined", msg("this connection has joined already")},
    {RefusalKind::replaced, "replaced", msg("your seat has moved to a newer window")},
    {RefusalKind::watching, "watching", msg("a watcher may only watch")},
    {RefusalKind::not_host, "not_host", msg("only the host may do that")},
    {RefusalKind::too_few_seats, "too_few_seats",
     msg("that leaves too few seats for those who are here")},
    {RefusalKind::not_started, "not_started", msg("play starts when every seat is taken")},
    {RefusalKind::playing, "playing", msg("the game is under way")},
    {RefusalKind::over, "over", msg("the game is over")},
    {RefusalKind::wrong_turn, "wrong_turn",
     msg("the next turn is number {next}, and follows number {after}", 0, 0)},
    {RefusalKind::not_your_turn, "not_your_turn", msg("it is not your turn")},
    {RefusalKind::not_your_seat, "not_your_seat", msg("that is not your seat")},
    {RefusalKind::dice_only, "dice_only", msg("in this room only the server's dice decide a shot")},
    {RefusalKind::bad_shot, "bad_shot", msg("that shot is not allowed")},
    {RefusalKind::not_allowed, "not_allowed", msg("this room does not allow that")},
    {RefusalKind::no_coaching, "not_allowed.coaching", msg("this room has no coaching")},
    {RefusalKind::no_take_backs, "not_allowed.take_backs", msg("this room has no take-backs")},
    {RefusalKind::not_last_shot, "not_allowed.last_shot",
     msg("you can take back only your last shot, and only until another person shoots")},
    {RefusalKind::no_dice, "not_allowed.dice",
     msg("in this room each player releases their own shots")},
    {RefusalKind::not_freed, "not_allowed.seat", msg("that seat cannot be freed now")},
    {RefusalKind::guest_away, "not_allowed.away",
     msg("someone is away, so wait for them or free their seat")},
    {RefusalKind::not_their_move, "not_gone.move", msg("the game is not waiting for that player")},
    {RefusalKind::before_deadline, "not_gone.deadline", msg("that player still has time to move")},
    {RefusalKind::not_gone, "not_gone", msg("that player has not been away for long enough")},
    {RefusalKind::not_all_gone, "not_gone.all",
     msg("your opponents have not all been away for long enough")},
    {RefusalKind::too_soon, "too_soon", msg("wait a moment between phrases")},
});

const RefusalWords& refusal_row(RefusalKind kind) {
  return kRefusals.at(static_cast<std::size_t>(
      std::ranges::find(kRefusals, kind, &RefusalWords::kind) - kRefusals.begin()));
}

/// Nothing if the reason is unknown, or the error lacks one of its arguments.
std::optional<Message> words_for_reason(std::string_view reason, const Field& error) {
  const auto known = std::ranges::find(kRefusals, reason, &RefusalWords::reason);
  if (known == kRefusals.end()) return std::nullopt;
  Message words = known->words;
  const std::optional<Field> arguments = error.find("arguments");
  for (Message::Field& field : words.fields) {
    const std::optional<Field> given = arguments ? arguments->find(field.name) : std::nullopt;
    if (!given) return std::nullopt;
    field.value = static_cast<std::int64_t>(given->big_integer());
  }
  return words;
}

}  // namespace

Message Refusal::words_of(RefusalKind kind, std::initializer_list<std::int64_t> numbers) {
  Message words = refusal_row(kind).words;
  std::size_t field = 0;
  for (const std::int64_t number : numbers) words.fields.at(field++).value = number;
  return words;
}

std::string_view Refusal::reason() const {
  return refusal_row(kind_).reason;
}

std::string_view Refusal::code() const {
  return reason().substr(0, reason().find('.'));
}

Json Refusal::json() const {
  const RefusalWords& row = refusal_row(kind_);
  Json json{{"code", code()}, {"message", what()}, {"reason", row.reason}};
  if (row.words.fields.empty()) return json;
  for (const Message::Field& field : message().fields)
    json["arguments"][field.name] = std::get<std::int64_t>(field.value);
  return json;
}

Message read_refusal_words(const Field& error) {
  const std::string code = error.at("code").text();
  const std::optional<Field> reason = error.find("reason");
  for (const std::string& name : {reason ? reason->text() : code, code}) {
    if (const std::optional<Message> words = words_for_reason(name, error)) return *words;
  }
  if (code.starts_with("too_")) return msg("that is beyond one of the server's limits");
  return msg("the server turned that down, with the code {code}", printable(code, 40));
}

}  // namespace crokinole
