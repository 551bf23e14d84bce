#include "game/input_error.hpp"
#include "src/app/screens.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"

namespace crokinole {

namespace {

class SaveScreen final : public Screen {
 public:
  explicit SaveScreen(Game game)
      : Screen("save", Kind::dialog),
        game_(std::move(game)),
        name_(time_text(std::chrono::system_clock::now(), "Game of %Y-%m-%d %H.%M")) {}

  void frame(Context& context) override {
    // Even if every byte is escaped, this fits in a file's name.
    constexpr std::size_t kMostBytes = 80;
    Rect area = draw_dialog(context.canvas, 560, 256, "Save as");
    context.widgets.text_field(
        next_row(area), "Name", name_, kMostBytes,
        std::exchange(first_frame_, false) && context.input.device != Device::gamepad);
    const Path path = named_save_path(context.folders.data, name_);
    std::error_code error;
    const bool taken = std::filesystem::exists(path, error);
    context.canvas.text(
        area.cut_top(26),
        taken ? "A game is already saved by this name." : "It will be listed under Past games.",
        Type::small, taken ? kBad : kQuiet);

    const Rect row = area.cut_bottom(48);
    if (context.back_button(row.column(0, 2), "Cancel")) context.pop();
    const bool entered = context.input.key == "Return" &&
                         context.widgets.focused_label() == "Name" && !taken && !name_.empty();
    if (!context.widgets.button(row.column(1, 2), taken ? "Replace it" : "Save",
                                enabled_if(!name_.empty(), Look::primary)) &&
        !entered)
      return;
    try {
      save_game(path, game_);
      context.notices.push_back("Saved as " + shown(path));
      context.pop();
    } catch (const InputError& failure) {
      context.notices.emplace_back(failure.what());
    }
  }

 private:
  Game game_;
  std::string name_;
  bool first_frame_ = true;
};

}  // namespace

ScreenPtr save_screen(const Game& game) {
  return std::make_unique<SaveScreen>(game);
}

}  // namespace crokinole
