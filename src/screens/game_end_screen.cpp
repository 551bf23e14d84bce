#include <fmt/format.h>

#include "src/career/rating.hpp"
#include "src/career/results.hpp"
#include "src/coach/highlights.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/terms_words.hpp"
#include "src/coach/words/win_words.hpp"
#include "src/play/phases/slow_motion.hpp"
#include "src/room/setups.hpp"
#include "src/scene/moment.hpp"
#include "src/screens/open_game.hpp"
#include "src/screens/visiting.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

constexpr Seconds kDeafTime = 0.7;
constexpr std::size_t kBestShots = 3;

/// The winner and how it was won, while the board shows the game's best shots.
class GameEndScreen final : public Screen {
 public:
  GameEndScreen(const Services& services, OpenGame& game)
      : Screen("game end", Kind::page),
        open_(game),
        setup_(game.game().setup),
        card_(score_card(game.game().tree, game.game().cursor)),
        best_(best_shots(game.game(), kBestShots)),
        last_board_(game.game().cursor == kRoot
                        ? DiscSprites()
                        : sprites_after(game.game().tree, game.game().cursor)),
        next_rung_(find_next_rung(services)),
        how_(how_it_was_won(setup_, card_) + rating_words(services)),
        touring_(!services.settings.reduced_motion) {}

  /// A key that was meant to skip the tally must not start a rematch.
  [[nodiscard]] bool wants_menu_keys() const override { return quiet_for_ > kDeafTime; }

  void set_covered(bool /*covered*/) override { quiet_for_ = 2 * kDeafTime; }

  [[nodiscard]] CameraWish camera_wish(const Context& context) const override {
    return {.seat = open_.presenter().seat_to_face(),
            .close = film_ && !context.settings.reduced_motion ? std::optional(film_->close_shot())
                                                               : std::nullopt};
  }

  bool update(Context& context) override {
    const bool still_tapping = !wants_menu_keys() && context.input.menu_key == MenuKey::accept;
    quiet_for_ = still_tapping ? 0 : quiet_for_ + context.elapsed;
    Sounds sounds;
    if (!std::exchange(sounded_, true))
      sounds.cues.push_back({cheers() ? Cue::win : Cue::game_over});
    time_ += context.elapsed;
    if (film_ && film_->advance(context.elapsed, sounds)) film_.reset();
    if (!film_ && touring_ && time_ > kCelebrationTime) {
      const std::size_t next = showing_ ? *showing_ + 1 : 0;
      touring_ = next < best_.size();
      if (touring_) show(next);
    }
    context.speaker.play(sounds, camera().value_or(Camera()));
    return !wants_menu_keys() || film_ || touring_;
  }

  void draw(Context& context) override {
    const BoardPage page(context, {.first = 400, .second = 0, .panel_share = 0.42});
    context.painter.set_paints(open_.paints(context.roster));
    draw_board(context, page);
    paint(context, scene(context.settings));
    page.heading(with_terms("Game over", open_.game()), format_summary(setup_.format));
    page.panels(
        {},
        [&](Flow& flow) {
          draw_winner(context, flow, page.wide());
          draw_best_shots(context, flow);
          flow.skip(kGap);
          draw_buttons(
              context.widgets, flow,
              {{"Review the game",
                [&] {
                  context.push(review_screen(context, open_.game(), open_.presenter().viewer()));
                }},
               open_.visit() != nullptr
                   ? Button{"Room", [&] { context.push(room_screen(open_)); }}
                   : Button{"New game",
                            [&] { context.push(new_game_screen(context, rematch(context))); }},
               context.back("See the board"),
               {"Save as…", [&] { context.push(save_screen(open_.game())); }}},
              2);
        },
        {play_on(context),
         {"Figures", [&] { context.push(figures_screen(open_.game())); }},
         {open_.try_out() ? "End this try" : "Title screen", [&] { open_.leave(context); }}});
  }

 private:
  [[nodiscard]] std::optional<Side> winner() const { return sole_winner(card_.standing); }

  /// Only if someone who plays here has won.
  [[nodiscard]] bool cheers() const {
    const Lineup& lineup = lineup_of(setup_.format.mode);
    for (Player player = 0; player < lineup.players; ++player) {
      if (lineup.side[player] == winner() && open_.presenter().aims_here(player)) return true;
    }
    return false;
  }

  void show(std::size_t shot) {
    const GameTree& tree = open_.game().tree;
    const NodeId turn = best_[shot].turn;
    showing_ = shot;
    film_.emplace(tree, turn, trace_of(tree.before(turn).position, tree.turn(turn)));
  }

  [[nodiscard]] BoardScene scene(const Settings& settings) const {
    BoardScene scene{.discs = last_board_};
    if (film_) {
      film_->describe(settings.reduced_motion, scene);
    } else if (cheers() && !settings.reduced_motion) {
      mark_celebration(scene, winner().value_or(0), time_);
    }
    return scene;
  }

  void draw_winner(Context& context, Flow& flow, bool roomy) const {
    const Canvas& canvas = context.canvas;

    const Vec2 padding = roomy ? Vec2(20, 18) : Vec2(12, 8);
    const Type type = roomy ? Type::body : Type::small;
    const Units head = roomy ? 64 : 30;
    const Rect card = flow.next(
        head + canvas.paragraph_height(flow.width() - 2 * padding.x, how_, type) + 2 * padding.y);
    draw_card(canvas, card, true);
    Rect inside = card.inset(padding.x, padding.y);
    Rect top = inside.cut_top(head).inset(0, 1).cut_top(0.84 * head);
    if (winner()) context.painter.disc_icon(top.cut_left(top.h, 12).centre(), top.h / 2, *winner());
    const std::string result = result_words(setup_, card_.standing);
    // The largest type has only plain letters.
    const bool plain =
        std::ranges::all_of(result, [](char letter) { return (letter & 0x80) == 0; });
    canvas.name(top, result,
                roomy && plain && canvas.text_width(result, Type::score) < top.w ? Type::score
                                                                                 : Type::heading,
                kAccent);
    canvas.paragraph(inside, how_, type);
  }

  void draw_best_shots(Context& context, Flow& flow) {
    if (!best_.empty()) flow.caption("The best shots");
    for (std::size_t shot = 0; shot < best_.size(); ++shot) {
      const auto& [standing, position] = open_.game().tree.before(best_[shot].turn);
      const Rect row = flow.next(kRowHeight + 4, 4);
      if (context.widgets.tile(row, fmt::format("Best shot {}", shot + 1),
                               selected_if(film_ && showing_ == shot))) {
        touring_ = false;
        show(shot);
      }
      Rect inside = row.inset(12, 4);
      context.painter.disc_icon(inside.cut_left(22, 10).centre(), 11, position.side());
      context.canvas.text(inside.cut_top(21), best_[shot].name, Type::body);
      context.canvas.name(
          inside,
          fmt::format("{} · {}", printable(setup_.players[position.player()].name, 20),
                      round_name(standing.round, standing.stage)),
          Type::small, kQuiet);
    }
  }

  [[nodiscard]] GameSetup rematch(const Services& services) const {
    return rematch_of(seated_afresh(setup_, services.roster, services.settings));
  }

  Button play_on(Context& context) const {
    if (open_.visit() != nullptr) return rematch_button(*open_.visit());
    if (setup_.terms.kind == GameKind::tournament)
      return {"Tournament", [&] { context.push(tournament_screen(context)); }, Look::primary};
    return {next_rung_ ? "Next: " + capitalised(levels()[*next_rung_].name) : "Rematch",
            [&] { play_again(context); }, Look::primary};
  }

  /// Each person's rating, if this was the last game to change it.
  [[nodiscard]] std::string rating_words(const Services& services) const {
    std::string words;
    for (Player player = 0; player < 2 && setup_.terms.strict(); ++player) {
      if (setup_.players[player].profile == kGuest) continue;
      const Statistics statistics =
          load_statistics(services.storage, services.notices, setup_.players[player].profile);
      const auto entry =
          std::ranges::find(statistics.games, identity_of(open_.game()), &GameEntry::game);
      if (entry == statistics.games.end() || !entry->rated || entry->footing != Footing::skill ||
          std::next(entry) != statistics.games.end())
        continue;
      const std::vector<Rating> history = rating_history(statistics);
      words += fmt::format(
          " {}: {:.0f} ({:+.0f}).",
          only_person(setup_) ? "Your rating" : printable(setup_.players[player].name, 16),
          history.back().rating, history.back().rating - history[history.size() - 2].rating);
    }
    return words;
  }

  void play_again(Context& context) const {
    const GameSetup again = rematch(context);
    if (open_.try_out()) {
      context.pop(2);
      return context.push(game_screen(context, Game(again), {.practice = true}));
    }
    const Controller& person = again.players[only_person(again).value_or(0)];
    context.open(
        game_screen(context, Game(next_rung_ ? ladder_setup(*next_rung_, person) : again)));
  }

  /// The ladder's next bot, after a win over the one below it.
  [[nodiscard]] std::optional<std::size_t> find_next_rung(const Services& services) const {
    const std::optional<Player> person = only_person(setup_);
    if (setup_.terms.kind != GameKind::rated || !person || winner() != *person) return std::nullopt;
    const std::size_t rung =
        load_statistics(services.storage, services.notices, setup_.players[*person].profile)
            .ladder.highest();
    return rung > 0 && rung < kLevels && setup_.players[1 - *person].bot == levels()[rung - 1].name
               ? std::optional(rung)
               : std::nullopt;
  }

  OpenGame& open_;
  GameSetup setup_;
  ScoreCard card_;
  std::vector<Highlight> best_;
  DiscSprites last_board_;
  std::optional<std::size_t> next_rung_;
  std::string how_;
  /// The best shots play once in turn, unless the player picks one.
  bool touring_;
  std::optional<std::size_t> showing_;
  std::optional<SlowMotion> film_;
  bool sounded_ = false;
  Seconds time_ = 0;
  Seconds quiet_for_ = 0;
};

}  // namespace

ScreenPtr game_end_screen(const Services& services, OpenGame& game) {
  return std::make_unique<GameEndScreen>(services, game);
}

}  // namespace crokinole
