#include "src/screens/screen_host.hpp"

#include "src/play/game_presenter.hpp"
#include "src/screens/files/importing.hpp"
#include "src/screens/files/links.hpp"
#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

ScreenHost::ScreenHost(Machine machine)
    : machine_(std::move(machine)),
      settings_file_(*machine_.storage, machine_.spell_key, notices_),
      settings_(settings_file_.stored()) {
  language_.follow(settings_.language);
  open(title_screen(services_));
}

Notices ScreenHost::close() {
  go_.take_moves();
  open(nullptr);
  roster_.finish();
  store_now();
  return std::exchange(notices_, {});
}

void ScreenHost::navigate(Navigator::Moves moves) {
  running_ = running_ && !moves.quit;
  if (moves.closing == 0 && !moves.next) return;
  arriving_ = true;
  const bool closed = moves.closing > 0;
  // From the top, as a screen may refer to one below it.
  for (; moves.closing > 0 && !screens_.empty(); --moves.closing) screens_.pop_back();
  if (linked_screen_ && closed && screens_.size() <= *linked_screen_) {
    machine_.shell->keep_link("");
    linked_screen_.reset();
  }
  // A dialog needs something to lie on.
  if (screens_.empty() && moves.next && moves.next->kind() >= Screen::Kind::dialog)
    screens_.push_back({title_screen(services_), Widgets(canvas_)});
  if (!screens_.empty()) {
    screens_.back().widgets.let_go();
    screens_.back().screen->set_covered(moves.next != nullptr);
  }
  if (moves.next) screens_.push_back({std::move(moves.next), Widgets(canvas_)});
}

bool ScreenHost::store_settings(Seconds elapsed) {
  if (settings_ == settings_file_.stored()) return false;
  // A dragged slider is stored twice a second, not in every frame.
  if ((settings_unsaved_for_ += elapsed) > 0.5) {
    settings_file_.store(settings_, notices_);
    settings_unsaved_for_ = 0;
  }
  return true;
}

void ScreenHost::fit(Graphics& graphics, const DisplaySize& display) {
  canvas_.fit(graphics, display,
              canvas_scale(display.size.as_vector() / display.zoom, settings_.interface_scale));
}

Viewport ScreenHost::viewport() const {
  return {canvas_.bounds(), canvas_.type_scale(), view_in(canvas_.bounds(), settings_), device_};
}

void ScreenHost::sort_input(Input& input) {
  std::erase_if(input.pointer_events, [this](const PointerEvent& event) {
    return event.kind == PointerEvent::Kind::press &&
           !double_taps_.admits(event, widgets().id_at(event.at));
  });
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
}

bool ScreenHost::use_controls(const Page& shown, const Input& input, bool menu_keys,
                              Seconds elapsed) {
  Widgets& widgets = screens_.back().widgets;
  if (widgets.follow(shown.controls(), input, menu_keys, elapsed)) return true;
  if (uses_.empty()) return false;
  const ControlUse wanted = std::move(uses_.front());
  uses_.pop_front();
  return widgets.follow(shown.controls(), wanted);
}

void ScreenHost::apply_global_input(const Input& input) {
  if (input.pressed(Action::full_screen)) settings_.full_screen = !settings_.full_screen;
  if (input.pressed(Action::mute) && top().kind() == Screen::Kind::table) {
    settings_.muted = !settings_.muted;
    go_.tell(settings_.muted ? tr("Sound is off.") : tr("Sound is on."));
  }
  running_ = running_ && !input.quit;
}

void ScreenHost::take_arrivals(const Input& input) {
  if (input.dropped_file) dropped_ = input.dropped_file;
  // Two screens cannot open in one frame.
  if (go_.moving()) return;
  Arrivals arrivals = machine_.shell->arrivals(std::exchange(dropped_, std::nullopt));
  notices_.insert(notices_.end(), arrivals.notices.begin(), arrivals.notices.end());
  const bool has_files = !arrivals.files.empty();
  if (arrivals.path) {
    open_dropped_file(services_, *arrivals.path, arrivals.files[0].bytes);
  } else if (has_files) {
    take_files(services_, std::move(arrivals.files));
  }
  // It may be a list of what has just changed.
  if (has_files) screens_.back().screen->set_covered(false);
  if (arrivals.link) link_ = arrivals.link;
  if (const std::optional<std::string> link = std::exchange(link_, std::nullopt)) {
    open_link(services_, *link);
    if (!is_invitation(*link)) {
      machine_.shell->keep_link(*link);
      linked_screen_ = screens_.size();
    }
  }
  const auto is_reconnecting = [](const OpenScreen& open) {
    return open.screen->name() == "connection";
  };
  if (!go_.moving()) follow_room(services_, std::ranges::any_of(screens_, is_reconnecting));
}

void ScreenHost::draw_covered(BoardPainter& painter) {
  const View view = viewport().view;
  const std::size_t last = screens_.size() - 1;
  std::size_t base = last;
  while (screens_[base].screen->kind() >= Screen::Kind::dialog) --base;
  for (std::size_t index = base; index < last; ++index) {
    if (index != base && (index + 1 != last || top().kind() != Screen::Kind::pop_up)) continue;
    auto& [screen, widgets] = screens_[index];
    // It may never have been on top, and the window may have changed its shape.
    if (index == base) screen->board().rest(view, screen->camera_wish(view));
    screen->page(viewport()).draw({canvas_, painter, widgets}, screen->board());
  }
}

bool ScreenHost::draw(const Page& shown) {
  // A dialog learns its height by being drawn, and a text field takes a few frames to start.
  constexpr int kMostPasses = 5;
  Graphics& graphics = canvas_.graphics();
  Finish finish = settings_.finish;
  for (const auto& each : screens_) finish = each.screen->finish().value_or(finish);
  auto& [screen, widgets] = screens_.back();
  for (int pass = 1;; ++pass) {
    graphics.begin_frame();
    BoardPainter painter(canvas_, finish);
    draw_covered(painter);
    if (settings_.screen_reader) canvas_.begin_speaking();
    shown.draw({canvas_, painter, widgets}, screen->board());
    if (widgets.settled() || pass == kMostPasses) break;
    graphics.drop_frame();
    canvas_.start_again();
  }
  canvas_.silently([this] { notice_board_.draw(canvas_, top().board().notice_room()); });
  return graphics.show_frame();
}

bool ScreenHost::frame(Input input, Seconds elapsed, bool hidden) {
  arriving_ = false;
  device_ = input.device;
  language_.follow(settings_.language);
  sort_input(input);
  auto& [screen, widgets] = screens_.back();
  const bool scanning = settings_.scan_time > 0 && !screen->deaf();
  if (const GamePresenter* game = screen->presenter(); scanning)
    scanner_.scan(input, elapsed, settings_.scan_time, game != nullptr && game->holding(),
                  widgets.typed());
  const bool menu_keys = screen->wants_menu_keys() || scanning;
  const bool deaf = screen->deaf();
  bool lively = online_.update() || scanning || has_uses();
  lively = screen->update(input, elapsed) || lively;
  if (const View view = viewport().view; screen->kind() < Screen::Kind::dialog)
    lively = screen->board().update(input, settings_, view, screen->camera_wish(view), elapsed) ||
             lively;
  apply_global_input(input);
  if (deaf) input.pointer_events.clear();

  Page shown = page();
  // A screen that has just asked to go does not also hear the key that did that.
  if (!go_.moving() && use_controls(shown, input, menu_keys, elapsed)) {
    language_.follow(settings_.language);
    shown = page();
    lively = true;
    // A dialog that is closing would show what it has just done as a fault: "That name is taken".
    hidden = hidden || go_.moving();
  }
  if (go_.take_refocus()) widgets.reset();
  notice_board_.update(std::exchange(notices_, {}), elapsed);
  if (!hidden) lively = draw(shown) || lively;
  lively = widgets.follow_typing(shown.controls()) || widgets.moving() || lively;
  shown = {};
  if (std::optional<OpenList> list = widgets.take_list())
    go_.push(list_screen, *list,
             [&owner = widgets, id = list->id](std::size_t index) { owner.pick(id, index); });
  // Last, as a control that was used in this frame would undo half of what it opens.
  take_arrivals(input);

  lively = lively || go_.moving();
  navigate(go_.take_moves());
  const bool storing = roster_.update();
  return store_settings(elapsed) || storing || lively || !notices_.empty() ||
         !notice_board_.showing().empty();
}

}  // namespace crokinole
