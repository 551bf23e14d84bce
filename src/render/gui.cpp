#include "src/render/gui.hpp"

#include "game/input_error.hpp"
#include "src/render/imgui_compat.hpp"

namespace crokinole {

void fail_for_opengl(const std::string& cause) {
  throw InputError("OpenGL 3.3 is not available (software OpenGL, such as Mesa's, is enough): " +
                   cause);
}

Gui::Gui() {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

void Gui::begin_frame() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
}

void Gui::end_frame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Gui::drop_frame() {
  ImGui::EndFrame();
}

}  // namespace crokinole
