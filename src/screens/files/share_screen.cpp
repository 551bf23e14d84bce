#include "src/screens/files/links.hpp"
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
  if (std::holds_alternative<DailyChallenge>(shared))
    return {msgid("Share your score"),
            msgid("With the link, a friend plays the same five shots against your score."),
            msgid("Five shots of crokinole")};
  if (std::holds_alternative<Ghost>(shared))
    return {msgid("Share this ghost"),
            msgid("The link holds the whole ghost and its name, so nothing is stored anywhere."),
            msgid("A crokinole ghost")};
  return {
      msgid("Share this position"),
      msgid("The link holds the position, the score and the names. Nothing is stored anywhere."),
      msgid("A crokinole position")};
}

std::string link_for(const Shared& shared, const Shell& shell, const std::string& server) {
  return link_to(shell.site().value_or(server.empty() ? "http://localhost:8080/"
                                                      : server.substr(0, server.find('#'))),
                 shared);
}

}  // namespace

ScreenPtr share_screen(const Services& services, Shared shared) {
  return share_with_words_screen(services, std::move(shared), {});
}

ScreenPtr share_with_words_screen(const Services& services, Shared shared, std::string lines) {
  const auto describe = [&go = services.go, &shell = services.shell,
                         &server = services.settings.server, shared = std::move(shared),
                         lines = std::move(lines)] {
    const ShareWords words = words_for(shared);
    const auto link = [&shared, &shell, &server] { return link_for(shared, shell, server); };
    const Callback copy = go.closing([&go, &lines, link] {
      if (lines.empty()) return go.run(copy_link, link());
      go.run(copy_text, lines + "\n" + link(),
             msg("Your score and its link are on the clipboard."));
    });
    const Callback send =
        go.closing([&shell, &lines, words, link] { shell.send(tr(words.subject), lines, link()); });
    const bool sends = shell.powers().send;
    Dialog dialog{
        .title = tr(words.title),
        .footer = {go.back(msg("Cancel")), button(lines.empty() ? msg("Copy link") : msg("Copy"),
                                                  sends ? Look::plain : Look::primary, copy)}};
    if (sends) dialog.footer.push_back(button(msg("Send…"), Look::primary, send));
    dialog.body.text(tr(words.about));
    if (shell.site()) return dialog;
    dialog.body.add(text_field(msg("Address of the game on the web"), server, kLongestAddress));
    dialog.body.aside(
        tr("With no address, it leads to this computer. Any link can also be pasted into the "
           "desktop game."));
    return dialog;
  };
  return dialog_screen(services, "share", Screen::Kind::pop_up, describe);
}

}  // namespace crokinole
