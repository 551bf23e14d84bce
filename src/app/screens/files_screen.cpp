#include "src/app/opening.hpp"
#include "src/app/screens.hpp"
#include "src/store/transfer.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class FilesScreen final : public Screen {
 public:
  FilesScreen() : Screen("files", Kind::dialog) {}

  void draw(Context& context) override {
    const bool can_ask = context.shell.powers().ask_for_files;
    const auto body = [&](Flow& flow) {
      flow.text(
          "Your games, players, results and settings move between a desktop and a browser as one "
          "zip file.");
      if (context.shell.site())
        flow.aside("A browser may clear what a site has stored, so keep a copy of your own.");
      if (context.widgets.button(flow.next(), "Export everything", Look::primary)) {
        context.roster.finish();
        give_file(context, export_all(context.storage, context.notices));
      }
      if (can_ask && context.widgets.button(flow.next(), "Import…")) context.shell.ask_for_files();
      flow.aside(std::string(can_ask ? "Choose" : "To import, drop on this window") +
                 " such a zip file, a saved game or a drill. It is added to what is here.");
    };
    draw_dialog(context, {"Your files"}, body, {context.back()});
  }
};

}  // namespace

ScreenPtr files_screen() {
  return std::make_unique<FilesScreen>();
}

}  // namespace crokinole
