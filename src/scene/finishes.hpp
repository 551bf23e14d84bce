#pragma once

#include "src/scene/theme.hpp"
#include "src/store/table_look.hpp"

namespace crokinole {

/// A wood's colour runs from the pale of its grain to the dark.
struct Wood {
  Colour pale;
  Colour dark;

  [[nodiscard]] constexpr Colour mean() const { return pale.towards(dark, 0.5); }
};

struct FinishFacts {
  /// Always light, so that the same marks and discs show on it.
  Wood surface;
  Wood rail;
  Wood ditch;
  Colour lines;
  Colour cloth;
};

inline constexpr auto kFinishFacts = std::to_array<FinishFacts>({
    {{Colour::hex(0xf7d6a4), Colour::hex(0xd0a068)},
     {Colour::hex(0x96552c), Colour::hex(0x42200f)},
     {Colour::hex(0x4f3324), Colour::hex(0x33201a)},
     Colour::hex(0x35200f),
     Colour::hex(0x27403a)},
    {{Colour::hex(0xf2bd8a), Colour::hex(0xc47c4a)},
     {Colour::hex(0x3d3432), Colour::hex(0x171313)},
     {Colour::hex(0x6b2b22), Colour::hex(0x4a1c18)},
     Colour::hex(0x2b140c),
     Colour::hex(0x343a40)},
    {{Colour::hex(0xf8e6c0), Colour::hex(0xddbd8a)},
     {Colour::hex(0xdcae70), Colour::hex(0x9c6c38)},
     {Colour::hex(0x2a5c44), Colour::hex(0x234e3a)},
     Colour::hex(0x1f4030),
     Colour::hex(0x3a322d)},
    {{Colour::hex(0xdfd0b4), Colour::hex(0xa8977a)},
     {Colour::hex(0x31486b), Colour::hex(0x1d2b45)},
     {Colour::hex(0x59616b), Colour::hex(0x434a53)},
     Colour::hex(0x1b2740),
     Colour::hex(0x262e38)},
    {{kWhite, kWhite},
     {Colour::hex(0x505050), Colour::hex(0x505050)},
     {Colour::hex(0x181818), Colour::hex(0x181818)},
     {},
     {}},
});
static_assert(kFinishFacts.size() == kFinishNames.size());

}  // namespace crokinole
