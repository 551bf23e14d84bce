#pragma once

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <bit>
#include <cstdint>

namespace crokinole {

// All that differs between the versions of Dear ImGui that distributions ship.

/// A pointer before 1.91.4, and an integer since.
inline ImTextureID texture_id(unsigned texture) {
  return std::bit_cast<ImTextureID>(
      std::conditional_t<sizeof(ImTextureID) == 8, std::uint64_t, std::uint32_t>{texture});
}

/// Call after changing the atlas. From 1.92 the back end follows it by itself. Only the texture is
/// remade: 1.86 draws nothing once all its device objects have been.
inline void remake_font_texture() {
#if IMGUI_VERSION_NUM < 19200
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

}  // namespace crokinole
