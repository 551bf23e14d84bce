#include <fmt/format.h>

#include "ai/sampler.hpp"
#include "src/room/local_link.hpp"
#include "src/room/setups.hpp"
#include "src/screens/game_view.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

constexpr std::size_t kTrials = 5;

/// Finds the strength at which a player's easy flick is an open 20.
class TrialFlicksScreen final : public Screen {
 public:
  TrialFlicksScreen(const Services& services, ProfileId id)
      : Screen("trial flicks", Kind::table), id_(id) {
    const Profile* profile = services.roster.find(id);
    Controller who = controller_of(profile != nullptr ? *profile : Profile{}, services.settings);
    who.technique.release = Release::flick;
    presenter_ = std::make_unique<GamePresenter>(
        local_game(Game(usual_setup(Mode::singles, who)), services.jobs), services.jobs,
        PresenterOptions{.single_shot = true});
  }

  [[nodiscard]] const GamePresenter* presenter() const override { return presenter_.get(); }

  bool update(Context& context) override {
    if (context.input.pressed(Action::cancel) || context.input.pressed(Action::menu)) context.pop();
    const bool moving = view_.update(context, *presenter_, camera());
    if (presenter_->phase() == Phase::Kind::resting) count(context);
    return moving;
  }

  void draw(Context& context) override {
    const BoardPage page(context, {});
    const Camera& camera = draw_board(context, page);
    page.heading("Find my strength",
                 fmt::format("Flick {} of {}", std::min(strokes_.size() + 1, kTrials), kTrials));
    paint(context, view_.scene(context, *presenter_, camera));
    const auto task = [&](Flow& flow) {
      flow.text(
          "Press behind the disc and flick through it, as gently as feels right for the hole. "
          "Where it goes does not matter.",
          page.wide() ? Type::body : Type::small);
    };
    page.panels(task, {}, {context.back("Leave")});
  }

 private:
  void count(Context& context) {
    const Turn& turn = presenter_->game().tree.turn(presenter_->game().cursor);
    if (turn.technique.release == Release::flick)
      strokes_.push_back(turn.executed.speed() / turn.technique.flick.strength);
    presenter_->go_to(kRoot);
    if (strokes_.empty()) return;
    std::ranges::sort(strokes_);
    Controller who = presenter_->game().setup.players[0];
    const double strength = who.technique.flick.strength =
        std::clamp(twenty_weight(kOuterLine, {}) / strokes_[strokes_.size() / 2],
                   kStrengthRange.low, kStrengthRange.high);
    presenter_->request(command::SetController{0, who});
    if (strokes_.size() < kTrials) return;
    context.roster.change(id_, [strength](Profile& profile) {
      profile.flick_strength = strength;
      profile.flick_misses.clear();
    });
    context.notices.push_back(fmt::format("Your flick's strength is now {:.2f}×.", strength));
    context.pop();
  }

  ProfileId id_;
  std::unique_ptr<GamePresenter> presenter_;
  GameView view_;
  /// The speeds of the strokes themselves.
  std::vector<MmPerSecond> strokes_;
};

}  // namespace

ScreenPtr trial_flicks_screen(const Services& services, ProfileId id) {
  return std::make_unique<TrialFlicksScreen>(services, id);
}

}  // namespace crokinole
