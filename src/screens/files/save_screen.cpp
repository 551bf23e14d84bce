#include "game/record.hpp"
#include "src/platform/system.hpp"
#include "src/screens/files/importing.hpp"
#include "src/screens/screens.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

class SaveScreen final : public Screen {
 public:
  SaveScreen(const Services& services, Game game)
      : Screen(services, "save", Kind::dialog),
        storage_(services.storage),
        game_(std::move(game)),
        name_(tr("Game of {time}", time_text(time_now(), "%Y-%m-%d %H.%M"))) {}

  Page page(const Viewport& /*viewport*/) override {
    // Even if every byte is escaped, this fits in a file's name.
    constexpr std::size_t kMostBytes = 80;
    const auto give = [this] {
      go.run(give_file, NamedBytes{named_save(name_).file, write_record(game_)});
    };
    const auto save_if_new = [this] {
      if (!taken() && !name_.empty()) save();
    };
    const bool replaces = taken();
    Dialog dialog{
        .title = tr("Save as"),
        .footer = {go.back(msg("Cancel")), button(msg("Export"), enabled_if(!name_.empty()), give),
                   button(replaces ? msg("Replace it") : msg("Save"),
                          enabled_if(!name_.empty(), Look::primary), [this] { save(); })}};
    dialog.body.add(text_field(msg("Name"), name_, kMostBytes).on_enter(save_if_new, true));
    dialog.body.text(replaces ? tr("A game is already saved by this name.")
                              : tr("Save lists it under Past games. Export gives you its file."),
                     Type::small, replaces ? kBad : kQuiet);
    return dialog;
  }

 private:
  [[nodiscard]] bool taken() const { return storage_.has(named_save(name_)); }

  void save() {
    go.or_tell_why([&] {
      save_game(storage_, named_save(name_), game_);
      go.tell(tr("Saved as \"{name}\", under Past games.", printable(name_, 60)));
      go.pop();
    });
  }

  Storage& storage_;
  Game game_;
  std::string name_;
};

}  // namespace

ScreenPtr save_screen(const Services& services, const Game& game) {
  return std::make_unique<SaveScreen>(services, game);
}

}  // namespace crokinole
