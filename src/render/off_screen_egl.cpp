#include "src/render/off_screen.hpp"

#include <epoxy/egl.h>
#include <imgui.h>
#include <stb_image_write.h>

#include <memory>
#include <utility>

#include "src/render/scene_painter.hpp"

namespace crokinole {

namespace {

/// Mesa draws with no device at all; other drivers offer their devices.
EGLDisplay open_display() {
  if (!epoxy_has_egl()) fail_for_opengl("there is no EGL library");
  std::vector<std::pair<EGLenum, void*>> platforms;
  if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
    platforms.emplace_back(EGL_PLATFORM_SURFACELESS_MESA, nullptr);
  if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_device_enumeration")) {
    std::array<EGLDeviceEXT, 8> devices{};
    EGLint count = 0;
    eglQueryDevicesEXT(devices.size(), devices.data(), &count);
    for (EGLDeviceEXT device : std::span(devices).first(static_cast<std::size_t>(count)))
      platforms.emplace_back(EGL_PLATFORM_DEVICE_EXT, device);
  }
  for (const auto& [platform, device] : platforms) {
    EGLDisplay display = eglGetPlatformDisplayEXT(platform, device, nullptr);
    if (display != EGL_NO_DISPLAY && eglInitialize(display, nullptr, nullptr) == EGL_TRUE)
      return display;
  }
  fail_for_opengl("no EGL driver can draw without a display");
}

void close_display(EGLDisplay display) {
  eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglTerminate(display);
}

void make_context(EGLDisplay display, PixelSize size) {
  constexpr std::array kFormat{EGL_SURFACE_TYPE,
                               EGL_PBUFFER_BIT,
                               EGL_RENDERABLE_TYPE,
                               EGL_OPENGL_BIT,
                               EGL_RED_SIZE,
                               8,
                               EGL_GREEN_SIZE,
                               8,
                               EGL_BLUE_SIZE,
                               8,
                               EGL_NONE};
  constexpr std::array kVersion{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                EGL_NONE};
  const std::array extent{EGL_WIDTH, size.width, EGL_HEIGHT, size.height, EGL_NONE};
  EGLConfig config = nullptr;
  EGLint found = 0;
  eglBindAPI(EGL_OPENGL_API);
  eglChooseConfig(display, kFormat.data(), &config, 1, &found);
  EGLSurface surface = eglCreatePbufferSurface(display, config, extent.data());
  EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, kVersion.data());
  if (surface == EGL_NO_SURFACE || context == EGL_NO_CONTEXT ||
      eglMakeCurrent(display, surface, surface, context) != EGL_TRUE)
    fail_for_opengl("EGL gave no such context");
}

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
  const std::unique_ptr<void, void (*)(EGLDisplay)> display(open_display(), close_display);
  make_context(display.get(), size);
  Gui gui;
  ImGui::GetIO().DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
  Canvas canvas;
  canvas.fit(size, size, {});
  BoardPainter painter(canvas);
  gui.begin_frame();
  const Units margin = 0.03 * canvas.bounds().w;
  const Rect room = canvas.bounds().inset(margin, margin);
  const Camera camera = Camera::whole_board(room, pose_for(view, room));
  painter.backdrop(camera);
  paint_scene(canvas, painter, camera, scene);
  gui.end_frame();
  return read_png(size);
}

}  // namespace crokinole
