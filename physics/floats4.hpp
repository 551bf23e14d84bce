#pragma once

#include <cstdint>

#if defined(__SSE2__)
#include <xmmintrin.h>
#endif

namespace crokinole {

/// Four floats fit the vector registers that every x86-64 and ARM64 machine has. Arithmetic works
/// on all four at once, and a comparison gives Flags4.
using Floats4 = float __attribute__((vector_size(16)));
using Flags4 = std::int32_t __attribute__((vector_size(16)));

/// One bit for each flag that is set.
inline unsigned to_bits(Flags4 flags) {
#if defined(__SSE2__)
  return static_cast<unsigned>(_mm_movemask_ps(reinterpret_cast<__m128>(flags)));
#else
  return static_cast<unsigned>((flags[0] & 1) | (flags[1] & 2) | (flags[2] & 4) | (flags[3] & 8));
#endif
}

}  // namespace crokinole
