#include "src/window/app.hpp"

#include <thread>

#include "physics/slide.hpp"
#include "src/platform/stopwatch.hpp"
#include "src/play/all_jobs.hpp"
#include "src/screens/importing.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"
#include "src/screens/visiting.hpp"
#include "src/window/input/keyboard.hpp"

namespace crokinole {

namespace {

constexpr PixelSize kUsualSize{1440, 900};

}  // namespace

App::App(std::unique_ptr<Storage> storage)
    : storage_(std::move(storage)),
      window_(kUsualSize),
      settings_file_(*storage_, spell_key, notices_),
      settings_(settings_file_.stored()),
      jobs_(system_jobs(all_job_kinds())) {
  open(title_screen(services()));
}

Notices App::close() {
  open(nullptr);
  roster_.finish();
  store_now();
  return std::exchange(notices_, {});
}

void App::navigate(Navigation navigation) {
  running_ = running_ && !navigation.quit;
  if (navigation.closing == 0 && !navigation.next) return;
  arriving_ = true;
  // From the top, as a screen may refer to one below it.
  for (; navigation.closing > 0 && !screens_.empty(); --navigation.closing) screens_.pop_back();
  // A dialog needs something to lie on.
  if (screens_.empty() && navigation.next && navigation.next->kind() >= Screen::Kind::dialog)
    screens_.push_back({title_screen(services()), Widgets(canvas_)});
  if (!screens_.empty()) {
    screens_.back().widgets.let_go();
    screens_.back().screen->set_covered(navigation.next != nullptr);
  }
  if (navigation.next) screens_.push_back({std::move(navigation.next), Widgets(canvas_)});
}

bool App::store_settings(Seconds elapsed) {
  if (settings_ == settings_file_.stored()) return false;
  // A dragged slider is stored twice a second, not in every frame.
  if ((settings_unsaved_for_ += elapsed) > 0.5) {
    settings_file_.store(settings_, notices_);
    settings_unsaved_for_ = 0;
  }
  return true;
}

void App::fit_canvas() {
  CanvasScale scale =
      canvas_scale(window_.size().as_vector() / window_.zoom(), settings_.interface_scale);
  scale.scale *= window_.zoom();
  canvas_.fit(window_.size(), window_.pixels(), scale);
}

void App::lose_graphics() {
  painter_.reset();
  window_.gui().lose_graphics();
}

void App::restore_graphics() {
  window_.gui().restore_graphics();
  painter_.emplace(canvas_);
}

Input App::read_input(Seconds elapsed) {
  if (std::exchange(arriving_, false)) return reader_.at_rest();
  Input input = reader_.read(canvas_, settings_.keys, widgets().typing(), elapsed);
  for (PointerEvent& event : input.pointer_events) event.on_control = widgets().covers(event.at);
  // The wheel zooms over the playing surface, and scrolls anywhere else.
  if (const std::optional<Camera>& camera = top().camera();
      input.wheel != 0 && camera && camera->room().holds(input.pointer) &&
      !widgets().covers(input.pointer) &&
      camera->shows_surface_in({input.pointer.x, input.pointer.y, 0, 0})) {
    input.steering = {.zoom = 0.14 * input.wheel, .towards = input.pointer, .stepped = true};
    input.scroll = 0;
  }
  // On a page, the right stick's up and down are for its lists.
  if (input.device == Device::gamepad && top().kind() != Screen::Kind::table)
    input.steering.orbit.y = 0;
  // What is meant for a text field is kept from the game.
  if (widgets().typing() && input.device == Device::keyboard) {
    input.press.reset();
    if (input.menu_key != MenuKey::up && input.menu_key != MenuKey::down) input.menu_key.reset();
  }
  return input;
}

Context App::context_of(OpenScreen& open, const Input& input, Seconds elapsed,
                        Navigation& navigation) {
  return {{canvas_, *painter_, open.widgets, view_in(canvas_.bounds(), settings_)},
          services(),
          input,
          elapsed,
          navigation};
}

bool App::steer(Context& context) {
  Screen& screen = *screens_.back().screen;
  if (screen.kind() >= Screen::Kind::dialog) return false;
  return screen.board().update(context.input, settings_, context.view, screen.camera_wish(context),
                               context.elapsed);
}

void App::apply_global_input(Context& context) {
  const Input& input = context.input;
  if (input.pressed(Action::full_screen)) settings_.full_screen = !settings_.full_screen;
  if (input.pressed(Action::mute) && top().kind() == Screen::Kind::table) {
    settings_.muted = !settings_.muted;
    notices_.emplace_back(settings_.muted ? "Sound is off." : "Sound is on.");
  }
  running_ = running_ && !input.quit;
}

void App::take_arrivals(Context& context) {
  if (context.input.dropped_file) dropped_ = context.input.dropped_file;
  // Two screens cannot open in one frame.
  if (context.navigation.closing > 0 || context.navigation.next) return;
  Arrivals arrivals = shell_->arrivals(std::exchange(dropped_, std::nullopt));
  notices_.insert(notices_.end(), arrivals.notices.begin(), arrivals.notices.end());
  const bool has_files = !arrivals.files.empty();
  if (arrivals.path) {
    open_dropped_file(context, *arrivals.path, arrivals.files[0].bytes);
  } else if (has_files) {
    take_files(context, std::move(arrivals.files));
  }
  // It may be a list of what has just changed.
  if (has_files) screens_.back().screen->set_covered(false);
  if (arrivals.link) link_ = arrivals.link;
  if (link_) open_link(context, *std::exchange(link_, std::nullopt));
  if (!context.navigation.next) follow_visit(context, top().name());
}

void App::draw_covered_screens(const Input& still) {
  const std::size_t last = screens_.size() - 1;
  std::size_t base = last;
  while (screens_[base].screen->kind() >= Screen::Kind::dialog) --base;
  for (std::size_t index = base; index < last; ++index) {
    if (index != base && (index + 1 != last || top().kind() != Screen::Kind::pop_up)) continue;
    Navigation unheeded;
    Context context = context_of(screens_[index], still, 0, unheeded);
    context.widgets.begin(still, false, 0);
    // It may never have been on top, and the window may have changed its shape.
    if (index == base)
      screens_[index].screen->board().rest(context.view,
                                           screens_[index].screen->camera_wish(context));
    screens_[index].screen->draw(context);
  }
}

bool App::draw(const Input& input, Navigation& navigation) {
  // A dialog learns its height by being drawn, and a text field takes a few frames to start.
  constexpr int kMostPasses = 5;
  const Stopwatch clock;
  const Input still = input.at_rest();
  OpenScreen& open = screens_.back();
  for (int pass = 1;; ++pass) {
    if (pass > 1) fit_canvas();
    window_.begin_frame();
    painter_->set_finish(settings_.finish);
    painter_->set_paints(kUsualPaints);
    draw_covered_screens({.device = input.device});
    Context context = context_of(open, pass == 1 ? input : still, 0, navigation);
    open.screen->draw(context);
    if (open.widgets.settled() || pass == kMostPasses) break;
    window_.drop_frame();
    open.widgets.begin(still, open.screen->wants_menu_keys(), 0);
  }
  notice_board_.draw(canvas_, open.screen->board().notice_room());
  if (!painter_->painting()) {
    window_.drop_frame();
    return false;
  }
  window_.show_frame();
  return painter_->note_frame(std::max(clock.elapsed(), window_.unseen_frame_time()));
}

bool App::frame(Seconds elapsed) {
  settings_.full_screen = window_.set_full_screen(settings_.full_screen);
  speaker_.set_volume(settings_.muted ? 0 : settings_.volume);
  fit_canvas();
  const Input input = read_input(elapsed);
  OpenScreen& open = screens_.back();
  Navigation navigation;
  Context context = context_of(open, input, elapsed, navigation);

  open.widgets.begin(input, open.screen->wants_menu_keys(), elapsed);
  const bool heard = online_.update();
  bool moving = open.screen->update(context) || open.widgets.moving() || heard;
  moving = steer(context) || moving;
  apply_global_input(context);
  notice_board_.update(std::exchange(notices_, {}), elapsed);
  if (!window_.hidden()) moving = draw(input, navigation) || moving;
  if (std::optional<OpenList> list = open.widgets.take_list())
    context.push(list_screen(std::move(*list), open.widgets));
  // Last, as a control that was used in this frame would undo half of what it opens.
  take_arrivals(context);

  // What a control has done shows in the frames after it.
  const bool changed = reader_.active() || moving || navigation.closing > 0 || navigation.next;
  settling_frames_ = changed ? 4 : settling_frames_ - 1;
  navigate(std::move(navigation));
  const bool storing = roster_.update();
  return store_settings(elapsed) || storing || settling_frames_ > 0 || !notices_.empty() ||
         !notice_board_.showing().empty();
}

void App::sleep(Seconds longest) {
  constexpr Seconds kListeningNap = 0.01;
  if (!online_.visit()) return wait_for_input(longest);
  for (const Stopwatch clock;
       !input_is_waiting() && clock.elapsed() < longest && !online_.update();)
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
  while (running_) {
    const Stopwatch clock;
    const bool lively = frame(elapsed);
    std::this_thread::sleep_for(
        std::chrono::duration<Seconds>(window_.refresh_time() / kHaste - clock.elapsed()));
    elapsed = window_.hidden() ? 0 : std::min(clock.elapsed(), kLongestStep);
    if (running_ && (!lively || window_.hidden())) sleep(lively ? kHiddenNap : kNever);
  }
}

}  // namespace crokinole
