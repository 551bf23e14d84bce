#include "src/screens/importing.hpp"
#include "src/screens/screens.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "src/ui/dialog.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

class SaveScreen final : public Screen {
 public:
  explicit SaveScreen(Game game)
      : Screen("save", Kind::dialog),
        game_(std::move(game)),
        name_(time_text(time_now(), "Game of %Y-%m-%d %H.%M")) {}

  void draw(Context& context) override {
    // Even if every byte is escaped, this fits in a file's name.
    constexpr std::size_t kMostBytes = 80;
    const auto taken = [&] { return context.storage.has(named_save(name_)); };
    const auto body = [&](Flow& flow) {
      const bool starting =
          std::exchange(first_frame_, false) && context.input.device != Device::gamepad;
      if (context.widgets.text_field(flow.next(), "Name", name_, kMostBytes, starting) &&
          !taken() && !name_.empty())
        save(context);
      flow.text(taken() ? "A game is already saved by this name."
                        : "Save lists it under Past games. Export gives you its file.",
                Type::small, taken() ? kBad : kQuiet);
    };
    draw_dialog(context, {"Save as"}, body,
                {context.back("Cancel"),
                 {"Export",
                  [&] {
                    give_file(context, {named_save(name_).file, write_record(game_)});
                  },
                  enabled_if(!name_.empty())},
                 {taken() ? "Replace it" : "Save", [&] { save(context); },
                  enabled_if(!name_.empty(), Look::primary)}});
  }

 private:
  void save(Context& context) const {
    try {
      save_game(context.storage, named_save(name_), game_);
      context.notices.push_back("Saved as \"" + printable(name_, 60) + "\", under Past games.");
      context.pop();
    } catch (const InputError& failure) {
      context.notices.emplace_back(failure.what());
    }
  }

  Game game_;
  std::string name_;
  bool first_frame_ = true;
};

}  // namespace

ScreenPtr save_screen(const Game& game) {
  return std::make_unique<SaveScreen>(game);
}

}  // namespace crokinole
