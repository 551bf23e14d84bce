#pragma once

#include <string_view>

namespace crokinole {

// Each feeds bytes to a reader and uses what it accepts. An InputError is the right answer to bad
// bytes and is swallowed; anything else that is thrown is a bug.

void fuzz_request(std::string_view bytes);
void fuzz_record(std::string_view bytes);
void fuzz_code(std::string_view bytes);

}  // namespace crokinole
