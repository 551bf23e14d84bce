#include <algorithm>
#include <utility>

#include "game/record.hpp"
#include "src/coach/ghost_fitting.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/rival_words.hpp"
#include "src/room/setups.hpp"
#include "src/room/situations.hpp"
#include "src/screens/screens.hpp"
#include "src/store/library.hpp"
#include "src/store/profiles_file.hpp"
#include "src/ui/cards/badge.hpp"
#include "text/names.hpp"

namespace crokinole {

namespace {

std::string ghost_words(const Ghost& ghost) {
  constexpr std::array kJudgements{msgid("It plays the first shot that it sees."),
                                   msgid("It chooses its shots fairly well."),
                                   msgid("It chooses its shots with care.")};
  const auto third =
      std::min(static_cast<std::size_t>(3 * ghost.judgement), kJudgements.size() - 1);
  return tr("It sinks {rate} of its open 20s.", percent(open_twenty_rate(ghost.hand))) + " " +
         tr(kJudgements[third]) + " " + style_words(bot_of(ghost_controller(ghost)).thinking.style);
}

/// `words` are its ghost_words, which are slow to work out.
Dialog ghost_dialog(const Services& services, const Ghost& ghost, const std::string& words,
                    bool own) {
  const auto play = [&go = services.go, &records = services.records, ghost] {
    GameSetup setup = usual_setup(Mode::singles, records.person());
    setup.players[1] = ghost_controller(ghost);
    go.open(game_screen, Game(setup), GameOptions{});
  };
  Dialog dialog{
      .title = own ? tr("Your ghost") : tr(ghost_controller(ghost).name.shown()),
      .footer = {services.go.back(), button(msg("Play"), own ? Look::plain : Look::primary, play)}};
  if (own)
    dialog.footer.push_back(
        button(msg("Share"), Look::primary, services.go.to(share_screen, ghost)));
  dialog.body.picture([](const Ui& ui, Flow& flow) {
    draw_badge(ui.canvas, flow.next(96).centre(), 48, kGhostBot);
  });
  dialog.body.text(words);
  dialog.body.aside(own ? tr("Whoever opens its link can play it, with nobody online. A game "
                             "against a ghost is never rated.")
                        : tr("A ghost is a bot that errs and chooses as your friend does. A game "
                             "against it is never rated."));
  return dialog;
}

/// Reads the player's last games, and then fits a ghost to them.
class OwnGhostScreen final : public Screen {
 public:
  explicit OwnGhostScreen(const Services& services)
      : Screen(services, "own-ghost", Kind::dialog),
        storage_(services.storage),
        unread_(games_by_last_play(storage_)),
        request_{.ids = ids_of(storage_, services.roster.current().id)},
        job_(services.jobs) {
    name_ = services.roster.current().own_name();
    // Some will be other people's.
    constexpr std::size_t kMostGames = 30;
    unread_.resize(std::min(unread_.size(), kMostGames));
  }

  bool update(const Input& /*input*/, Seconds /*elapsed*/) override {
    if (fit_) return false;
    if (!unread_.empty()) {
      read_next();
    } else if (!job_.busy()) {
      job_.start(std::exchange(request_, {}));
    } else if (fit_ = job_.take(); fit_) {
      words_ = ghost_words(fit_->named(""));
      go.refocus();
    }
    return true;
  }

  Page page(const Viewport& /*viewport*/) override {
    if (fit_ && fit_->shots >= kFewestGhostShots) {
      Dialog dialog = go.run(ghost_dialog, fit_->named(trimmed(name_)), words_, true);
      dialog.body.aside(tr_n("It is made from your last {count} shot.",
                             "It is made from your last {count} shots.", fit_->shots));
      dialog.body.add(text_field(msg("Your name"), name_, kLongestTypedName));
      return dialog;
    }
    Dialog dialog{.title = tr("Your ghost"), .footer = {go.back()}};
    dialog.body.text(
        fit_ ? tr("Play a whole game with no hint or undo, and your ghost can be made from it.")
             : tr("Studying your games…"));
    return dialog;
  }

 private:
  void read_next() {
    if (!storage_.load(unread_.front())) return;
    try {
      request_.records.push_back(storage_.read(unread_.front(), kMaxRecordBytes));
    } catch (const InputError&) {
      // The list of games says which are damaged.
    }
    unread_.erase(unread_.begin());
  }

  Storage& storage_;
  std::string name_;
  std::vector<StoredName> unread_;
  GhostRequest request_;
  Job<GhostRequest> job_;
  std::optional<GhostFit> fit_;
  std::string words_;
};

}  // namespace

ScreenPtr own_ghost_screen(const Services& services) {
  return std::make_unique<OwnGhostScreen>(services);
}

ScreenPtr ghost_screen(const Services& services, const Ghost& ghost) {
  return dialog_screen(services, "ghost", Screen::Kind::dialog,
                       ghost_dialog(services, ghost, ghost_words(ghost), false));
}

}  // namespace crokinole
