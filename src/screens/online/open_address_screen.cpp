#include "src/platform/host_address.hpp"
#include "src/screens/screens.hpp"
#include "text/text.hpp"

namespace crokinole {

ScreenPtr open_address_screen(const Services& services, std::string address,
                              Setter<std::string> host) {
  Navigator& go = services.go;
  const auto host_on = [&](std::string_view where) {
    return go.closing([host, chosen = std::string(where)] { host(chosen); });
  };
  Dialog dialog{.title = tr("Host in public?"), .footer = {go.back(msg("Cancel"))}};
  dialog.body.text(
      tr("This computer's address, {address}, is not on a home network. If you host there, "
         "anyone on the internet may be able to reach the game's server until you quit, and "
         "nothing is encrypted.",
         printable(address, 45)));
  dialog.body.add(button(msg("Only on this computer"), host_on(kLoopback)));
  dialog.body.add(button(msg("Open to the internet"), host_on(address)));
  return dialog_screen(services, "open-address", Screen::Kind::pop_up, std::move(dialog));
}

}  // namespace crokinole
