#pragma once

// A file that includes this, and then Highway, is compiled once for each set of vector
// instructions, and the program uses the best that its machine has. All give the same numbers.

// The evaluator's rows fill 256 bits, and SSE4 has nothing more for it than SSSE3.
#define HWY_DISABLED_TARGETS \
  (HWY_AVX3 | HWY_AVX3_DL | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
