#include "ai/bot.hpp"
#include "game/value_reader.hpp"
#include "physics/boards.hpp"
#include "src/coach/error_lab.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/titles.hpp"
#include "src/room/setups.hpp"
#include "src/screens/files/links.hpp"
#include "src/screens/practice/position_editor.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

class FreeTableScreen final : public Screen {
 public:
  FreeTableScreen(const Services& services, std::shared_ptr<SharedTable> table)
      : Screen(services, "free-table", Kind::page),
        settings_(services.settings),
        records_(services.records),
        table_(std::move(table)),
        position_(table_->position),
        editor_(position_),
        material_(settings_.my_board ? matched_board(*settings_.my_board)
                                     : material_of(kUsualBoard)) {}

  [[nodiscard]] bool wants_menu_keys() const override { return !editor_.has_cursor(); }

  bool update(const Input& input, Seconds elapsed) override {
    if (editor_.has_cursor() &&
        (input.menu_key == MenuKey::back || input.has(PointerEvent::Kind::press)))
      editor_.show_cursor(false);
    editor_.handle(input, camera().value_or(Camera()), colour_, elapsed);
    for (const PointerEvent& event : input.pointer_events) {
      if (camera()) editor_.handle(event, camera().value_or(Camera()), colour_);
    }
    if (input.pressed(Action::copy)) go.run(copy_position, position_);
    if (input.pressed(Action::paste)) paste();
    fit_choices_to_mode();
    return false;
  }

  Page page(const Viewport& viewport) override {
    BoardPage page{
        {viewport, {.first = 300, .second = 230, .panel_share = 0.26}},
        [this](const PerSide<Vec2>& /*homes*/) { return editor_.scene(); },
        title(),
        tr("Points now: {score}", score_words(round_points(position_), position_.lineup().sides))};
    page.footnote = how_to_place(viewport.device);
    // Where there is one panel, what is used most comes first.
    const bool wide = page.layout.wide();
    if (!wide) page.first.aside(page.footnote);
    add_actions(wide ? page.second : page.first, wide ? 1 : 3);
    edit_counts(wide ? page.first : page.second);
    page.buttons = {view_button(settings_, viewport.view), go.back()};
    return page;
  }

 private:
  /// With the players of the game that it came from, if they had names.
  [[nodiscard]] std::string title() const {
    std::string names;
    for (const std::string& name : std::span(table_->names).first(position_.lineup().players)) {
      if (!name.empty()) names += (names.empty() ? "" : " · ") + printable(name, 20);
    }
    return names.empty() ? tr("Free table") : names;
  }

  [[nodiscard]] std::string how_to_place(Device device) const {
    if (editor_.has_cursor())
      return device == Device::gamepad
                 ? tr("A places or lifts  ·  X removes  ·  Y next disc  ·  B when done")
                 : tr("Arrows move  ·  Space places or lifts  ·  Delete removes  ·  Tab next disc  "
                      "·  Esc when done");
    if (device == Device::touch)
      return tr("Tap to place, and again to recolour  ·  Drag to move, or off to remove");
    return device == Device::mouse ? tr("Click to place, and again to recolour  ·  Drag to move  · "
                                        " Right-click to remove")
                                   : tr("Choose Move discs to set up the board");
  }

  void fit_choices_to_mode() {
    const Format format = usual_format(position_.mode);
    colour_ = std::min<Side>(colour_, format.sides() - 1);
    round_ = std::min(round_, format.rounds);
    for (Side side = 0; side < kMaxSides; ++side)
      score_[side] = side < format.sides() ? std::min(score_[side], table_->highest_score()) : 0;
  }

  void edit_counts(Form& form) {
    const Lineup& lineup = position_.lineup();
    const Format format = usual_format(position_.mode);
    const auto add = [&](Control control) { form.add(std::move(control), kRowHeight, 6); };
    const auto count = [&](const Message& label, int& value, int most) {
      add(number(label, value, 0, most, sets(value)));
    };
    const Options colours = titles_of<Paint>(lineup.sides);
    Options shooters;
    for (std::size_t turn = 0; turn < lineup.turns; ++turn)
      shooters.push_back(title_of(lineup.seat[lineup.order[turn]]));
    // The round can be played for itself, or as one of a game's.
    Options rounds{msg("This round")};
    for (int round = 1; round <= format.rounds; ++round)
      rounds.push_back(verbatim(round_heading(format, {.round = round})));

    add(choice(msg("Mode"), titles_of<Mode>(kModeNames.size()), index_of(position_.mode),
               [this](std::size_t mode) { editor_.set_mode(static_cast<Mode>(mode)); }));
    add(choice(msg("Place"), colours, colour_));
    add(choice(msg("Shoots"), shooters, position_.turn));
    const int shots = position_.shots_left();
    Options counts;
    for (int each = 0; each <= std::max(shots, opening_position(position_.mode).shots_left());
         ++each)
      counts.push_back(verbatim(std::to_string(each)));
    add(choice(msg("Shots left"), counts, static_cast<std::size_t>(shots),
               [this](std::size_t chosen) { editor_.set_shots_left(chosen); }));
    add(choice(msg("Play for"), rounds, round_));
    for (Side side = 0; side < lineup.sides && table_->highest_score() > 0; ++side)
      count(msg("{colour} score", colours[side]), score_[side], table_->highest_score());
    for (Side side = 0; side < lineup.sides; ++side)
      count(msg("{colour} 20s", colours[side]), position_.twenties[side], 2 * kMostDiscsEach);
    for (Player player = 0; player < lineup.players; ++player)
      count(msg("{seat}'s discs left", title_of(lineup.seat[player])), position_.left[player],
            2 * kMostDiscsEach);
  }

  void start(bool against_bots, bool with_hint) {
    if (shooter_fault(position_))
      return go.tell(tr("{seat} has no discs left to shoot.", title_of(position_.seat())));
    Controller person = records_.person();
    if (settings_.my_twenty_rate > 0) {
      person.technique = {};
      person.hand = hand_for_rate(settings_.my_twenty_rate, material_);
    }
    GameSetup setup = setup_from(position_, person);
    setup.material = material_;
    if (round_ == 0) {
      keep_to_one_round(setup.format);
    } else {
      setup.first_round = round_;
      setup.first_score = score_;
    }
    if (!against_bots) {
      setup.players.fill(person);
      for (Player player = 0; player < kMaxPlayers; ++player)
        setup.players[player].name = table_->names[player];
    }
    name_players(setup);
    go.push(game_screen, Game(setup), GameOptions{.practice = true, .start_with_hint = with_hint});
  }

  void paste() {
    go.run(with_pasted, [this](const std::string& text) {
      const SharedTable pasted = table_in(read_shared(text));
      position_ = pasted.position;
      if (!pasted.bare()) *table_ = pasted;
    });
  }

  void add_actions(Form& form, std::size_t across) {
    form.buttons(
        {button(msg("Shoot"), Look::primary, [this] { start(false, false); }),
         button(msg("Move discs"), selected_if(editor_.has_cursor()),
                [this] { editor_.show_cursor(true); }),
         button(msg("Ask the advisor"), [this] { start(false, true); }),
         button(msg("Play on against a bot"), [this] { start(true, false); }),
         button(msg("Board and player…"), go.to(board_and_hand_screen, std::ref(material_))),
         button(msg("Clear the board"), [this] { position_.discs.clear(); }),
         button(msg("Copy position"), [this] { go.run(copy_position, position_); }),
         button(msg("Paste position"), [this] { paste(); }),
         button(msg("Share…"), [this] { go.push(share_screen, *table_); })},
        across, 106);
  }

  Settings& settings_;
  PlayerRecords records_;
  std::shared_ptr<SharedTable> table_;
  Position& position_;
  PositionEditor editor_;
  Material material_;
  Side colour_ = 1;
  int& round_ = table_->round;
  Scores& score_ = table_->score;
};

}  // namespace

ScreenPtr free_table_screen(const Services& services, std::shared_ptr<SharedTable> table) {
  return std::make_unique<FreeTableScreen>(services, std::move(table));
}

}  // namespace crokinole
