#pragma once

#include <string_view>

namespace crokinole {

// Each feeds bytes to a reader and uses what it accepts. An InputError is the right answer to bad
// bytes and is swallowed; anything else that is thrown is a bug.

void fuzz_request(std::string_view bytes);
void fuzz_record(std::string_view bytes);
void fuzz_code(std::string_view bytes);

/// As a shared link and as an invitation.
void fuzz_link(std::string_view bytes);
/// As a file to import, which may be a zip or any of a player's files, and as their tickets.
void fuzz_file(std::string_view bytes);

/// Each line is a message to a server's room, from the person whose number is that of its leading
/// spaces. A tab there lets time pass first. The first byte says how many lines of
/// `fuzz/messages.jsonl` the room has already had, with "a" for none.
void fuzz_message(std::string_view bytes);
/// Each line is a message to a real client, with a table that shows whatever it accepts.
void fuzz_reply(std::string_view bytes);

}  // namespace crokinole
