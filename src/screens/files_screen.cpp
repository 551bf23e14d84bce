#include "src/screens/importing.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class FilesScreen final : public Screen {
 public:
  FilesScreen() : Screen("files", Kind::dialog) {}

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      flow.text(
          "Your games, players, results and settings move between a desktop and a browser as one "
          "zip file.");
      if (context.shell.site())
        flow.aside("A browser may clear what a site has stored, so keep a copy of your own.");
      if (context.widgets.button(flow.next(), "Export everything", Look::primary))
        export_everything(context);
      if (context.widgets.button(flow.next(), "Import…")) ask_for_files(context);
      flow.aside(
          "Choose such a zip file, a saved game or a drill, or drop it on the game. It is added to "
          "what is here.");
    };
    draw_dialog(context, {"Your files"}, body, {context.back()});
  }
};

}  // namespace

ScreenPtr files_screen() {
  return std::make_unique<FilesScreen>();
}

}  // namespace crokinole
