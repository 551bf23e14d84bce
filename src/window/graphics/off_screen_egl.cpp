#include "src/window/graphics/off_screen.hpp"

#include <epoxy/egl.h>

#include <utility>

#include <array>
#include <span>
#include <vector>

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

}  // namespace

std::shared_ptr<void> off_screen_context(PixelSize size) {
  std::shared_ptr<void> display(open_display(), close_display);
  make_context(display.get(), size);
  return display;
}

}  // namespace crokinole
