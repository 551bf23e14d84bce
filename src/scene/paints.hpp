#pragma once

#include "rules/mode.hpp"
#include "src/scene/theme.hpp"
#include "src/store/table_look.hpp"

namespace crokinole {

using Paints = PerSide<Paint>;
inline constexpr Paints kUsualPaints{Paint::red, Paint::blue, Paint::white, Paint::black};

Colour colour_of(Paint paint);
/// Whether a disc's mark must be dark to show on it.
bool is_pale(Paint paint);

/// Whether two differ plainly, also to an eye that cannot tell red from green.
bool easy_to_tell_apart(Paint a, Paint b);

/// Each side in turn gets its wish, unless that is too like a colour already given. The rest get
/// their usual colour, or the first that is easy to tell from all the others.
Paints paints_for(const PerSide<std::optional<Paint>>& wishes, std::size_t sides);

}  // namespace crokinole
