#include "src/window/app.hpp"

#include <thread>

#include "physics/slide.hpp"
#include "src/platform/stopwatch.hpp"
#include "src/play/all_jobs.hpp"
#include "src/window/input/keyboard.hpp"

namespace crokinole {

App::App(std::unique_ptr<Storage> storage)
    : window_({1440, 900}),
      screens_({std::move(storage), system_jobs(all_job_kinds()), system_shell(),
                std::make_unique<Speaker>(), spell_key}) {}

void App::lose_graphics() {
  graphics_.reset();
  window_.gui().lose_graphics();
}

void App::restore_graphics() {
  window_.gui().restore_graphics();
  graphics_.emplace(window_);
}

bool App::frame(Seconds elapsed, Seconds skipped) {
  Settings& settings = screens_.settings();
  settings.full_screen = window_.set_full_screen(settings.full_screen);
  screens_.services().speaker.set_volume(settings.muted ? 0 : settings.volume);
  screens_.fit(graphics(), {window_.size(), window_.pixels(), window_.zoom()});
  Input input = screens_.takes_input() ? reader_.read(screens_.canvas(), settings.keys,
                                                      screens_.widgets().typing(), elapsed)
                                       : reader_.at_rest();
  input.skipped = skipped;
  const bool lively = screens_.frame(input, elapsed, window_.hidden()) || reader_.active();
  Window::take_text(screens_.running() && screens_.expects_text());
  const Services& services = screens_.services();
  window_.keep_awake(services.shell.hosting() || services.online.session() != nullptr);
  // What a control has done shows in the frames after it.
  settling_frames_ = lively ? 4 : settling_frames_ - 1;
  return settling_frames_ > 0;
}

void App::sleep(Seconds longest) {
  constexpr Seconds kListeningNap = 0.01;
  SessionOpener& online = screens_.services().online;
  if (!online.listening()) return wait_for_input(longest);
  for (const Stopwatch clock; !input_is_waiting() && clock.elapsed() < longest && !online.update();)
    wait_for_input(kListeningNap);
}

void App::run() {
  // Vertical sync does not hold back every driver. A little haste leaves it in charge where it
  // does.
  constexpr double kHaste = 1.03;
  constexpr Seconds kLongestStep = 0.1;
  // While the window is hidden the game waits, and only wakes to finish what is being saved.
  constexpr Seconds kHiddenNap = 0.5;
  Seconds elapsed = 0;
  Seconds skipped = 0;
  while (screens_.running()) {
    const Stopwatch clock;
    const bool lively = frame(elapsed, skipped);
    std::this_thread::sleep_for(
        std::chrono::duration<Seconds>(window_.refresh_time() / kHaste - clock.elapsed()));
    elapsed = window_.hidden() ? 0 : std::min(clock.elapsed(), kLongestStep);
    if (screens_.running() && (!lively || window_.hidden())) sleep(lively ? kHiddenNap : kNever);
    skipped = clock.elapsed() - elapsed;
  }
}

}  // namespace crokinole
