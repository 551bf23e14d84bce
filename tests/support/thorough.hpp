#pragma once

#include <cstdlib>

namespace crokinole {

/// The size of a test's sample. With CROKINOLE_THOROUGH set it is the large one, which the manual's
/// figures come from, and the coach's tests take a few minutes.
template <typename Size>
Size sample_size(Size usual, Size thorough) {
  return std::getenv("CROKINOLE_THOROUGH") != nullptr ? thorough : usual;
}

}  // namespace crokinole
