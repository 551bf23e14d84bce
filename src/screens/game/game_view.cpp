#include "src/screens/game/game_view.hpp"

#include "ai/sampler.hpp"
#include "src/play/presentation.hpp"
#include "src/room/situations.hpp"

namespace crokinole {

namespace {

/// A side is pleased by its own fine shot or another's foul, and put out by the reverse.
PerSide<Mood> moods_at(const GamePresenter& presenter) {
  const auto& [standing, position] = presenter.shown();
  const Lineup& lineup = position.lineup();
  const std::optional<Announcement>& said = presenter.playback().announcement();
  const bool choosing =
      presenter.phase() == Phase::Kind::waiting || presenter.phase() == Phase::Kind::placing;
  PerSide<Mood> moods{};
  for (Side side = 0; side < lineup.sides; ++side) {
    if (standing.over) {
      moods[side] = standing.contenders[side] ? Mood::pleased : Mood::put_out;
    } else if (choosing && side == position.side()) {
      moods[side] = Mood::thinking;
    } else if (said && said->player && !said->title.empty()) {
      moods[side] =
          (lineup.side[*said->player] == side) != said->foul ? Mood::pleased : Mood::put_out;
    }
  }
  return moods;
}

/// Where a finger began its pull, which is where it cancels.
void draw_finger(const Ui& ui, const GamePresenter& presenter) {
  // Wider than a fingertip.
  constexpr Units kRing = 26;
  const Pull* pull =
      presenter.aiming() != nullptr ? presenter.aiming()->pointer().finger() : nullptr;
  if (pull == nullptr) return;
  const Vec2 anchor = pull->anchor();
  const Colour colour = presenter.aiming()->powered() ? (pull->fine() ? kGood : kAccent) : kText;
  ui.canvas.ring(anchor, kRing, colour.faded(0.6), 2);
  if (glm::length(pull->back()) > kRing)
    ui.canvas.dashes(anchor - kRing * glm::normalize(pull->back()), anchor - pull->back(),
                     colour.faded(0.6), 2);
}

}  // namespace

PowerReading GameView::power() const {
  const Material& material = presenter_.game().setup.material;
  PowerReading reading{.open_twenty = twenty_weight(kOuterLine, material),
                       .in_figures = wants_figures()};
  if (const Aiming* aiming = presenter_.aiming()) {
    reading.open_twenty = twenty_weight(glm::length(aiming->shot().start), material);
    reading.speed = aiming->powered() ? aiming->shot().speed() : 0;
    if (const std::optional<Shot>& last =
            presenter_.last_shot(presenter_.shown().position.player()))
      reading.last = last->speed();
  }
  return reading;
}

bool GameView::wants_figures() const {
  return tuning_ || settings_.live_odds || presenter_.controls().hints().shot();
}

bool GameView::update(const Input& input, Seconds elapsed, const std::optional<Camera>& camera,
                      bool with_odds) {
  if (camera) speaker_.play(presenter_.update({input, *camera, settings_, elapsed}), *camera);
  if (settings_.aims_by_steps()) steps_.update();
  const Aiming* aiming = presenter_.aiming();
  const Game& game = presenter_.game();
  const bool wanted = aiming != nullptr && with_odds && wants_figures();
  if (!wanted) odds_.clear();
  const bool working = wanted && odds_.update(situation_at(game, game.cursor), aiming->shot());
  return working || is_moving(presenter_, settings_) || !camera;
}

std::string GameView::prompt(Device device) const {
  const bool by_steps = settings_.aims_by_steps() && presenter_.phase() != Phase::Kind::waiting;
  return by_steps ? "" : prompt_of(presenter_, device, settings_);
}

BoardPage GameView::page(const BoardLayout& layout, Device device) {
  BoardPage page{layout};
  if (settings_.aims_by_steps()) steps_.add_to(page, settings_.screen_reader);
  page.scene = [this, roomy = layout.wide() || layout.filled()](const PerSide<Vec2>& homes) {
    BoardScene scene = scene_of(presenter_, settings_, homes);
    // On a small board it would cover the far discs, so the panel has it. A cheer goes first.
    if (const std::optional<LastShotCall>& call = presenter_.playback().call();
        call && roomy && !scene.has_banner())
      scene.labels.push_back({.text = call->stakes, .colour = kAccent, .aside = call->need});
    return scene;
  };
  page.footnote = prompt(device);
  page.overlay = [this](const Ui& ui) { draw_finger(ui, presenter_); };
  if (layout.wanted.cards == 0) return page;
  const GameSetup& setup = presenter_.game().setup;
  const GameStatus status = presenter_.link().status();
  page.cards.emplace(CardsReading{setup, presenter_.shown(),
                                  lineup_of(setup.format.mode).side[presenter_.link().viewer()],
                                  presenter_.shooter(), presenter_.phase() == Phase::Kind::watching,
                                  status.elsewhere, status.absent, moods_at(presenter_)});
  return page;
}

Control GameView::shot_button(const Shot& shot, Device device) {
  using Step = role::HoldButton::Step;
  if (settings_.aims_by_steps()) return steps_.shoot_button(shot);
  const bool timed = method_of(presenter_, device).timed;
  const auto follow = [this, shot, timed](Step step) {
    const Aiming::Holder holder{Aiming::Holder::Kind::button};
    ShotControls& controls = presenter_.controls();
    if (step == (timed ? Step::held : Step::let_go)) controls.play(shot, holder);
    if (step == Step::let_go) controls.let_go(holder);
    if (step == Step::given_up && presenter_.aiming() != nullptr &&
        presenter_.aiming()->held_by(holder.kind))
      controls.abandon();
  };
  Control control =
      make_control(timed ? msg("Hold to shoot") : msg("Shoot"), role::HoldButton{follow});
  control.look = Look::primary;
  return control;
}

void GameView::add_hint(Form& form, Detail detail, Device device) {
  const Hints& hints = presenter_.controls().hints();
  if (const std::optional<Shot> hint = hints.shot())
    add_advice(form, hints.advice(), hints.chosen(), shot_button(*hint, device),
               detail != Detail::full, detail != Detail::figures);
}

void GameView::draw_live_odds(const Canvas& canvas, Flow& flow, Detail detail) const {
  const Hints& hints = presenter_.controls().hints();
  if (const auto& odds = odds_.shown(); odds && presenter_.aiming() != nullptr)
    draw_odds(canvas, flow, *odds,
              hints.shot() ? std::optional(hints.advice().front().appraisal) : std::nullopt,
              detail != Detail::full, !presenter_.single_shot());
}

void GameView::draw_bare_power(const Canvas& canvas, Flow& flow) const {
  draw_power_row(canvas, flow.next(24, 0), power());
}

void GameView::draw_power(const Canvas& canvas, Flow& flow, bool brief, Device device) const {
  if (!brief) return canvas.silently([&] { draw_power_card(canvas, flow, power()); });
  draw_pull_pad(canvas, flow, power(), prompt(device));
}

}  // namespace crokinole
