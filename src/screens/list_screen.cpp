#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

class ListScreen final : public Screen {
 public:
  ListScreen(const Services& services, OpenList list, Setter<std::size_t> pick)
      : Screen(services, "list", Kind::pop_up), list_(std::move(list)), pick_(std::move(pick)) {}

  Page page(const Viewport& /*viewport*/) override {
    Form body;
    if (std::ranges::all_of(list_.options,
                            [](const Message& option) { return tr(option).size() <= 3; }))
      body.columns(6, kLeastTarget);
    for (std::size_t index = 0; index < list_.options.size(); ++index) {
      const auto pick = [this, index] {
        pick_(index);
        go.pop();
      };
      const auto face = [words = tr(list_.options[index])](const Ui& ui, Rect rect) {
        ui.canvas.name(rect.inset(4, 0), words, Type::body, kText, Align::centre);
      };
      const bool chosen = index == list_.chosen;
      body.add(button(list_.options[index], pick, selected_if(chosen))
                   .with_face(face)
                   .focused_if(chosen));
    }
    return Dialog{.title = list_.label,
                  .width = 420,
                  .body = std::move(body),
                  .footer = {go.back(msg("Cancel"))}};
  }

 private:
  OpenList list_;
  Setter<std::size_t> pick_;
};

}  // namespace

ScreenPtr list_screen(const Services& services, OpenList list, Setter<std::size_t> pick) {
  return std::make_unique<ListScreen>(services, std::move(list), std::move(pick));
}

}  // namespace crokinole
