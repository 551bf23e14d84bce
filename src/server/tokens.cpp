#include "src/server/tokens.hpp"

#include <fmt/format.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <array>
#include <stdexcept>

namespace crokinole {

std::string fresh_token() {
  std::array<unsigned char, 24> bytes{};
  if (RAND_bytes(bytes.data(), bytes.size()) != 1)
    throw std::runtime_error("the system's random source has failed");
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string hash_of_token(std::string_view token) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
  SHA256(reinterpret_cast<const unsigned char*>(token.data()), token.size(), hash.data());
  return fmt::format("{:02x}", fmt::join(hash, ""));
}

}  // namespace crokinole
