#pragma once

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

namespace crokinole {

// What differs in the back ends between the versions of Dear ImGui that distributions ship.

/// Call after changing the atlas. From 1.92 the back end follows it by itself. Only the texture is
/// remade: 1.86 draws nothing once all its device objects have been.
inline void remake_font_texture() {
#if IMGUI_VERSION_NUM < 19200
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

}  // namespace crokinole
