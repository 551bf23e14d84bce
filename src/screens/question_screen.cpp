#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

class QuestionScreen final : public Screen {
 public:
  QuestionScreen(const Services& services, Question question)
      : Screen(services, "question", Kind::pop_up), question_(std::move(question)) {}

  Page page(const Viewport& /*viewport*/) override {
    const auto answer = [this](const Callback& action) {
      return [this, &action] {
        go.pop();
        if (action) action();
      };
    };
    Dialog dialog{question_.title};
    dialog.body.text(question_.words);
    if (!question_.action) dialog.footer.push_back(go.back(msg("OK"), Look::primary));
    if (question_.may_go_unanswered) dialog.footer.push_back(go.back(msg("Cancel")));
    if (question_.action) {
      dialog.footer.push_back(
          button(question_.no, answer(question_.otherwise)).as_back(!question_.may_go_unanswered));
      dialog.footer.push_back(button(question_.yes, answer(question_.action), Look::selected));
    }
    return dialog;
  }

 private:
  Question question_;
};

}  // namespace

ScreenPtr question_screen(const Services& services, Question question) {
  return std::make_unique<QuestionScreen>(services, std::move(question));
}

}  // namespace crokinole
