#include <fmt/format.h>

#include "src/coach/words/game_words.hpp"
#include "src/coach/words/terms_words.hpp"
#include "src/screens/debug/debug_panel.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/visiting.hpp"
#include "src/ui/shot_cards.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

using Detail = GameView::Detail;

class GameScreen final : public Screen {
 public:
  /// As an OpenGame is made.
  template <typename... Source>
  explicit GameScreen(const Services& services, Source... source)
      : Screen("game", Kind::table),
        open_(services, std::move(source)...),
        presenter_(open_.presenter()),
        debug_(open_, services.jobs) {}

  [[nodiscard]] const GamePresenter* presenter() const override { return &presenter_; }
  [[nodiscard]] CameraWish camera_wish(const Context& context) const override {
    return presenter_.camera_wish(context.view, context.settings);
  }
  void set_covered(bool /*covered*/) override {
    presenter_.let_go();
    returning_ = true;
  }

  bool update(Context& context) override {
    if (std::exchange(returning_, false)) open_.follow_choices(context);
    offer_gentler_sway(context);
    const std::optional<Press>& press = context.input.press;
    const bool cancelled =
        context.input.pressed(Action::cancel) && presenter_.cancel(context.input.device);
    // A key that skips a replay does nothing else, unless it asks for a hint.
    const bool reliving = presenter_.phase() == Phase::Kind::reliving;
    bool moving = open_.view().update(context, presenter_, camera(), open_.help().coaching);
    if (press && !cancelled && (!reliving || press->action == Action::hint)) obey(context, *press);
    if (open_.debugging()) moving = debug_.update() || moving;
    if (claimed()) presenter_.rest();
    if (const bool over = presenter_.over() || claimed(); !std::exchange(was_over_, over) && over)
      open_menu(context);
    return open_.keep(context.notices) || moving;
  }

  void draw(Context& context) override {
    const Format& format = open_.game().setup.format;
    PageContents contents{.cards = format.sides(), .may_fill = !open_.debugging()};
    if (open_.debugging()) {
      contents.second = DebugPanel::kWidth;
      contents.panel_share = 0.42;
      // On a small screen the panel needs the cards' room.
      if (!BoardPage(context, contents).wide()) contents.cards = 0;
    }
    const BoardPage page(context, contents);
    context.painter.set_paints(open_.paints(context.roster));
    BoardScene scene = open_.view().scene(context, presenter_, draw_board(context, page));
    if (open_.debugging()) debug_.mark(scene);
    // A 20 flies over the cards to its place, but a magnified board lies under them.
    draw_heading(page, scene);
    if (board().spills()) paint(context, scene);
    if (contents.cards > 0)
      open_.view().draw_scores(context, presenter_, page.cards(),
                               open_.visit() != nullptr ? &open_.visit()->view() : nullptr);
    if (!board().spills()) paint(context, scene);
    page.footnote(presenter_.prompt(context.input.device, context.settings));
    page.panels(
        {}, [&](Flow& flow) { fill_panel(context, flow, page); }, buttons(context),
        open_.debugging() ? [&](Flow& flow) { draw_beside_tuning(context, flow); }
                          : Flow::Filler());
    GameView::draw_finger(context, presenter_);
  }

 private:
  void draw_heading(const BoardPage& page, BoardScene& scene) const {
    const GameSetup& setup = open_.game().setup;
    if (const Hints& hints = presenter_.hints(); page.filled() && hints.shot()) {
      std::erase_if(scene.labels, [](const BoardLabel& label) {
        return label.place == BoardLabel::Place::banner;
      });
      const Suggestion& hint = hints.advice()[hints.chosen()];
      return page.note(fmt::format("{}. {} {}", hint.title(), hint.reason, hint.sequel));
    }
    if (page.banner() && scene.has_banner()) return;
    const std::optional<Seconds> clock =
        open_.visit() != nullptr ? open_.visit()->client().clock() : std::nullopt;
    const std::string round = round_heading(setup.format, presenter_.shown().standing);
    const bool watching = open_.visit() != nullptr && open_.visit()->view().own.empty();
    page.heading(clock ? fmt::format("{} · {:.0f} s", round, std::ceil(*clock))
                       : (watching ? round + " · watching" : with_terms(round, open_.game())),
                 page.filled() && presenter_.aiming() != nullptr
                     ? brief_validity_words(setup, presenter_.shown())
                     : format_summary(setup.format));
  }

  [[nodiscard]] bool claimed() const {
    return open_.visit() != nullptr && open_.visit()->view().claimed;
  }

  void open_menu(Context& context) {
    if (claimed()) return context.push(room_screen(open_));
    context.push(presenter_.over() ? game_end_screen(context, open_) : pause_screen(open_));
  }

  /// Once in a game, and only to someone who has missed in it.
  void offer_gentler_sway(Context& context) {
    constexpr std::size_t kLeastTurns = 8;
    if (offered_ || presenter_.aiming() == nullptr || open_.game().tree.size() < kLeastTurns ||
        open_.struggling(context.roster) != presenter_.shooter())
      return;
    offered_ = true;
    context.notices.emplace_back("Hard to catch the green? The menu offers a gentler sway.");
  }

  /// The odds or the hint, and the power. Room is kept for them, so that the sliders hold still.
  void draw_beside_tuning(Context& context, Flow& flow) {
    open_.view().draw_coaching(context, presenter_, flow, Detail::figures);
    if (flow.used() == 0) flow.next(2 * context.canvas.height_of(Type::small) + 4, 5);
    if (flow.room() > 190) GameView::draw_power_line(context, presenter_, flow);
  }

  void fill_panel(Context& context, Flow& flow, const BoardPage& page) {
    const bool brief = !page.wide();
    if (presenter_.paused() && context.widgets.button(flow.next(), "Play on", Look::primary))
      presenter_.play_on();
    if (open_.debugging()) return debug_.draw(context, flow);
    if (open_.visit() != nullptr && presenter_.phase() == Phase::Kind::waiting) {
      if (const std::string absence = open_.visit()->absence_words(); !absence.empty())
        return flow.text(absence, Type::body, kAccent);
    }
    if (page.filled()) return fill_corner(context, flow);
    if (brief) {
      draw_brief_notes(context, flow);
    } else {
      draw_notes(context, flow);
    }
    open_.view().draw_power(context, presenter_, flow, brief);
  }

  [[nodiscard]] std::string with_name(const Announcement& said) const {
    if (!said.player) return said.words;
    return printable(open_.game().setup.players[*said.player].name, 16) + " · " + said.words;
  }

  void fill_corner(Context& context, Flow& flow) {
    if (const std::optional<Announcement>& said = presenter_.announcement();
        said && !presenter_.hints().shot())
      flow.text(with_name(*said), Type::small,
                said->foul ? kBad : (presenter_.aiming() != nullptr ? kQuiet : kText));
    open_.view().draw_coaching(context, presenter_, flow, Detail::figures);
    GameView::draw_bare_power(context, presenter_, flow);
  }

  /// What does not fit is left out, the last shot's ruling first.
  void draw_notes(Context& context, Flow& flow) {
    const Units room = flow.room() - kPowerCardHeight;
    if (presenter_.shooter() && room > (presenter_.hints().shot() ? 640 : 380))
      flow.note("To be valid", validity_words(open_.game().setup, presenter_.shown()));
    open_.view().draw_coaching(context, presenter_, flow, Detail::full);
    const std::optional<Announcement>& said = presenter_.announcement();
    if (said && flow.note_height(said->words) + 12 <= flow.room() - kPowerCardHeight) {
      flow.note(said->player ? "Last shot" : said->title, said->words,
                said->foul ? kBad : (said->title.empty() ? kQuiet : kAccent),
                said->player ? printable(open_.game().setup.players[*said->player].name) : "");
    }
  }

  void draw_brief_notes(Context& context, Flow& flow) {
    if (presenter_.aiming() != nullptr && !presenter_.hints().shot())
      context.canvas.name(flow.next(22, 4),
                          brief_validity_words(open_.game().setup, presenter_.shown()), Type::body,
                          kText, Align::centre);
    open_.view().draw_coaching(context, presenter_, flow, Detail::brief);
    const std::optional<Announcement>& said = presenter_.announcement();
    const Units kept = presenter_.aiming() != nullptr ? 2 * kLeastPullPad + kGap : 0;
    if (said && context.canvas.paragraph_height(flow.width(), with_name(*said), Type::small) <=
                    flow.room() - kept)
      flow.text(with_name(*said), Type::small, said->foul ? kBad : (kept > 0 ? kQuiet : kText),
                Align::centre);
  }

  Buttons buttons(Context& context) {
    const Game& game = open_.game();
    const Help help = open_.help();
    const Look undoable = enabled_if(open_.can_undo());
    Buttons buttons{
        {"Replay", [&] { context.push(replay_screen(open_)); }, enabled_if(game.tree.size() > 1)}};
    if (open_.visit() != nullptr) {
      buttons.push_back({"Room", [&] { context.push(room_screen(open_)); }});
    } else if (game.tree.next(game.cursor)) {
      // Looking back through a game, the way forward is wanted more than another try.
      buttons.push_back({"Redo", [&] { forward(); }});
    } else if (help.take_backs) {
      buttons.push_back({"Retry", [&] { open_.undo(context, true); }, undoable});
    }
    buttons.push_back(view_button(context));
    if (help.coaching)
      buttons.push_back({"Hint", [&] { open_.ask_hint(context); }, enabled_if(!presenter_.over())});
    if (help.take_backs) buttons.push_back({"Undo", [&] { open_.undo(context, false); }, undoable});
    buttons.push_back({"Menu", [&] { open_menu(context); }});
    return buttons;
  }

  void forward() {
    const GameTree& tree = open_.game().tree;
    if (open_.visit() != nullptr) return;
    if (const std::optional<NodeId> next = tree.next(open_.game().cursor))
      presenter_.go_to(
          *next, tree.next(*next) ? GamePresenter::Then::pause : GamePresenter::Then::play_on);
  }

  void obey(Context& context, const Press& press) {
    const Game& game = open_.game();
    switch (press.action) {
      case Action::cancel:
        if (!press.pad) open_menu(context);
        break;
      case Action::menu: open_menu(context); break;
      case Action::shoot: presenter_.play_on(); break;
      case Action::hint: open_.ask_hint(context); break;
      case Action::undo: open_.undo(context, false); break;
      case Action::retry:
        if (open_.visit() != nullptr) return context.push(room_screen(open_));
        open_.undo(context, true);
        break;
      case Action::back:
        if (game.cursor != kRoot && open_.allows(&Help::tuning, "Stepping back", context.notices))
          presenter_.go_to(game.tree.parent(game.cursor));
        break;
      case Action::forward:
        if (!presenter_.play_hint({Aiming::Holder::Kind::key, Action::forward})) forward();
        break;
      case Action::replay:
        if (game.tree.size() > 1) context.push(replay_screen(open_));
        break;
      case Action::debug_panel: open_.toggle_debugging(context.notices); break;
      case Action::copy: copy_position(context, presenter_.shown().position); break;
      case Action::paste: open_pasted(context); break;
      case Action::save: context.push(save_screen(copy_of(game))); break;
      default: break;
    }
  }

  OpenGame open_;
  GamePresenter& presenter_;
  DebugPanel debug_;
  bool was_over_ = false;
  bool returning_ = false;
  bool offered_ = false;
};

}  // namespace

ScreenPtr game_screen(const Services& services, std::shared_ptr<OnlineSession> visit) {
  return std::make_unique<GameScreen>(services, std::move(visit));
}

ScreenPtr game_screen(const Services& services, Game game, const GameOptions& options) {
  if (game.cut_short()) {
    // Its end stands, so play goes on in a copy, which does not count.
    game.claimed.reset();
    game.given_up = false;
    game.assisted = true;
    return std::make_unique<GameScreen>(services, std::move(game), GameOptions{.copy = true});
  }
  return std::make_unique<GameScreen>(services, std::move(game), options);
}

}  // namespace crokinole
