#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class QuestionScreen final : public Screen {
 public:
  explicit QuestionScreen(Question question)
      : Screen("question", Kind::pop_up), question_(std::move(question)) {}

  void draw(Context& context) override {
    const auto answer = [&](const std::function<void(Context&)>& action) {
      return [&context, &action] {
        context.pop();
        if (action) action(context);
      };
    };
    Buttons buttons;
    if (!question_.action) buttons.push_back(context.back("OK", Look::primary));
    if (question_.may_go_unanswered) buttons.push_back(context.back("Cancel"));
    if (question_.action) {
      buttons.push_back(
          {question_.no, answer(question_.otherwise), Look::plain, !question_.may_go_unanswered});
      buttons.push_back({question_.yes, answer(question_.action), Look::selected});
    }
    draw_dialog(
        context, {question_.title}, [&](Flow& flow) { flow.text(question_.words); }, buttons);
  }

 private:
  Question question_;
};

}  // namespace

ScreenPtr question_screen(Question question) {
  return std::make_unique<QuestionScreen>(std::move(question));
}

}  // namespace crokinole
