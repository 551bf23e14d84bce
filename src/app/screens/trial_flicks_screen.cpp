#include <fmt/format.h>

#include "ai/sampler.hpp"
#include "src/app/screens.hpp"
#include "src/app/table_view.hpp"
#include "src/room/local_link.hpp"
#include "src/room/setups.hpp"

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
    table_ =
        std::make_unique<Table>(local_game(Game(usual_setup(Mode::singles, who)), services.jobs),
                                services.jobs, TableOptions{.single_shot = true});
  }

  [[nodiscard]] const Table* table() const override { return table_.get(); }

  bool update(Context& context) override {
    if (context.input.pressed(Action::cancel) || context.input.pressed(Action::menu)) context.pop();
    const bool moving = view_.update(context, *table_, camera());
    if (table_->phase() == Phase::Kind::resting) count(context);
    return moving;
  }

  void draw(Context& context) override {
    const BoardPage page(context, {});
    const Camera& camera = draw_board(context, page);
    page.heading("Find my strength",
                 fmt::format("Flick {} of {}", std::min(strokes_.size() + 1, kTrials), kTrials));
    paint(context, view_.scene(context, *table_, camera));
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
    const Turn& turn = table_->game().tree.turn(table_->game().cursor);
    if (turn.technique.release == Release::flick)
      strokes_.push_back(turn.executed.speed() / turn.technique.flick.strength);
    table_->go_to(kRoot);
    if (strokes_.empty()) return;
    std::ranges::sort(strokes_);
    Controller who = table_->game().setup.players[0];
    const double strength = who.technique.flick.strength =
        std::clamp(twenty_weight(kOuterLine, {}) / strokes_[strokes_.size() / 2],
                   kStrengthRange.low, kStrengthRange.high);
    table_->request(command::SetController{0, who});
    if (strokes_.size() < kTrials) return;
    context.roster.change(id_, [strength](Profile& profile) {
      profile.flick_strength = strength;
      profile.flick_misses.clear();
    });
    context.notices.push_back(fmt::format("Your flick's strength is now {:.2f}×.", strength));
    context.pop();
  }

  ProfileId id_;
  std::unique_ptr<Table> table_;
  TableView view_;
  /// The speeds of the strokes themselves.
  std::vector<MmPerSecond> strokes_;
};

}  // namespace

ScreenPtr trial_flicks_screen(const Services& services, ProfileId id) {
  return std::make_unique<TrialFlicksScreen>(services, id);
}

}  // namespace crokinole
