#include "game/record.hpp"
#include "src/platform/calendar.hpp"
#include "src/screens/files/importing.hpp"
#include "src/screens/screens.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

bool is_saved_as(const Services& services, const std::string& name) {
  return services.storage.has(named_save(name));
}

void save_as(const Services& services, const Game& game, const std::string& name) {
  services.go.or_tell_why([&] {
    save_game(services.storage, named_save(name), game);
    services.go.tell(tr("Saved as \"{name}\", under Games.", printable(name, 60)));
    services.go.pop();
  });
}

}  // namespace

ScreenPtr save_screen(const Services& services, const Game& game) {
  std::string offered = tr("Game of {time}", time_text(time_now(), "%Y-%m-%d %H.%M"));
  const auto describe = [&go = services.go, game, name = std::move(offered)]() mutable {
    // Even if every byte is escaped, this fits in a file's name.
    constexpr std::size_t kMostBytes = 80;
    const auto give = [&go, &game, &name] {
      go.run(give_file, NamedBytes{named_save(name).file, write_record(game)});
    };
    const auto save = [&go, &game, &name] { go.run(save_as, game, name); };
    const auto save_if_new = [&go, &name, save] {
      if (!go.run(is_saved_as, name) && !name.empty()) save();
    };
    const bool replaces = go.run(is_saved_as, name);
    Dialog dialog{
        .title = tr("Save as"),
        .footer = {go.back(msg("Cancel")), button(msg("Export"), enabled_if(!name.empty()), give),
                   button(replaces ? msg("Replace it") : msg("Save"),
                          enabled_if(!name.empty(), Look::primary), save)}};
    dialog.body.add(text_field(msg("Name"), name, kMostBytes).on_enter(save_if_new, true));
    dialog.body.text(replaces ? tr("A game is already saved by this name.")
                              : tr("Save lists it under Games. Export gives you its file."),
                     Type::small, replaces ? kBad : kQuiet);
    return dialog;
  };
  return dialog_screen(services, "save", Screen::Kind::dialog, describe);
}

}  // namespace crokinole
