#pragma once

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <string_view>

namespace crokinole {

/// One of the objects that web/app/page.js gives the game, each from a file beside it.
using PagePart = emscripten::val;

inline PagePart page(const char* part) {
  return emscripten::val::module_property("page")[part];
}

inline std::optional<std::string> text_if_any(const emscripten::val& value) {
  return value.isUndefined() ? std::nullopt : std::optional(value.as<std::string>());
}

/// A Uint8Array of the page's own.
inline emscripten::val page_bytes(std::string_view bytes) {
  const auto* const first = reinterpret_cast<const unsigned char*>(bytes.data());
  return emscripten::val(emscripten::typed_memory_view(bytes.size(), first))
      .call<emscripten::val>("slice");
}

}  // namespace crokinole
