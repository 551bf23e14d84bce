#pragma once

#include <cstdint>

namespace crokinole {

/// Which GLSL the shaders are compiled as. They keep to what both have.
enum class Dialect : std::uint8_t { desktop, webgl };

/// The line that a shader starts with.
constexpr const char* version_line(Dialect dialect) {
  return dialect == Dialect::desktop ? "#version 330 core" : "#version 300 es";
}

}  // namespace crokinole
