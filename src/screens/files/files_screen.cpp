#include "src/screens/files/importing.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

class FilesScreen final : public Screen {
 public:
  explicit FilesScreen(const Services& services)
      : Screen(services, "files", Kind::dialog), in_browser_(services.shell.site()) {}

  Page page(const Viewport& /*viewport*/) override {
    Dialog dialog{.title = tr("Your files"), .footer = {go.back()}};
    Form& body = dialog.body;
    body.text(
        tr("Your games, players, results and settings move between a desktop and a browser as one "
           "zip file."));
    if (in_browser_)
      body.aside(tr("A browser may clear what a site has stored, so keep a copy of your own."));
    body.add(button(
        msg("Export everything"), [this] { go.run(export_everything); }, Look::primary));
    body.add(button(msg("Import…"), [this] { go.run(ask_for_files); }));
    body.aside(
        tr("Choose such a zip file, a saved game or a drill, or drop it on the game. It is added "
           "to what is here."));
    return dialog;
  }

 private:
  bool in_browser_;
};

}  // namespace

ScreenPtr files_screen(const Services& services) {
  return std::make_unique<FilesScreen>(services);
}

}  // namespace crokinole
