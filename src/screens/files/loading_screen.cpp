#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

class LoadingScreen final : public Screen {
 public:
  LoadingScreen(const Services& services, std::function<bool()> loaded, Callback action)
      : Screen(services, "loading", Kind::pop_up),
        loaded_(std::move(loaded)),
        action_(std::move(action)) {}

  bool update(const Input& /*input*/, Seconds elapsed) override {
    waited_ += elapsed;
    if (loaded_()) {
      go.pop();
      action_();
    }
    return true;
  }

  Page page(const Viewport& /*viewport*/) override {
    // Most files come within a frame or two, and a dialog would only flash.
    constexpr Seconds kPatience = 0.3;
    if (waited_ <= kPatience) return {};
    Dialog dialog{.title = tr("One moment"), .footer = {go.back(msg("Cancel"))}};
    dialog.body.text(tr("Fetching your games…"));
    return dialog;
  }

 private:
  std::function<bool()> loaded_;
  Callback action_;
  Seconds waited_ = 0;
};

}  // namespace

ScreenPtr loading_screen(const Services& services, const std::function<bool()>& loaded,
                         Callback action) {
  return std::make_unique<LoadingScreen>(services, loaded, std::move(action));
}

}  // namespace crokinole
