#include "src/app/screens.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class QuestionScreen final : public Screen {
 public:
  explicit QuestionScreen(Question question)
      : Screen("question", Kind::pop_up), question_(std::move(question)) {}

  void draw(Context& context) override {
    const auto agree = [&] {
      context.pop();
      question_.action(context);
    };
    draw_dialog(
        context, {question_.title}, [&](Flow& flow) { flow.text(question_.words); },
        question_.action ? Buttons{context.back("Cancel"), {question_.yes, agree, Look::selected}}
                         : Buttons{context.back("OK", Look::primary)});
  }

 private:
  Question question_;
};

}  // namespace

ScreenPtr question_screen(Question question) {
  return std::make_unique<QuestionScreen>(std::move(question));
}

}  // namespace crokinole
