#pragma once

#include <nlohmann/json_fwd.hpp>

namespace crokinole {

/// Keeps keys in the order written.
using Json = nlohmann::ordered_json;

}  // namespace crokinole
