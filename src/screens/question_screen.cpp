#include "src/screens/screens.hpp"

namespace crokinole {

ScreenPtr question_screen(const Services& services, Question question) {
  Navigator& go = services.go;
  Dialog dialog{question.title};
  dialog.body.text(question.words);
  if (!question.action) dialog.footer.push_back(go.back(msg("OK"), Look::primary));
  if (question.may_go_unanswered) dialog.footer.push_back(go.back(msg("Cancel")));
  if (question.action) {
    dialog.footer.push_back(
        button(question.no, go.closing(question.otherwise)).as_back(!question.may_go_unanswered));
    dialog.footer.push_back(button(question.yes, Look::selected, go.closing(question.action)));
  }
  return dialog_screen(services, "question", Screen::Kind::pop_up, std::move(dialog));
}

}  // namespace crokinole
