#include <fmt/core.h>

#include "game/input_error.hpp"
#include "game/value_reader.hpp"
#include "src/app/screens.hpp"
#include "src/app/setups.hpp"
#include "src/ui/layout.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

using Pointer = PointerEvent::Kind;

class FreeTableScreen final : public Screen {
 public:
  explicit FreeTableScreen(std::shared_ptr<Position> position)
      : Screen("free table", Kind::page), layout_(std::move(position)), position_(*layout_) {}

  void frame(Context& context) override {
    TableLayout layout = lay_out(context.canvas, 280, 230);
    const BoardView view = BoardView::inside(layout.board);
    context.painter.backdrop(view);
    for (const PointerEvent& event : context.input.pointer_events)
      handle(event, view.to_board(event.at));

    BoardMarks{context.canvas, context.painter, view}.arc(position_);
    DiscSprites discs = sprites_of(position_.discs);
    if (carried_)
      discs.push_back({.at = carried_->at,
                       .side = carried_->side,
                       .height = 0.5,
                       .marked = resting_fault(carried_->at, position_.discs) ? 1.0 : 0.0});
    context.painter.pieces(view, discs);
    context.canvas.text(layout.hints,
                        "Click to place  ·  Drag to move  ·  Right-click or drag off to remove",
                        Type::small, kQuiet, Align::centre);

    draw_heading(context.canvas, layout.left, "Free table",
                 "Points now: " + score_words(round_points(position_), position_.lineup().sides));
    edit_counts(context, layout.left);
    draw_actions(context, layout.right);
  }

 private:
  void handle(const PointerEvent& event, Vec2 at) {
    Discs& discs = position_.discs;
    if (carried_) {
      carried_->at = at + grip_;
      if (event.kind != Pointer::move) put_down();
      return;
    }
    if (event.kind != Pointer::press && event.kind != Pointer::cancel) return;
    const Disc* under = std::ranges::find_if(
        discs, [&](const Disc& disc) { return glm::distance(disc.at, at) < kDiscRadius; });
    origin_.reset();
    grip_ = {0, 0};
    if (under != discs.end()) {
      if (event.kind == Pointer::press) carried_ = *under;
      origin_ = under->at;
      grip_ = under->at - at;
      discs.erase(static_cast<std::size_t>(under - discs.begin()));
    } else if (event.kind == Pointer::press && glm::length(at) < kOuterLine &&
               discs.size() + 1 < kMaxDiscs) {
      carried_ = Disc{at, colour_};
    }
  }

  /// Dropped past the outer line it is removed, and dropped on something it goes back.
  void put_down() {
    Disc disc = std::exchange(carried_, std::nullopt).value_or(Disc{});
    if (zone_points(disc.at) == 0) return;
    if (resting_fault(disc.at, position_.discs) && origin_) disc.at = *origin_;
    if (!resting_fault(disc.at, position_.discs) && position_.discs.size() < kMaxDiscs &&
        disc.side < position_.lineup().sides)
      position_.discs.push_back(disc);
  }

  void edit_counts(Context& context, Rect area) {
    Widgets& widgets = context.widgets;
    const Units height = std::min(kRowHeight, area.h / 11 - 6);
    const auto row = [&] { return area.cut_top(height, 6); };
    Mode mode = position_.mode;
    if (widgets.choose(row(), "Mode", mode, kModeTitles)) {
      const Discs discs = position_.discs;
      position_ = opening_position(mode);
      for (const Disc& disc : discs)
        position_.discs.push_back({disc.at, disc.side % position_.lineup().sides});
    }
    const Lineup& lineup = position_.lineup();
    const auto seat = [&](Player player) {
      return capitalised(kSeatNames[index_of(lineup.seat[player])]);
    };
    std::vector<std::string> colours;
    for (Side side = 0; side < lineup.sides; ++side)
      colours.push_back(capitalised(kColourNames[side]));
    std::vector<std::string> shooters;
    for (std::size_t turn = 0; turn < lineup.turns; ++turn)
      shooters.push_back(seat(lineup.order[turn]));

    widgets.choice(row(), "Place", colour_, colours);
    widgets.choice(row(), "Shoots", position_.turn, shooters);
    for (Side side = 0; side < lineup.sides; ++side)
      widgets.number(row(), colours[side] + " 20s", position_.twenties[side], 0,
                     2 * kMostDiscsEach);
    for (Player player = 0; player < lineup.players; ++player)
      widgets.number(row(), seat(player) + "'s discs left", position_.left[player], 0,
                     2 * kMostDiscsEach);
  }

  void start(Context& context, bool against_bots, bool with_hint) const {
    if (shooter_fault(position_))
      throw InputError(
          fmt::format("{} has no discs left to shoot", kSeatNames[index_of(position_.seat())]));
    GameSetup setup = setup_from(position_, context.settings.hand);
    setup.format.rounds = 1;
    setup.format.tie_break = TieBreak::draw;
    if (!against_bots) setup.players.fill({.hand = context.settings.hand});
    name_players(setup);
    context.push(game_screen(Game(setup), {.practice = true, .start_with_hint = with_hint}));
  }

  void draw_actions(Context& context, Rect area) {
    Widgets& widgets = context.widgets;
    const Rect back = area.cut_bottom(kRowHeight);
    try {
      if (widgets.button(next_row(area), "Shoot", Look::primary)) start(context, false, false);
      if (widgets.button(next_row(area), "Ask the advisor")) start(context, false, true);
      if (widgets.button(next_row(area), "Play on against a bot")) start(context, true, false);
      area.cut_top(16);
      if (widgets.button(next_row(area), "Clear the board")) position_.discs.clear();
      if (widgets.button(next_row(area), "Copy position") || context.input.pressed(Action::copy))
        copy_position(context, position_);
      if (widgets.button(next_row(area), "Paste position") || context.input.pressed(Action::paste))
        position_ = pasted_position();
    } catch (const InputError& error) {
      context.notices.push_back(capitalised(error.what()) + ".");
    }
    if (context.back_button(back)) context.pop();
  }

  std::shared_ptr<Position> layout_;
  Position& position_;
  Side colour_ = 1;
  std::optional<Disc> carried_;
  std::optional<Vec2> origin_;
  Vec2 grip_{0, 0};
};

}  // namespace

ScreenPtr free_table_screen(std::shared_ptr<Position> position) {
  return std::make_unique<FreeTableScreen>(std::move(position));
}

}  // namespace crokinole
