#include <fmt/format.h>

#include "src/platform/host_address.hpp"
#include "src/screens/visiting.hpp"
#include "src/ui/dialog.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

class OpenAddressScreen final : public Screen {
 public:
  OpenAddressScreen(std::string address, HostOn host)
      : Screen("open address", Kind::pop_up),
        address_(std::move(address)),
        host_(std::move(host)) {}

  void draw(Context& context) override {
    const auto choose = [&](Flow& flow, std::string_view label, std::string_view address) {
      if (!context.widgets.button(flow.next(), label)) return;
      context.pop();
      host_(context, std::string(address));
    };
    const auto body = [&](Flow& flow) {
      flow.text(fmt::format(
          "This computer's address, {}, is not on a home network. If you host there, anyone on "
          "the internet may be able to reach the game's server until you quit, and nothing is "
          "encrypted.",
          printable(address_, 45)));
      choose(flow, "Only on this computer", kLoopback);
      choose(flow, "Open to the internet", address_);
    };
    draw_dialog(context, {"Host in public?"}, body, {context.back("Cancel")});
  }

 private:
  std::string address_;
  HostOn host_;
};

}  // namespace

ScreenPtr open_address_screen(std::string address, HostOn host) {
  return std::make_unique<OpenAddressScreen>(std::move(address), std::move(host));
}

}  // namespace crokinole
