#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace crokinole {

// As in readers.hpp. Each line of the bytes is one message.

/// To a real room with two people in it. A line that starts with a space is the second one's.
void fuzz_message(std::string_view bytes);
/// To a real client, with a table that shows whatever it accepts.
void fuzz_reply(std::string_view bytes);
/// As a link, an address and a file to import.
void fuzz_link(std::string_view bytes);

}  // namespace crokinole
