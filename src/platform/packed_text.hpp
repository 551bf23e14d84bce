#pragma once

#include <string>
#include <string_view>

namespace crokinole {

/// A zlib stream, which has a checksum, in the base 64 that is safe in an address.
std::string deflate_base64(std::string_view bytes);
/// Throws InputError.
std::string inflate_base64(std::string_view text, std::size_t most_bytes);

}  // namespace crokinole
