#pragma once

#include <string>
#include <vector>

#include "text/input_error.hpp"

namespace crokinole {

/// Sentences in the player's language, shown for a while at the top of the window.
using Notices = std::vector<std::string>;

/// For a step that must not go on after one has failed. Throws InputError.
inline void require_no_failure(const Notices& failures) {
  if (!failures.empty()) throw InputError(verbatim(failures.front()));
}

}  // namespace crokinole
