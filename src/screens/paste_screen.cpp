#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class PasteScreen final : public Screen {
 public:
  explicit PasteScreen(std::function<void(Context&, const std::string&)> use)
      : Screen("paste", Kind::pop_up), use_(std::move(use)) {}

  void draw(Context& context) override {
    constexpr std::size_t kMostBytes = 8000;
    const auto open = [&] {
      context.pop();
      use_(context, text_);
    };
    const auto body = [&](Flow& flow) {
      if (context.widgets.text_field(flow.next(), "Code or link", text_, kMostBytes,
                                     std::exchange(first_frame_, false)) &&
          !text_.empty())
        open();
      flow.aside("Paste or type a link or a code here.");
    };
    draw_dialog(
        context, {"Paste"}, body,
        {context.back("Cancel"), {"Open", open, enabled_if(!text_.empty(), Look::primary)}});
  }

 private:
  std::function<void(Context&, const std::string&)> use_;
  std::string text_;
  bool first_frame_ = true;
};

}  // namespace

ScreenPtr paste_screen(std::function<void(Context&, const std::string&)> use) {
  return std::make_unique<PasteScreen>(std::move(use));
}

}  // namespace crokinole
