// What the page and its workers may call. web/app/crokinole.d.ts says the same to the type checker.

#include <emscripten/bind.h>

#include "game/json_writer.hpp"
#include "src/platform/page_web.hpp"
#include "src/platform/storage_web.hpp"
#include "src/play/all_jobs.hpp"
#include "src/window/app.hpp"
#include "src/window/input/page_events_web.hpp"
#include "src/window/inspection.hpp"
#include "src/window/mirror.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

std::optional<App> app;

/// Returns why `action` failed, or else nothing.
std::string failure_of(void (*action)()) {
  try {
    action();
    return "";
  } catch (const InputError& error) {
    return tr(error.message());
  }
}

void add_mouse(int phase, int x, int y, int step_x, int step_y, int button, unsigned buttons,
               unsigned milliseconds) {
  add_mouse_event(static_cast<PointerPhase>(phase), {x, y, step_x, step_y, button, buttons},
                  milliseconds);
}

void add_finger(int phase, int finger, float across, float down, unsigned milliseconds) {
  add_finger_event(static_cast<PointerPhase>(phase), finger, across, down, milliseconds);
}

void use_control(const std::string& id, int kind, double number, const std::string& text) {
  app->screens().use({id, static_cast<ControlUse::Kind>(kind), number, text});
}

emscripten::val run_job(const std::string& name, const std::string& request) {
  return page_bytes(kind_named(all_job_kinds(), name).run(request, {}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
  using emscripten::function;
  function("start", +[] { return failure_of([] { app.emplace(browser_storage()); }); });
  function("frame", +[](Seconds elapsed, Seconds skipped) { return app->frame(elapsed, skipped); });
  function("storeNow", +[] { app->screens().store_now(); });
  function("loseGraphics", +[] { app->lose_graphics(); });
  function("restoreGraphics", +[] { return failure_of([] { app->restore_graphics(); }); });
  function("screen", +[] { return std::string(app->screens().top().name()); });
  function("inspect", +[] { return one_line(inspect(app->screens(), app->window().zoom())); });
  function("listen", +[] { return app->screens().services().online.update(); });
  function("listening", +[] { return app->screens().services().online.listening(); });
  function("mirror", +[] { return one_line(mirror_of(app->screens())); });
  function("useControl", use_control);
  function("startMirror", +[] { app->screens().settings().screen_reader = true; });
  function("hasInput", +[] { return input_is_waiting() || app->screens().has_uses(); });
  function("addMouse", add_mouse);
  function("addFinger", add_finger);
  function("addWheel", add_wheel_event);
  function("addBack", add_back_event);
  function("addPaste", add_paste_event);
  function("runJob", run_job);
}

}  // namespace crokinole
