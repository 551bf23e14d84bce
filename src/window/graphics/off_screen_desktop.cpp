#include "src/window/graphics/off_screen.hpp"

#include <imgui.h>
#include <stb_image_write.h>
#include "src/ui/board/scene_painter.hpp"
#include "src/window/graphics/gl_graphics.hpp"
#include "src/window/graphics/opengl.hpp"

namespace crokinole {

namespace {

std::string read_png(PixelSize size) {
  const auto [width, height] = size;
  std::vector<std::uint8_t> rgb(3 * static_cast<std::size_t>(width) *
                                static_cast<std::size_t>(height));
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, rgb.data());
  std::string png;
  const auto append = [](void* target, void* bytes, int count) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(bytes),
                                              static_cast<std::size_t>(count));
  };
  stbi_flip_vertically_on_write(1);
  stbi_write_png_to_func(append, &png, width, height, 3, rgb.data(), 3 * width);
  return png;
}

}  // namespace

std::string draw_off_screen(PixelSize size, const BoardScene& scene, View view) {
  const std::shared_ptr<void> context = off_screen_context(size);
  const Gui gui;
  ImGui::GetIO().DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
  Surface surface;
  GlGraphics graphics(surface);
  Canvas canvas;
  canvas.fit(graphics, {size, size}, {});
  const BoardPainter painter(canvas, Finish::maple);
  graphics.begin_frame();
  const Units margin = 0.03 * canvas.bounds().w;
  const Rect room = canvas.bounds().inset(margin, margin);
  const Camera camera = Camera::whole_board(room, pose_for(view, room));
  painter.backdrop(camera);
  paint_scene(canvas, painter, camera, scene);
  graphics.show_frame();
  return read_png(size);
}

}  // namespace crokinole
