#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class LoadingScreen final : public Screen {
 public:
  LoadingScreen(std::function<bool()> loaded, std::function<void(Context&)> action)
      : Screen("loading", Kind::pop_up), loaded_(std::move(loaded)), action_(std::move(action)) {}

  bool update(Context& context) override {
    waited_ += context.elapsed;
    if (loaded_()) {
      context.pop();
      action_(context);
    }
    return true;
  }

  void draw(Context& context) override {
    // Most files come within a frame or two, and a dialog would only flash.
    constexpr Seconds kPatience = 0.3;
    if (waited_ > kPatience && context.navigation.closing == 0)
      draw_dialog(context, {"One moment"}, [](Flow& flow) { flow.text("Fetching your games…"); },
                  {context.back("Cancel")});
  }

 private:
  std::function<bool()> loaded_;
  std::function<void(Context&)> action_;
  Seconds waited_ = 0;
};

}  // namespace

ScreenPtr loading_screen(std::function<bool()> loaded, std::function<void(Context&)> action) {
  return std::make_unique<LoadingScreen>(std::move(loaded), std::move(action));
}

}  // namespace crokinole
