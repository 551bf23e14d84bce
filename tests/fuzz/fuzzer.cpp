#include <cstdint>

#include "tests/fuzz/readers.hpp"

#ifndef CROKINOLE_FUZZ_READER
#define CROKINOLE_FUZZ_READER fuzz_request
#endif

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  crokinole::CROKINOLE_FUZZ_READER({reinterpret_cast<const char*>(data), size});
  return 0;
}
