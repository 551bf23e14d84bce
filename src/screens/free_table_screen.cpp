#include "game/value_reader.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/room/setups.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/position_editor.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

class FreeTableScreen final : public Screen {
 public:
  explicit FreeTableScreen(std::shared_ptr<Position> position)
      : Screen("free table", Kind::page),
        layout_(std::move(position)),
        position_(*layout_),
        editor_(position_) {}

  [[nodiscard]] bool wants_menu_keys() const override { return !editor_.has_cursor(); }

  bool update(Context& context) override {
    const Input& input = context.input;
    if (editor_.has_cursor() &&
        (input.menu_key == MenuKey::back || input.has(PointerEvent::Kind::press)))
      editor_.show_cursor(false);
    editor_.handle(input, camera().value_or(Camera()), colour_, context.elapsed);
    for (const PointerEvent& event : context.input.pointer_events) {
      if (camera()) editor_.handle(event, camera().value_or(Camera()), colour_);
    }
    if (context.input.pressed(Action::copy)) copy_position(context, position_);
    if (context.input.pressed(Action::paste)) paste(context);
    return false;
  }

  void draw(Context& context) override {
    const BoardPage page(context, {.first = 300, .second = 230, .panel_share = 0.26});
    draw_board(context, page);
    paint(context, editor_.scene());
    page.heading("Free table",
                 "Points now: " + score_words(round_points(position_), position_.lineup().sides));
    const std::string_view how = how_to_place(context.input.device);
    page.footnote(how);
    const Flow::Filler counts = [&](Flow& flow) { edit_counts(context, flow); };
    const Flow::Filler actions = [&](Flow& flow) {
      if (!page.wide()) flow.aside(how);
      draw_actions(context, flow, page.wide() ? 1 : 3);
    };
    // Where there is one panel, what is used most comes first.
    page.panels(page.wide() ? counts : actions, page.wide() ? actions : counts,
                {view_button(context), context.back()});
  }

 private:
  [[nodiscard]] std::string_view how_to_place(Device device) const {
    if (editor_.has_cursor())
      return device == Device::gamepad
                 ? "A places or lifts  ·  X removes  ·  Y next disc  ·  B when done"
                 : "Arrows move  ·  Space places or lifts  ·  Delete removes  ·  Tab next disc  ·  "
                   "Esc when done";
    if (device == Device::touch) return "Tap to place  ·  Drag to move  ·  Drag off to remove";
    return device == Device::mouse
               ? "Click to place  ·  Drag to move  ·  Right-click or drag off to remove"
               : "Choose Move discs to set up the board";
  }

  /// The round can be played for itself, or as one of a game's.
  void edit_game(Context& context, Flow& flow, const std::vector<std::string>& colours) {
    const Format format = usual_format(position_.mode);
    std::vector<std::string> rounds{"This round"};
    for (int round = 1; round <= format.rounds; ++round)
      rounds.push_back(round_heading(format, {.round = round}));
    round_ = std::min(round_, rounds.size() - 1);
    context.widgets.choice(flow.next(kRowHeight, 6), "Play for", round_, rounds);
    const Points most = round_award(format.scoring, {1}, format.sides())[0] *
                        (static_cast<int>(std::max<std::size_t>(round_, 1)) - 1);
    for (Side side = 0; side < kMaxSides; ++side) {
      score_[side] = side < format.sides() ? std::min(score_[side], most) : 0;
      if (side < format.sides() && most > 0)
        context.widgets.number(flow.next(kRowHeight, 6), colours[side] + " score", score_[side], 0,
                               most);
    }
  }

  void edit_counts(Context& context, Flow& flow) {
    Widgets& widgets = context.widgets;
    const auto row = [&] { return flow.next(kRowHeight, 6); };
    const auto seat = [&](Player player) {
      return capitalised(kSeatNames[index_of(position_.lineup().seat[player])]);
    };
    if (Mode mode = position_.mode; widgets.choose(row(), "Mode", mode, kModeTitles))
      editor_.set_mode(mode);
    const Lineup& lineup = position_.lineup();
    std::vector<std::string> colours;
    for (Side side = 0; side < lineup.sides; ++side)
      colours.push_back(capitalised(kPaintNames[side]));
    std::vector<std::string> shooters;
    for (std::size_t turn = 0; turn < lineup.turns; ++turn)
      shooters.push_back(seat(lineup.order[turn]));
    widgets.choice(row(), "Place", colour_, colours);
    widgets.choice(row(), "Shoots", position_.turn, shooters);
    edit_game(context, flow, colours);
    for (Side side = 0; side < lineup.sides; ++side)
      widgets.number(row(), colours[side] + " 20s", position_.twenties[side], 0,
                     2 * kMostDiscsEach);
    for (Player player = 0; player < lineup.players; ++player)
      widgets.number(row(), seat(player) + "'s discs left", position_.left[player], 0,
                     2 * kMostDiscsEach);
  }

  void start(Context& context, bool against_bots, bool with_hint) const {
    if (shooter_fault(position_))
      return context.notices.push_back(capitalised(kSeatNames[index_of(position_.seat())]) +
                                       " has no discs left to shoot.");
    GameSetup setup = setup_from(position_, context.person());
    if (round_ == 0) {
      setup.format.rounds = 1;
      setup.format.tie_break = TieBreak::draw;
    } else {
      setup.first_round = static_cast<int>(round_);
      setup.first_score = score_;
    }
    if (!against_bots) {
      setup.players.fill(context.person());
      for (Controller& who : setup.players) who.name.clear();
    }
    name_players(setup);
    context.push(
        game_screen(context, Game(setup), {.practice = true, .start_with_hint = with_hint}));
  }

  void paste(Context& context) {
    with_pasted(context, [this](Context& /*then*/, const std::string& text) {
      position_ = position_in(read_shared(text));
    });
  }

  void draw_actions(Context& context, Flow& flow, std::size_t across) {
    draw_buttons(
        context.widgets, flow,
        {{"Shoot", [&] { start(context, false, false); }, Look::primary},
         {"Move discs", [&] { editor_.show_cursor(true); }, selected_if(editor_.has_cursor())},
         {"Ask the advisor", [&] { start(context, false, true); }},
         {"Play on against a bot", [&] { start(context, true, false); }},
         {"Clear the board", [&] { position_.discs.clear(); }},
         {"Copy position", [&] { copy_position(context, position_); }},
         {"Paste position", [&] { paste(context); }},
         {"Share…", [&] { context.push(share_screen(position_)); }}},
        across, 106);
  }

  std::shared_ptr<Position> layout_;
  Position& position_;
  PositionEditor editor_;
  Side colour_ = 1;
  /// Of a usual game, or 0 for a round by itself.
  std::size_t round_ = 0;
  Scores score_{};
};

}  // namespace

ScreenPtr free_table_screen(std::shared_ptr<Position> position) {
  return std::make_unique<FreeTableScreen>(std::move(position));
}

}  // namespace crokinole
