#include "src/screens/screen.hpp"

namespace crokinole {

namespace {

class DialogScreen final : public Screen {
 public:
  DialogScreen(const Services& services, std::string_view name, Kind kind,
               std::function<Dialog()> describe)
      : Screen(services, name, kind), describe_(std::move(describe)) {}

  Page page(const Viewport& /*viewport*/) override { return describe_(); }

 private:
  std::function<Dialog()> describe_;
};

}  // namespace

ScreenPtr dialog_screen(const Services& services, std::string_view name, Screen::Kind kind,
                        std::function<Dialog()> describe) {
  return std::make_unique<DialogScreen>(services, name, kind, std::move(describe));
}

ScreenPtr dialog_screen(const Services& services, std::string_view name, Screen::Kind kind,
                        Dialog dialog) {
  return dialog_screen(services, name, kind, [fixed = std::move(dialog)] { return fixed; });
}

}  // namespace crokinole
