#include "src/screens/files/importing.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

ScreenPtr files_screen(const Services& services) {
  Navigator& go = services.go;
  Dialog dialog{.title = tr("Your files"), .footer = {go.back()}};
  Form& body = dialog.body;
  body.text(
      tr("Your games, players, results and settings move between a desktop and a browser as one "
         "zip file."));
  if (services.shell.storage_at_risk()) {
    body.text(tr("This browser deletes a site's data after a week with no visit. To keep your "
                 "games, export them. Then choose Add to Home Screen in the browser's Share menu, "
                 "open the game from there, and import them."),
              Type::body, kAccent);
  } else if (services.shell.site()) {
    body.aside(tr("A browser may clear what a site has stored, so keep a copy of your own."));
  }
  body.add(button(msg("Export everything"), Look::primary, [&go] { go.run(export_everything); }));
  body.add(button(msg("Import…"), [&go] { go.run(ask_for_files); }));
  body.aside(
      tr("Choose such a zip file, a saved game or a drill, or drop it on the game. It is added "
         "to what is here."));
  return dialog_screen(services, "files", Screen::Kind::dialog, std::move(dialog));
}

}  // namespace crokinole
