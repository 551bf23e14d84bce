#include "src/platform/host_address.hpp"
#include "src/screens/screens.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

class OpenAddressScreen final : public Screen {
 public:
  OpenAddressScreen(const Services& services, std::string address, Setter<std::string> host)
      : Screen(services, "open-address", Kind::pop_up),
        address_(std::move(address)),
        host_(std::move(host)) {}

  Page page(const Viewport& /*viewport*/) override {
    const auto host_on = [this](std::string_view address) {
      return [this, address] {
        go.pop();
        host_(std::string(address));
      };
    };
    Dialog dialog{.title = tr("Host in public?"), .footer = {go.back(msg("Cancel"))}};
    dialog.body.text(
        tr("This computer's address, {address}, is not on a home network. If you host there, "
           "anyone on the internet may be able to reach the game's server until you quit, and "
           "nothing is encrypted.",
           printable(address_, 45)));
    dialog.body.add(button(msg("Only on this computer"), host_on(kLoopback)));
    dialog.body.add(button(msg("Open to the internet"), host_on(address_)));
    return dialog;
  }

 private:
  std::string address_;
  Setter<std::string> host_;
};

}  // namespace

ScreenPtr open_address_screen(const Services& services, std::string address,
                              Setter<std::string> host) {
  return std::make_unique<OpenAddressScreen>(services, std::move(address), std::move(host));
}

}  // namespace crokinole
