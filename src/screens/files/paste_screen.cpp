#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

class PasteScreen final : public Screen {
 public:
  PasteScreen(const Services& services, Setter<std::string> use)
      : Screen(services, "paste", Kind::pop_up), use_(std::move(use)) {}

  Page page(const Viewport& /*viewport*/) override {
    constexpr std::size_t kMostBytes = 8000;
    const auto open = [this](bool wanted = true) {
      if (!wanted || text_.empty()) return;
      go.pop();
      use_(text_);
    };
    Dialog dialog{.title = tr("Paste"),
                  .footer = {go.back(msg("Cancel")),
                             button(msg("Open"), open, enabled_if(!text_.empty(), Look::primary))}};
    dialog.body.add(text_field(msg("Code or link"), text_, kMostBytes).when_done(open, true));
    dialog.body.aside(tr("Paste or type a link or a code here."));
    return dialog;
  }

 private:
  Setter<std::string> use_;
  std::string text_;
};

}  // namespace

ScreenPtr paste_screen(const Services& services, Setter<std::string> use) {
  return std::make_unique<PasteScreen>(services, std::move(use));
}

}  // namespace crokinole
