#include "game/score_card.hpp"
#include "src/career/rating.hpp"
#include "src/career/results.hpp"
#include "src/coach/highlights.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/win_words.hpp"
#include "src/play/phases/slow_motion.hpp"
#include "src/play/presentation.hpp"
#include "src/room/setups.hpp"
#include "src/scene/ditch.hpp"
#include "src/scene/moment.hpp"
#include "src/screens/game/open_game.hpp"
#include "src/screens/game/starting.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/star_list.hpp"
#include "src/ui/cards/trophies.hpp"

namespace crokinole {

namespace {

constexpr Seconds kDeafTime = 0.7;
constexpr std::size_t kBestShots = 3;

/// Each person's rating, if this was the last game to change it.
std::string rating_words(const PlayerRecords& records, const Game& game) {
  const GameSetup& setup = game.setup;
  std::string words;
  for (Player player = 0; player < 2 && setup.terms.strict(); ++player) {
    if (setup.players[player].profile == kGuest) continue;
    const Statistics statistics = records.statistics(setup.players[player].profile);
    const auto entry = std::ranges::find(statistics.games, identity_of(game), &GameEntry::game);
    if (entry == statistics.games.end() || !entry->rated || entry->footing != Footing::skill ||
        std::next(entry) != statistics.games.end())
      continue;
    const std::vector<Rating> history = rating_history(statistics);
    const Message whose =
        only_person(setup) ? msg("Your rating") : name_of(setup.players[player], 16);
    const double rating = history.back().rating;
    // A first result can move it by hundreds, which is the guess being corrected.
    words += " " + (history.back().provisional()
                        ? tr("{whose}: {rating:.0f} (provisional).", whose, rating)
                        : tr("{whose}: {rating:.0f} ({change:+.0f}).", whose, rating,
                             rating - history[history.size() - 2].rating));
  }
  return words;
}

/// What the winner has won, if this game was the final of the last tournament.
std::optional<Message> title_won(const PlayerRecords& records, const GameSetup& setup) {
  const std::optional<Tournament> last =
      setup.terms.kind == GameKind::tournament ? records.tournament() : std::nullopt;
  if (!last || !last->due().empty() || last->seed_of(last->fixtures().size() - 1) != setup.seed)
    return std::nullopt;
  return last->cup ? Message(facts_of(*last->cup).cup) : msg("Tournament");
}

GameSetup rematch_here(const Services& services, const GameSetup& setup) {
  return rematch_of(seated_afresh(setup, services.roster, services.settings));
}

/// The winner and how it was won, while the board shows the game's best shots.
class GameEndScreen final : public Screen {
 public:
  GameEndScreen(const Services& services, OpenGame& game)
      : Screen(services, "game-end", Kind::page),
        settings_(services.settings),
        roster_(services.roster),
        speaker_(services.speaker),
        open_(game),
        setup_(game.game().setup),
        card_(score_card(game.game().tree, game.game().cursor)),
        best_(best_shots(game.game(), kBestShots)),
        last_board_(game.game().cursor == kRoot
                        ? DiscSprites()
                        : sprites_after(game.game().tree, game.game().cursor)),
        tour_(tour_game(game.game())),
        stars_(tour_ ? services.records.statistics(setup_.players[tour_->person].profile).tour
                     : TourRecord{}),
        title_(title_won(services.records, setup_)),
        how_((title_ && cheers() ? tr("Champion!") + " " : "") + how_it_was_won(setup_, card_) +
             rating_words(services.records, game.game())),
        playing_all_(!settings_.reduced_motion) {}

  /// A key that was meant to skip the tally must not start a rematch.
  [[nodiscard]] bool wants_menu_keys() const override { return !deaf(); }
  [[nodiscard]] bool deaf() const override { return quiet_for_ <= kDeafTime; }

  void set_covered(bool /*covered*/) override { quiet_for_ = 2 * kDeafTime; }

  [[nodiscard]] CameraWish camera_wish(View /*view*/) const override {
    return {.seat = seat_to_face(open_.presenter()),
            .close = film_ && !settings_.reduced_motion ? std::optional(film_->close_shot())
                                                        : std::nullopt};
  }

  bool update(const Input& input, Seconds elapsed) override {
    const bool still_tapping =
        deaf() && (input.menu_key == MenuKey::accept || input.has(PointerEvent::Kind::press));
    quiet_for_ = still_tapping ? 0 : quiet_for_ + elapsed;
    Sounds sounds;
    if (!std::exchange(sounded_, true))
      sounds.cues.push_back({cheers() ? Cue::win : Cue::game_over});
    time_ += elapsed;
    if (film_ && film_->advance(elapsed, sounds)) film_.reset();
    if (!film_ && playing_all_ && time_ > kCelebrationTime) {
      const std::size_t next = showing_ ? *showing_ + 1 : 0;
      playing_all_ = next < best_.size();
      if (playing_all_) show(next);
    }
    speaker_.play(sounds, camera().value_or(Camera()));
    return deaf() || film_ || playing_all_;
  }

  Page page(const Viewport& viewport) override {
    const GameStatus status = open_.status();
    BoardPage page{
        {viewport, {.first = 400, .second = 0, .panel_share = 0.42, .notices_low = true}},
        [this](const PerSide<Vec2>& /*homes*/) { return scene(); },
        with_terms(tr("Game over"), open_.game()),
        title_ ? tr(*title_) + " · " + tr("Final") : format_summary(setup_.format)};
    page.news = {result_words(setup_, card_.standing) + ". " + how_};
    page.second.picture([this, roomy = page.layout.wide()](const Ui& ui, Flow& flow) {
      draw_winner(ui, flow, roomy);
    });
    if (tour_) add_stars(page.second, *tour_->rival, stars_.stars[tour_->rival->place()], tour_);
    add_best_shots(page.second);
    page.second.skip(kGap);
    page.second.buttons({open_.review_button(), other_game_button(status),
                         go.back(msg("See the board")), open_.tools_button()},
                        2);
    page.buttons = {play_on(status),
                    button(msg("Figures"), go.to(figures_screen, std::cref(open_.game()))),
                    button(status.saved ? msg("Title screen") : msg("End this try"),
                           [this] { open_.leave(); })};
    return {std::move(page), open_.paints()};
  }

 private:
  [[nodiscard]] std::optional<Side> winner() const { return sole_winner(card_.standing); }

  /// Only if someone who plays here has won.
  [[nodiscard]] bool cheers() const {
    const Lineup& lineup = lineup_of(setup_.format.mode);
    for (Player player = 0; player < lineup.players; ++player) {
      if (lineup.side[player] == winner() && open_.presenter().link().aims_here(player))
        return true;
    }
    return false;
  }

  void show(std::size_t shot) {
    const GameTree& tree = open_.game().tree;
    const NodeId turn = best_[shot].turn;
    showing_ = shot;
    film_.emplace(tree, turn, trace_of(tree.before(turn).position, tree.turn(turn)));
  }

  [[nodiscard]] BoardScene scene() const {
    BoardScene scene{.discs = last_board_};
    if (film_) {
      film_->describe(settings_.reduced_motion, scene);
    } else if (cheers() && !settings_.reduced_motion) {
      mark_celebration(scene, winner().value_or(0), time_);
    }
    return scene;
  }

  void draw_winner(const Ui& ui, Flow& flow, bool roomy) const {
    const Canvas& canvas = ui.canvas;

    const Vec2 padding = roomy ? Vec2(20, 18) : Vec2(12, 8);
    const Type type = roomy ? Type::body : Type::small;
    const Units head = roomy ? 64 : 30;
    const Rect card = flow.next(
        head + canvas.paragraph_height(flow.width() - 2 * padding.x, how_, type) + 2 * padding.y);
    draw_card(canvas, card, true);
    Rect inside = card.inset(padding.x, padding.y);
    Rect top = inside.cut_top(head).inset(0, 1).cut_top(0.84 * head);
    if (title_) draw_cup(canvas, top.cut_right(top.h, kGap).centre(), top.h / 2, true);
    if (winner()) ui.painter.disc_icon(top.cut_left(top.h, 12).centre(), top.h / 2, *winner());
    const std::string result = result_words(setup_, card_.standing);
    canvas.name(
        top, result,
        roomy && canvas.text_width(result, Type::score) < top.w ? Type::score : Type::heading,
        kAccent);
    canvas.paragraph(inside, how_, type);
  }

  void add_best_shots(Form& form) {
    if (!best_.empty()) form.caption(tr("The best shots"));
    for (std::size_t shot = 0; shot < best_.size(); ++shot) {
      const Match& before = open_.game().tree.before(best_[shot].turn);
      const std::string whose = tr(name_of(setup_.players[before.position.player()], 20)) + " · " +
                                round_name(before.standing.round, before.standing.stage);
      const auto face = [name = best_[shot].name, whose, side = before.position.side()](
                            const Ui& ui, Rect row) {
        Rect inside = row.inset(12, 4);
        ui.painter.disc_icon(inside.cut_left(22, 10).centre(), 11, side);
        ui.canvas.text(inside.cut_top(21), name, Type::body);
        ui.canvas.name(inside, whose, Type::small, kQuiet);
      };
      const auto pick = [this, shot] {
        playing_all_ = false;
        show(shot);
      };
      form.add(
          button(msg("Best shot {number}", shot + 1), selected_if(film_ && showing_ == shot), pick)
              .with_value(best_[shot].name + " · " + whose)
              .with_face(face),
          kRowHeight + 4, 4);
    }
  }

  /// The tour's pages are the current player's, who may have changed since this game began.
  Callback as_its_person(Callback action) {
    return [this, action = std::move(action)] {
      hand_over_to_its_person(setup_, roster_);
      action();
    };
  }

  Control other_game_button(const GameStatus& status) {
    if (status.has_room) return button(msg("Room"), go.to(room_screen, std::ref(open_)));
    if (opens_more()) return button(msg("Rematch"), [this] { play_again(); });
    if (setup_.terms.venue)
      return button(msg("The tour"), as_its_person([this] { go.open(tour_screen); }));
    return button(msg("New game"),
                  [this] { go.push(new_game_screen, go.run(rematch_here, setup_)); });
  }

  /// Whether this win is the furthest that its person has come on the tour.
  [[nodiscard]] bool opens_more() const {
    return tour_ && setup_.terms.kind == GameKind::rated && tour_->stars[kWinStar].met() &&
           stars_.next_rival() == tour_->rival->place() + 1;
  }

  Control play_on(const GameStatus& status) {
    if (status.rematch.stage != RematchStatus::Stage::start_here) return open_.rematch_button();
    if (setup_.terms.kind == GameKind::tournament)
      return button(msg("Tournament"), Look::primary, go.to(tournament_screen));
    if (setup_.terms.kind == GameKind::online)
      return button(msg("Rematch"), Look::primary, [this] {
        go.ask({tr("A rematch on this device?"),
                tr("That game was played online. For another like it, invite your friends under "
                   "Online."),
                msg("Play here"), [this] { play_again(); }});
      });
    if (!opens_more()) return button(msg("Rematch"), Look::primary, [this] { play_again(); });
    const std::size_t next = stars_.next_rival();
    if (next % kRivalsAtAVenue == 0)
      return button(msg("To the cup"), Look::primary,
                    as_its_person([this] { go.open(tour_screen); }));
    return button(msg("Next: {name}", bot_title(rivals()[next].name)), Look::primary,
                  as_its_person(go.to(rival_screen, next)));
  }

  void play_again() {
    const GameSetup again = go.run(rematch_here, setup_);
    if (!open_.status().saved) {
      go.pop(2);
      return go.push(game_screen, Game(again), GameOptions{.practice = true});
    }
    go.run(start_game, again);
  }

  const Settings& settings_;
  Roster& roster_;
  SoundOutput& speaker_;
  OpenGame& open_;
  GameSetup setup_;
  ScoreCard card_;
  std::vector<Highlight> best_;
  DiscSprites last_board_;
  std::optional<TourGame> tour_;
  /// Of its person.
  TourRecord stars_;
  std::optional<Message> title_;
  std::string how_;
  /// The best shots play once in turn, unless the player picks one.
  bool playing_all_;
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
