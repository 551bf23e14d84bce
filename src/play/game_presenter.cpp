#include "src/play/game_presenter.hpp"

#include "src/scene/shot_marks.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

using Kind = Phase::Kind;

bool asks_to_skip(const Input& input) {
  const bool clicked =
      input.has(PointerEvent::Kind::press) && !input.pointer_events.back().on_control;
  return clicked || input.pressed(Action::skip) ||
         (input.pressed(Action::cancel) && input.device == Device::gamepad);
}

}  // namespace

GamePresenter::GamePresenter(std::unique_ptr<RoomLink> link, Jobs& jobs,
                             const PresenterOptions& options, Listener listener)
    : feed_(std::move(link)),
      single_shot_(options.single_shot),
      instant_replays_(options.instant_replays),
      remote_(options.remote),
      measure_(options.measure),
      listener_(std::move(listener)),
      hints_(jobs) {
  last_shots_[game().match().position.player()] = options.like;
  // A game that was saved while looking back through it opens as it was left.
  settle(game().tree.next(game().cursor) ? Then::pause : Then::play_on);
}

bool GamePresenter::finished() const {
  return game().match().standing.over || game().given_up ||
         (single_shot_ && game().cursor != kRoot);
}

bool GamePresenter::aims_here(Player player) const {
  return feed_.role().players[player] && game().setup.players[player].is_person();
}

std::optional<Player> GamePresenter::only_player_here() const {
  std::optional<Player> found;
  for (Player player = 0; player < lineup_of(game().setup.format.mode).players; ++player) {
    if (aims_here(player) && std::exchange(found, player)) return std::nullopt;
  }
  return found;
}

std::optional<Player> GamePresenter::shooter() const {
  if (shown().position.round_over() || (single_shot_ && phase() == Kind::resting))
    return std::nullopt;
  return shown().position.player();
}

void GamePresenter::enter(PhasePtr phase) {
  phase_ = std::move(phase);
  hints_.reset();
  skips_placing_ = following_ = false;
  shared_aim_.reset();
  if (phase_->kind() == Kind::watching) announcement_.reset();
  const bool before_shot = phase_->kind() <= Kind::placing && !single_shot_;
  call_ = before_shot ? call_for(game().setup.format, shown()) : std::nullopt;
  call_sounded_ = call_sounded_ && call_;
}

void GamePresenter::enter_next() {
  if (queue_.empty()) return settle(Then::play_on);
  enter(std::move(queue_.front()));
  queue_.pop_front();
}

void GamePresenter::settle(Then then) {
  if (predicted_) return enter(unanswered_phase(predicted_->game));
  if (finished()) hints_.dismiss();
  if (finished()) return enter(still_phase(Kind::resting, game()));
  const Position& position = game().match().position;
  const FreeArc arc(position);
  if (aims_here(position.player()) && !arc.full())
    return enter(std::make_unique<Aiming>(game(), last_shots_[position.player()]));
  if (then == Then::pause && !remote_) return enter(still_phase(Kind::resting, game()));
  enter(still_phase(Kind::waiting, game(),
                    arc.blocked() ? std::nullopt : std::optional(arc.nearest_start(0))));
  if (their_aim_) follow_aim(*their_aim_);
  if (feed_.role().host || feed_.role().players.any()) feed_.send(ask::Proceed{game().cursor});
}

void GamePresenter::follow_room() {
  while (const std::optional<RoomEvent> event = feed_.next()) {
    if (listener_) listener_(*event, game());
    follow(*event);
  }
  const bool goes_on = std::exchange(shot_was_seen_, false) || !queue_.empty();
  if (goes_on && !phase_->is_playback()) enter_next();
}

void GamePresenter::follow(const RoomEvent& event) {
  if (const auto* played = event.as<news::TurnPlayed>()) queue_turn(*played);
  if (const auto* round = event.as<news::RoundEnded>())
    queue_.push_back(tallying_phase(game(), *round));
  if (const auto* aimed = event.as<news::Aimed>()) follow_aim(aimed->shot);
  if (event.as<news::Refused>() != nullptr &&
      (std::exchange(predicted_, std::nullopt) ||
       (phase() == Kind::waiting && queue_.empty() && aims_here(shown().position.player()))))
    settle(Then::pause);
  if (event.as<event::CursorMoved>() == nullptr && event.as<news::Welcome>() == nullptr) return;

  queue_.clear();
  predicted_.reset();
  their_aim_.reset();
  announcement_.reset();
  const auto [then, aim] = std::exchange(arrival_, {});
  if (aim) last_shots_[game().match().position.player()] = aim;
  settle(event.as<news::Welcome>() != nullptr ? Then::play_on : then);
  if (aim) line_up(*aim);
}

void GamePresenter::follow_aim(const Shot& aim) {
  their_aim_ = aim;
  if (phase() != Kind::waiting || !queue_.empty() || predicted_ || following_) return;
  enter(following_phase(game(), their_aim_));
  skips_placing_ = following_ = true;
}

void GamePresenter::share_aim() {
  if (remote_ && aiming() != nullptr &&
      std::exchange(shared_aim_, aiming()->shot()) != aiming()->shot())
    feed_.send(ask::Aim{aiming()->shot()});
}

void GamePresenter::queue_turn(const news::TurnPlayed& played) {
  const NodeId node = game().cursor;
  const Player player = game().tree.before(node).position.player();
  if (played.thought) last_thought_ = {*played.thought, node};
  if (!played.turn.forfeited()) {
    last_shots_[player] = played.turn.intended;
    if (!aims_here(player) && !(skips_placing_ && queue_.empty()))
      queue_.push_back(placing_phase(game()));
  }
  their_aim_.reset();
  if (const std::optional<PredictedTurn> predicted = std::exchange(predicted_, std::nullopt);
      !predicted) {
    queue_.push_back(watching_phase(game(), played.trace));
  } else if (!predicted->matches(played.turn)) {
    enter(watching_phase(game(), played.trace));
  } else {
    shot_was_seen_ = phase() == Kind::waiting;
  }
  if (PhasePtr again = instant_replays_ ? reliving_phase(game(), played.trace) : nullptr)
    queue_.push_back(std::move(again));
  if (measure_ && aims_here(player) && !played.turn.by_bot &&
      played.turn.technique.release != Release::dice) {
    Controller who = game().setup.players[player];
    who.hand = measure_(game());
    feed_.send(command::SetController{player, who});
  }
}

void GamePresenter::shoot(const command::Shoot& shot) {
  feed_.send(ask::Shoot{game().tree.size(), shot.intended, shot.own});
  if (remote_) predicted_ = predict_turn(game(), shot);
  enter(predicted_ ? watching_phase(predicted_->game, predicted_->trace)
                   : still_phase(Kind::waiting, game(), shot.intended.start));
  follow_room();
}

Sounds GamePresenter::update(const Tick& tick) {
  Sounds sounds;
  const PhaseTick phase_tick{tick, clock_.advance(tick.elapsed), clock_.speed(),
                             asks_to_skip(tick.input), sounds};
  skips_placing_ = skips_placing_ || (phase() == Kind::waiting && phase_tick.skip);
  if (aiming() != nullptr && !single_shot_ && coaching()) {
    if (const std::optional<Shot> hint =
            hints_.update(game(), tick.elapsed, advice_delay(tick.settings)))
      line_up(*hint);
    if (hints_.shot() && !game().assisted) feed_.send(command::MarkAssisted{});
  }
  const bool done = phase_->update(phase_tick);
  if (std::optional<Announcement> said = phase_->announcement()) announcement_ = std::move(said);
  if (done && aiming() != nullptr) {
    shoot(command::Shoot(aiming()->made().value()));
  } else if (done) {
    // Whoever skips a shot has no wish to see it twice.
    const bool replays =
        tick.settings.instant_replays && !tick.settings.reduced_motion && !phase_tick.skip;
    if (!replays && !queue_.empty() && queue_.front()->kind() == Kind::reliving) queue_.pop_front();
    enter_next();
  }
  share_aim();
  if (call_ && !std::exchange(call_sounded_, true)) sounds.cues.push_back({Cue::last_shot});
  follow_room();
  return sounds;
}

BoardScene GamePresenter::scene(const Settings& settings, const PerSide<Vec2>& homes) const {
  BoardScene scene;
  const GameSetup& setup = game().setup;
  if (hints_.shot())
    mark_result(scene.under_discs, shown().position,
                hints_.advice()[hints_.chosen()].likely.typical, setup.material);
  std::optional<Settings> uncoached;
  if (!coaching() && settings.aim_help == AimHelp::whole_result)
    uncoached.emplace(settings).aim_help = AimHelp::first_contact;
  phase_->describe({setup, uncoached ? *uncoached : settings, homes}, scene);
  if (call_)
    scene.labels.push_back({.text = call_->stakes, .colour = kAccent, .aside = call_->need});
  const Lineup& lineup = shown().position.lineup();
  const bool named = lineup.players > 2 && !phase_->close_shot();
  for (Player player = 0; player < lineup.players && named; ++player) {
    scene.labels.push_back({BoardLabel::Place::rail, seat_direction(lineup.seat[player]),
                            printable(setup.players[player].name, 18),
                            player == shooter() ? kAccent : kQuiet});
  }
  return scene;
}

ShootingMethod GamePresenter::method(Device device, const Settings& settings) const {
  // An exercise is one player's, also once its shot has passed the turn on.
  const Position& position = (single_shot_ ? game().tree.match(kRoot) : shown()).position;
  const Controller& who = game().setup.players[position.player()];
  return {device, strokes(who, settings), who.technique.release != Release::dice};
}

std::string GamePresenter::prompt(Device device, const Settings& settings) const {
  if (hints_.looking()) return "Looking for the best shot…";
  if (hints_.wanted()) return "Your hint will come with your turn";
  if (const bool pointing = device == Device::mouse || device == Device::touch;
      pointing && hints_.shot() && aiming() != nullptr && !aiming()->under_way() &&
      method(device, settings).timed)
    return "For this shot, hold its button, and let go in the green";
  if (aiming() != nullptr)
    return aiming_hints(method(device, settings), settings, aiming()->pointer(),
                        aiming()->holding());
  if (remote_ && phase() == Kind::waiting)
    return predicted_ || aims_here(shown().position.player())
               ? "Waiting for the server…"
               : "Waiting for " +
                     printable(game().setup.players[shown().position.player()].name, 30);
  if (phase() == Kind::reliving) return replay_hint(device);
  if (phase() != Kind::resting) return skipping_hint(device, settings);
  return paused() && !single_shot_ ? paused_hint(device, settings) : "";
}

CameraWish GamePresenter::camera_wish(View view, const Settings& settings) const {
  CameraWish wanted{.close = phase_->close_shot(),
                    .still = aiming() != nullptr && aiming()->under_way()};
  if (only_player_here()) {
    wanted.seat = seat_to_face();
  } else if (view == View::top && !settings.turn_board) {
    wanted.seat = Seat::south;
  } else if (aiming() != nullptr) {
    wanted.seat = shown().position.seat();
  }
  return wanted;
}

bool GamePresenter::moving(const Settings& settings) const {
  if (aiming() != nullptr)
    return aiming()->busy() || (!single_shot_ && hints_.expected(advice_delay(settings)));
  if (phase() == Kind::waiting) return !remote_ || phase_->gliding();
  return phase_->is_playback() && clock_.speed() > 0;
}

void GamePresenter::line_up(const Shot& shot) {
  if (aiming() != nullptr) own_aiming()->line_up(shot);
}

void GamePresenter::ask_hint() {
  bool anyone = false;
  for (Player player = 0; player < shown().position.lineup().players; ++player)
    anyone = anyone || aims_here(player);
  if (anyone && coaching() && !single_shot_ && !finished()) hints_.ask();
}

void GamePresenter::play(const Shot& shot, const Aiming::Holder& holder) {
  if (aiming() == nullptr) return;
  line_up(shot);
  own_aiming()->hold(holder);
}

bool GamePresenter::play_hint(const Aiming::Holder& holder) {
  const std::optional<Shot> hint = hints_.shot();
  if (!hint || aiming() == nullptr) return false;
  play(*hint, holder);
  return true;
}

void GamePresenter::release(const Aiming::Holder& holder) {
  if (aiming() != nullptr) own_aiming()->let_go(holder);
}

bool GamePresenter::cancel(Device device) {
  if (aiming() == nullptr) return false;
  if (aiming()->holding()) return own_aiming()->cancel();
  const bool held = own_aiming()->cancel();
  if (device == Device::gamepad) own_aiming()->start_again();
  return hints_.dismiss() || held;
}

void GamePresenter::let_go() {
  if (aiming() != nullptr) own_aiming()->cancel();
}

void GamePresenter::rest() {
  if (aiming() != nullptr) enter(still_phase(Kind::resting, game(), aiming()->shot().start));
}

void GamePresenter::request(const RoomRequest& request) {
  feed_.send(request);
  follow_room();
}

void GamePresenter::go_to(NodeId node, Then then) {
  if (remote_ && node == game().cursor) return;
  arrival_ = {then};
  request(command::GoTo{node});
}

void GamePresenter::retry(NodeId turn, Then then) {
  const Turn& played = game().tree.turn(turn);
  arrival_ = {then, played.forfeited() ? std::nullopt : std::optional(played.intended)};
  request(command::GoTo{game().tree.parent(turn)});
}

void GamePresenter::play_on() {
  if (paused()) settle(Then::play_on);
}

}  // namespace crokinole
