#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

struct ShareWords {
  MessageId title;
  MessageId about;
  /// For the program that it is sent to.
  MessageId subject;
};

ShareWords words_for(const Shared& shared) {
  if (std::holds_alternative<SharedShot>(shared))
    return {msgid("Share this shot"),
            msgid("The link holds the whole shot, so nothing is stored anywhere."),
            msgid("A crokinole shot")};
  if (std::holds_alternative<Puzzle>(shared))
    return {msgid("Share this puzzle"),
            msgid("The link holds the whole puzzle, so nothing is stored anywhere."),
            msgid("A crokinole puzzle")};
  return {msgid("Share this position"),
          msgid("The link holds the whole position, so nothing is stored anywhere."),
          msgid("A crokinole position")};
}

class ShareScreen final : public Screen {
 public:
  ShareScreen(const Services& services, Shared shared)
      : Screen(services, "share", Kind::pop_up),
        shell_(services.shell),
        server_(services.settings.server),
        shared_(std::move(shared)) {}

  Page page(const Viewport& /*viewport*/) override {
    const ShareWords words = words_for(shared_);
    const auto copy = [this] {
      go.run(copy_link, link());
      go.pop();
    };
    const auto send = [this, words] {
      shell_.send(tr(words.subject), link());
      go.pop();
    };
    const bool sends = shell_.powers().send;
    Dialog dialog{.title = tr(words.title),
                  .footer = {go.back(msg("Cancel")),
                             button(msg("Copy link"), copy, sends ? Look::plain : Look::primary)}};
    if (sends) dialog.footer.push_back(button(msg("Send…"), send, Look::primary));
    dialog.body.text(tr(words.about));
    if (shell_.site()) return dialog;
    dialog.body.add(text_field(msg("Address of the game on the web"), server_, kLongestAddress));
    dialog.body.aside(
        tr("With no address, it leads to this computer. Any link can also be pasted into the "
           "desktop game."));
    return dialog;
  }

 private:
  [[nodiscard]] std::string link() const {
    return link_to(shell_.site().value_or(server_.empty() ? "http://localhost:8080/"
                                                          : server_.substr(0, server_.find('#'))),
                   shared_);
  }

  Shell& shell_;
  std::string& server_;
  Shared shared_;
};

}  // namespace

ScreenPtr share_screen(const Services& services, Shared shared) {
  return std::make_unique<ShareScreen>(services, std::move(shared));
}

}  // namespace crokinole
