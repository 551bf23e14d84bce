#include "src/app/app.hpp"

#include <imgui.h>

#include <thread>

#include "src/app/screens.hpp"
#include "src/app/setups.hpp"
#include "src/platform/stopwatch.hpp"

namespace crokinole {

namespace {

constexpr PixelSize kUsualSize{1440, 900};

/// Keeps from the game what is meant for a text field.
void withhold_typing(Input& input) {
  if (!ImGui::GetIO().WantTextInput || input.device != Device::keyboard) return;
  input.press.reset();
  if (input.menu_key != MenuKey::up && input.menu_key != MenuKey::down) input.menu_key.reset();
}

}  // namespace

App::App(Folders folders)
    : folders_(std::move(folders)),
      window_(Window::Kind::on_screen, kUsualSize),
      settings_(load_settings(folders_.config, notices_)),
      stored_settings_(settings_) {
  open(title_screen());
}

App::~App() {
  change_screens(SIZE_MAX, nullptr);
  store_settings();
}

void App::open(ScreenPtr screen) {
  change_screens(SIZE_MAX, std::move(screen));
}

void App::change_screens(std::size_t closing, ScreenPtr next) {
  if (closing == 0 && !next) return;
  // From the top, as a screen may refer to one below it.
  for (; closing > 0 && !screens_.empty(); --closing) screens_.pop_back();
  if (next) screens_.push_back(std::move(next));
  widgets_.reset();
}

void App::store_settings() {
  if (settings_ != stored_settings_)
    save_settings(folders_.config, stored_settings_, settings_, notices_);
  stored_settings_ = settings_;
  settings_unsaved_for_ = 0;
}

void App::draw_covered_screen() {
  Widgets idle(canvas_);
  Context context{{canvas_, painter_, idle}, speaker_, settings_, notices_, folders_, {}, 0, true};
  const auto below = std::find_if(screens_.rbegin(), screens_.rend(), [](const ScreenPtr& screen) {
    return screen->kind() != Screen::Kind::dialog;
  });
  (*below)->frame(context);
}

void App::apply_global_input(Context& context) {
  const Input& input = context.input;
  if (input.pressed(Action::full_screen)) settings_.full_screen = !settings_.full_screen;
  if (input.pressed(Action::mute) && top().kind() == Screen::Kind::table) {
    settings_.muted = !settings_.muted;
    notices_.emplace_back(settings_.muted ? "Sound is off." : "Sound is on.");
  }
  if (input.dropped_file) open_saved_game(context, *input.dropped_file);
  running_ = running_ && !input.quit && !context.quit;
}

bool App::frame(Seconds elapsed) {
  window_.set_full_screen(settings_.full_screen);
  speaker_.set_volume(settings_.muted ? 0 : settings_.volume);
  Context context{{canvas_, painter_, widgets_},
                  speaker_,
                  settings_,
                  notices_,
                  folders_,
                  reader_.read(canvas_, settings_.keys, elapsed),
                  elapsed};
  withhold_typing(context.input);

  canvas_.fit(window_, kUsualSize.as_vector() / settings_.interface_scale);
  apply_imgui_theme(canvas_);
  window_.begin_frame();
  widgets_.begin(context.input, top().wants_menu_keys());
  if (top().kind() == Screen::Kind::dialog) draw_covered_screen();
  screens_.back()->frame(context);
  apply_global_input(context);
  const bool showing = notice_board_.frame(canvas_, std::exchange(notices_, {}), elapsed);
  window_.end_frame();

  // Dear ImGui takes a few frames to settle after any change.
  const bool changed = reader_.active() || context.moving || context.closing > 0 || context.next;
  settling_frames_ = changed ? 4 : settling_frames_ - 1;
  change_screens(context.closing, std::move(context.next));

  // A dragged slider is stored twice a second, not in every frame.
  const bool unsaved = settings_ != stored_settings_;
  if (unsaved && (settings_unsaved_for_ += elapsed) > 0.5) store_settings();
  return settling_frames_ > 0 || showing || unsaved;
}

void App::run() {
  // Vertical sync does not hold back every driver. A little above 60 a second leaves it in charge
  // where it does.
  constexpr Seconds kShortestFrame = 1.0 / 62;
  constexpr Seconds kLongestStep = 0.1;
  Seconds elapsed = 0;
  while (running_) {
    const Stopwatch clock;
    const bool lively = frame(elapsed);
    std::this_thread::sleep_for(std::chrono::duration<Seconds>(kShortestFrame - clock.elapsed()));
    elapsed = std::min(clock.elapsed(), kLongestStep);
    if (!lively && running_) wait_for_input();
  }
}

}  // namespace crokinole
