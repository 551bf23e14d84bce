#include "ai/sampler.hpp"
#include "src/room/local_game.hpp"
#include "src/room/setups.hpp"
#include "src/screens/game/game_view.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

constexpr std::size_t kTrials = 5;

Game flicking_game(const Services& services, ProfileId id) {
  Controller who = controller_of(services.roster.profile_or_guest(id), services.settings);
  who.technique.release = Release::flick;
  return Game(usual_setup(Mode::singles, who));
}

/// Finds the strength at which a player's easy flick is an open 20.
class TrialFlicksScreen final : public Screen {
 public:
  TrialFlicksScreen(const Services& services, ProfileId id, Callback untried)
      : Screen(services, "trial-flicks", Kind::table),
        roster_(services.roster),
        id_(id),
        untried_(std::move(untried)),
        view_(local_game(flicking_game(services, id), services.jobs), {.single_shot = true},
              services.jobs, services.settings, services.speaker) {}

  [[nodiscard]] const GamePresenter* presenter() const override { return &presenter_; }

  bool update(const Input& input, Seconds elapsed) override {
    if (input.pressed(Action::cancel) || input.pressed(Action::menu)) leave();
    const bool moving = view_.update(input, elapsed, camera());
    if (presenter_.phase() == Phase::Kind::resting) count();
    return moving;
  }

  Page page(const Viewport& viewport) override {
    BoardPage page = view_.page({viewport, {}}, viewport.device);
    page.title = tr("Find my strength");
    page.subtitle = tr("Flick {place} of {all}", std::min(strokes_.size() + 1, kTrials), kTrials);
    page.footnote.clear();
    page.first.text(tr("Press behind the disc and flick through it, as gently as feels right for "
                       "the hole. Where it goes does not matter."),
                    page.layout.wide() ? Type::body : Type::small);
    page.buttons = {button(msg("Leave"), [this] { leave(); }).as_back()};
    return page;
  }

 private:
  void leave() {
    if (strokes_.empty() && untried_) untried_();
    go.pop();
  }

  void count() {
    const Turn& turn = presenter_.game().tree.turn(presenter_.game().cursor);
    if (turn.technique.traits().stroked)
      strokes_.push_back(turn.executed.speed() / turn.technique.flick.strength);
    presenter_.go_to(kRoot);
    if (strokes_.empty()) return;
    std::ranges::sort(strokes_);
    Controller who = presenter_.game().setup.players[0];
    const double strength = who.technique.flick.strength = std::clamp(
        twenty_weight(kOuterLine, presenter_.game().setup.material) / strokes_[strokes_.size() / 2],
        kStrengthRange.low, kStrengthRange.high);
    presenter_.request(command::SetController{0, who});
    if (strokes_.size() < kTrials) return;
    roster_.change(id_, [strength](Profile& profile) {
      profile.flick_strength = strength;
      profile.recent.flick_misses.clear();
    });
    go.tell(tr("Your flick's strength is now {strength:.2f}×.", strength));
    go.pop();
  }

  Roster& roster_;
  ProfileId id_;
  Callback untried_;
  GameView view_;
  GamePresenter& presenter_ = view_.presenter();
  /// The speeds of the strokes themselves.
  std::vector<MmPerSecond> strokes_;
};

}  // namespace

ScreenPtr trial_flicks_screen(const Services& services, ProfileId id, const Callback& untried) {
  return std::make_unique<TrialFlicksScreen>(services, id, untried);
}

}  // namespace crokinole
