#pragma once

#include "game/json_fwd.hpp"
#include "game/json_reader.hpp"
#include "physics/trace.hpp"

namespace crokinole {

// A shot's motion as the server found it, since builds differ in their last digits.

Json json_of(const Trace& trace);
/// Returns only one that is safe to show with that many discs.
Trace read_trace(const Field& field, std::size_t discs);

}  // namespace crokinole
