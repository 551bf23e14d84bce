#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class ListScreen final : public Screen {
 public:
  ListScreen(OpenList list, Widgets& owner)
      : Screen("list", Kind::pop_up), list_(std::move(list)), owner_(owner) {}

  void draw(Context& context) override {
    const bool numbers = std::ranges::all_of(
        list_.options, [](const std::string& option) { return option.size() <= 3; });
    const auto body = [&](Flow& flow) {
      if (numbers) flow.columns(6, kLeastTarget);
      for (std::size_t index = 0; index < list_.options.size(); ++index) {
        const Rect rect = flow.next();
        const bool chosen = index == list_.chosen;
        if (chosen) context.widgets.start_on_next();
        if (context.widgets.tile(rect, list_.options[index], selected_if(chosen))) {
          owner_.pick(list_.label, index);
          context.pop();
        }
        context.canvas.name(rect.inset(4, 0), list_.options[index], Type::body, kText,
                            Align::centre);
      }
    };
    draw_dialog(context, {list_.label, 420}, body, {context.back("Cancel")});
  }

 private:
  OpenList list_;
  Widgets& owner_;
};

}  // namespace

ScreenPtr list_screen(OpenList list, Widgets& owner) {
  return std::make_unique<ListScreen>(std::move(list), owner);
}

}  // namespace crokinole
