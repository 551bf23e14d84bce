#include "src/window/graphics/gui.hpp"

#include <utility>

#include "src/window/graphics/imgui_compat.hpp"
#include "src/window/graphics/opengl.hpp"
#include "text/input_error.hpp"

namespace crokinole {

void fail_for_opengl(const std::string& cause) {
  throw InputError(
      "OpenGL 3.3 is not available (software OpenGL, such as Mesa's, is enough): {cause}", cause);
}

Gui::Gui() {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  restore_graphics();
}

Gui::~Gui() {
  lose_graphics();
  ImGui::DestroyContext();
}

void Gui::lose_graphics() {
  if (std::exchange(has_graphics_, false)) ImGui_ImplOpenGL3_Shutdown();
}

void Gui::restore_graphics() {
  if (!std::exchange(has_graphics_, true)) ImGui_ImplOpenGL3_Init(version_line(kOwnDialect));
}

void Surface::begin_frame() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
}

void Surface::show_frame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace crokinole
