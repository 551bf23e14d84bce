#include <fmt/format.h>
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class ShareScreen final : public Screen {
 public:
  explicit ShareScreen(Shared shared) : Screen("share", Kind::pop_up), shared_(std::move(shared)) {}

  void draw(Context& context) override {
    const std::string_view kind = kind_of(shared_);
    const auto body = [&](Flow& flow) {
      flow.text(fmt::format("The link holds the whole {}, so nothing is stored anywhere.", kind));
      if (context.shell.site()) return;
      context.widgets.text_field(flow.next(), "Address of the game on the web",
                                 context.settings.server, kLongestAddress);
      flow.aside(
          "With no address, it leads to this computer. Any link can also be pasted into the "
          "desktop game.");
    };
    const auto copy = [&] {
      copy_text(context, link(context), "link");
      context.pop();
    };
    const bool sends = context.shell.powers().send;
    Buttons buttons{context.back("Cancel"),
                    {"Copy link", copy, sends ? Look::plain : Look::primary}};
    if (sends)
      buttons.push_back({"Send…",
                         [&] {
                           context.shell.send(fmt::format("A crokinole {}", kind), link(context));
                           context.pop();
                         },
                         Look::primary});
    draw_dialog(context, {fmt::format("Share this {}", kind)}, body, buttons);
  }

 private:
  [[nodiscard]] std::string link(const Services& services) const {
    const std::string& chosen = services.settings.server;
    return link_to(
        services.shell.site().value_or(chosen.empty() ? "http://localhost:8080/"
                                                      : chosen.substr(0, chosen.find('#'))),
        shared_);
  }

  Shared shared_;
};

}  // namespace

ScreenPtr share_screen(Shared shared) {
  return std::make_unique<ShareScreen>(std::move(shared));
}

}  // namespace crokinole
