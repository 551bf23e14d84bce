#include "src/screens/game/aiming_steps.hpp"

#include <utility>

#include "src/coach/words/board_words.hpp"
#include "src/ui/widgets.hpp"

namespace crokinole {

namespace {

using AimPart = StepAim::Part;

std::string whole_aim_words(const StepAim& aim) {
  return aim.words(AimPart::target) + ". " + aim.words(AimPart::cut) + ". " +
         aim.words(AimPart::weight) + ".";
}

}  // namespace

void AimingSteps::update() {
  const Game& game = presenter_.game();
  if (presenter_.aiming() == nullptr) return aim_.reset();
  if (aim_ && node_ == game.cursor) return;
  node_ = game.cursor;
  const Position& position = presenter_.shown().position;
  presenter_.controls().line_up(aim_.emplace(position, game.setup.material).shot());
  const Controller& who = game.setup.players[position.player()];
  said_ = (who.name.is_you() ? tr("{sentence}.", msg("Your shot"))
                             : tr("{name} to shoot.", name_of(who, 30))) +
          " " +
          (presenter_.single_shot() ? "" : count_words(game.setup, position, viewer()) + " ") +
          whole_aim_words(*aim_);
}

Player AimingSteps::viewer() const {
  return aim_ ? presenter_.shown().position.player() : presenter_.link().viewer();
}

Control AimingSteps::step_button(const Message& label, AimPart part) {
  const bool free = aim_ && presenter_.aiming() != nullptr && !presenter_.holding();
  return button(label, enabled_if(free),
                [this, part] {
                  aim_.value().step(part);
                  presenter_.controls().line_up(aim_->shot());
                  said_ = aim_->words(part);
                })
      .with_value(aim_ ? aim_->words(part) : "");
}

Control AimingSteps::shoot_button(const std::optional<Shot>& shot) {
  const Aiming* aiming = presenter_.aiming();
  const bool holding = presenter_.holding();
  const auto press = [this, holding, shot] {
    const Aiming::Holder holder{Aiming::Holder::Kind::button};
    // Nothing is said over the ticks.
    said_.clear();
    if (holding) return presenter_.controls().let_go(holder);
    presenter_.controls().play(shot.value(), holder);
  };
  return button(holding ? msg("Let go") : msg("Shoot"),
                enabled_if(aiming != nullptr && shot, Look::primary), press)
      .known_as(in_english(msg("Shoot")));
}

void AimingSteps::add_to(BoardPage& page, bool described) {
  const GameSetup& setup = presenter_.game().setup;
  Controls buttons{step_button(msg("Target"), AimPart::target),
                   step_button(msg("Lane"), AimPart::lane), step_button(msg("Cut"), AimPart::cut),
                   step_button(msg("Weight"), AimPart::weight),
                   shoot_button(aim_ ? std::optional(aim_->shot()) : std::nullopt)};
  if (described)
    buttons.push_back(button(msg("Describe"), [this] {
      said_ = board_words(presenter_.game().setup, presenter_.shown().position, viewer());
    }));
  // Their values are long, and the line below has them.
  page.second.buttons(std::move(buttons), 3, kLeastTarget);
  if (aim_) page.second.aside(whole_aim_words(*aim_));
  const Aiming* aiming = presenter_.aiming();
  const bool first_shot = !presenter_.last_shot(viewer());
  if (aiming != nullptr && first_shot && setup.players[viewer()].technique.traits().own_error)
    page.second.aside(tr("Press Shoot, and press again on the beat, after its ticks."));

  page.description = board_words(setup, presenter_.shown().position, viewer());
  for (const Announcement& ruling : presenter_.announcements())
    page.news.push_back(ruling.player ? tr("{subject}: {cause}",
                                           name_of(setup.players[*ruling.player], 30), ruling.words)
                                      : ruling.title + " " + ruling.words);
  if (const std::optional<LastShotCall>& call = presenter_.playback().call())
    page.news.push_back(call->stakes + ". " + call->need);
  if (const Hints& hints = presenter_.controls().hints(); hints.shot())
    page.news.push_back(hints.shown().title() + ". " + hints.shown().words());
  page.answer = said_;
}

}  // namespace crokinole
