#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace crokinole {

// Zip files and packed text, in memory. Each reader throws InputError, which names no file.

/// A whole file that is on its way in or out.
struct NamedBytes {
  std::string name;
  std::string bytes;

  bool operator==(const NamedBytes&) const = default;
};

bool is_zip(std::string_view bytes);
std::string write_zip(const std::vector<NamedBytes>& files);
/// Folders are left out. It refuses to unpack more than `most_bytes` in all.
std::vector<NamedBytes> read_zip(std::string_view bytes, std::size_t most_bytes);

/// A zlib stream, which has a checksum, in the base 64 that is safe in an address.
std::string squeezed(std::string_view bytes);
std::string unsqueezed(std::string_view text, std::size_t most_bytes);

}  // namespace crokinole
