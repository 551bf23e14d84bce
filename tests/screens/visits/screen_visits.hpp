#pragma once

#include "tests/screens/layout_check.hpp"
#include "tests/screens/screen_test.hpp"
#include "tests/support/made_up_language.hpp"

#ifdef CROKINOLE_IN_A_WINDOW
#include "src/store/languages.hpp"
#include "tests/window/window_test.hpp"
#endif

namespace crokinole {

// scripts/screenshots builds the visits a second time, to make them in a real window.
#ifdef CROKINOLE_IN_A_WINDOW
class ScreensBase : public WindowTest {
 protected:
  void work(int count) { frames(count); }

  PixelSize window;
  std::optional<double> interface_scale;
};
#else
using ScreensBase = ScreenTest;
#endif

struct Display {
  PixelSize size;
  double interface_scale = 1;
  /// In the made-up language, which is a third longer.
  bool made_up = false;
  /// Or else in the one with this code.
  std::string language;
};

inline std::ostream& operator<<(std::ostream& out, const Display& display) {
  return out << display.size.width << "x" << display.size.height
             << (display.made_up ? "long" : display.language)
             << (display.interface_scale == 2 ? "double" : "");
}

inline std::vector<Display> all_displays() {
  std::vector<Display> all;
  for (const Display& display : {Display{{360, 640}},
                                 {{640, 360}},
                                 {{390, 844}, 1.25},
                                 {{960, 600}, 0.8},
                                 {{1440, 900}},
                                 {{3840, 2160}, 1.25}}) {
    all.push_back(display);
    // Above 1440 by 900 a layout is only scaled up.
    if (display.size.width <= 1440) all.push_back({display.size, display.interface_scale, true});
  }
  all.insert(all.end(), {{{360, 640}, 2}, {{1440, 900}, 2}});
  for (const Language& language : std::span(languages()).subspan(1)) {
    for (const PixelSize size : {PixelSize{360, 640}, {640, 360}, {1440, 900}})
      all.push_back({.size = size, .language = language.code});
  }
  return all;
}

/// Visits every screen and state on each display, and checks its layout and its language.
class Screens : public ScreensBase, public testing::WithParamInterface<Display> {
 protected:
  void SetUp() override {
    if (GetParam().made_up) language_.emplace();
    window = GetParam().size;
    interface_scale = GetParam().interface_scale;
    ScreensBase::SetUp();
    app().settings().interface_scale = GetParam().interface_scale;
    app().settings().language = GetParam().language;
    resize(GetParam().size);
  }

  void look(const std::string& name) {
    frames(2);
    const std::string title = testing::PrintToString(GetParam()) + "-" + name;
    screenshot(title);
    EXPECT_THAT(layout_faults(app()), testing::IsEmpty()) << title;
    if (language_) {
      EXPECT_THAT(english_left(app(), own_words + home.scratch.path().string()), testing::IsEmpty())
          << title;
    }
  }

  /// The same, and again at the end of what scrolls.
  void look_through(const std::string& name) {
    look(name);
    const Units top = app().widgets().placed().at(0).rect.y;
    const std::size_t texts = app().canvas().written().size();
    keys("Next Next Next Next Next");
    if (app().widgets().placed().at(0).rect.y != top || app().canvas().written().size() != texts)
      look(name + "-end");
    keys("Prior Prior Prior Prior Prior");
  }

  void visit(const std::string& button, const std::string& name) {
    click(button);
    look_through(name);
  }

  void give_long_names(GameSetup& setup) const {
    setup.players[0].name = "Françoise-Éléonore d'Aubigné";
    setup.players[1].name = "Дмитрий %s ##1";
    setup.players[2].name = "Łukasz 山本";
  }

  /// What players have typed, and what keys, files and addresses are called.
  std::string own_words =
      "Françoise-Éléonore d'Aubigné %s Łukasz Bot Cy Space Return Tab Left Right Up Down .json "
      "config/ data/ http:// #room=";

 private:
  std::optional<InMadeUpLanguage> language_;
};

}  // namespace crokinole
