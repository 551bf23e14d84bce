#pragma once

#include <imgui.h>
#include <imgui_impl_opengl3.h>

// The name of SDL's back end differs between the versions of Dear ImGui that distributions ship.
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif
