#pragma once

// OLD: this whole file. Include editable_file.hpp, and use its names.
#include "src/store/editable_file.hpp"

namespace crokinole {

using OwnFile = EditableFile;
inline constexpr auto& read_own_file = read_editable_file;
inline constexpr auto& revise_own_file = revise_editable_file;

}  // namespace crokinole
