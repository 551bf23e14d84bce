#include "tests/screens/screen_test.hpp"

#include <cstdlib>
#include <sstream>

#include "tests/screens/stand_ins.hpp"
#include "text/letter_case.hpp"

namespace crokinole {

namespace {

constexpr Units kWheelNotch = 52;

/// What the window's reader makes of a key going down, which has X's name.
void add_key(const std::string& stroke, const KeyBindings& keys, Input& input) {
  const std::map<std::string, KeyName> names{
      {"comma", ","}, {"period", "."}, {"equal", "="}, {"minus", "-"}};
  const std::map<KeyName, MenuKey> menu{{"Up", MenuKey::up},        {"Down", MenuKey::down},
                                        {"Left", MenuKey::left},    {"Right", MenuKey::right},
                                        {"Tab", MenuKey::down},     {"Return", MenuKey::accept},
                                        {"Space", MenuKey::accept}, {"Escape", MenuKey::back}};
  const std::map<std::string, Action> fixed{{"Escape", Action::cancel},
                                            {"F1", Action::debug_panel},
                                            {"ctrl+c", Action::copy},
                                            {"ctrl+v", Action::paste},
                                            {"ctrl+s", Action::save}};
  const std::string bare = stroke.substr(stroke.find('+') + 1);
  const KeyName name = names.contains(bare) ? names.at(bare) : capitalised(bare);
  input.device = Device::keyboard;
  input.key = name;
  input.shift = stroke.starts_with("shift+");
  input.scroll = 4 * kWheelNotch * (int{name == "Next"} - int{name == "Prior"});
  if (menu.contains(name)) input.menu_key = menu.at(name);
  if (fixed.contains(stroke)) {
    input.press = Press{fixed.at(stroke)};
  } else if (const std::size_t action = place_in(keys, name); action < keys.size()) {
    input.press = Press{static_cast<Action>(action), input.shift};
  }
}

}  // namespace

ScreenTest::ScreenTest() : graphics_(std::make_unique<NoGraphics>()) {}
ScreenTest::~ScreenTest() = default;

void ScreenTest::SetUp() {
  // For the folder that imports are chosen from.
  setenv("HOME", home.scratch.path().c_str(), 1);
  restart();
}

void ScreenTest::restart() {
  app_.reset();
  app_ = std::make_unique<ScreenHost>(Machine{home.open(), std::make_unique<WaitedJobs>(waiting_),
                                              std::make_unique<PretendShell>(home.scratch.path()),
                                              std::make_unique<SoundOutput>(), spell_as_given});
  if (interface_scale) app().settings().interface_scale = *interface_scale;
  input_ = {};
  frames();
}

void ScreenTest::resize(PixelSize size) {
  window = size;
  frames();
  move_to({2, 2});
}

bool ScreenTest::send(Input input, Seconds elapsed) {
  ImGui::GetIO().DisplaySize = {static_cast<float>(window.width),
                                static_cast<float>(window.height)};
  app().fit(*graphics_, {window, window});
  input.window = app().canvas().bounds();
  input_ = input;
  now_ += elapsed;
  return app().frame(std::move(input), elapsed);
}

void ScreenTest::run_until(const std::function<bool()>& done) {
  waiting_ = true;
  AppDriver::run_until([&] { return !(waiting_ = !done()); });
}

void ScreenTest::work(int count) {
  waiting_ = true;
  frames(count);
  waiting_ = false;
}

void ScreenTest::give(const Input& input) {
  while (!app().takes_input()) frame(0);
  send(input, 1.0 / 60);
  frames(1);
}

void ScreenTest::keys(const std::string& names) {
  std::istringstream strokes(names);
  for (std::string stroke; strokes >> stroke;) {
    Input down = input_.at_rest();
    add_key(stroke, app().settings().keys, down);
    give(down);
    if (!down.pressed(Action::shoot) && !down.pressed(Action::forward)) continue;
    Input up = down.at_rest();
    up.released = down.press;
    give(up);
  }
}

void ScreenTest::type(const std::string& text) {
  ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
  frames();
}

void ScreenTest::point_with(Device device, PointerEvent::Kind kind, Vec2 point, Seconds time) {
  give({.device = device,
        .pointer = point,
        .pointer_events = {{kind, point, time, device == Device::touch}}});
}

void ScreenTest::wheel(int notches) {
  Input input = input_.at_rest();
  input.scroll = kWheelNotch * notches;
  input.wheel = -notches;
  give(input);
}

}  // namespace crokinole
