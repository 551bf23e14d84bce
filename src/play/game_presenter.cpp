#include "src/play/game_presenter.hpp"

#include <utility>

#include "rules/placement.hpp"

namespace crokinole {

GamePresenter::GamePresenter(std::unique_ptr<GameLink> link, Jobs& jobs,
                             const PresenterOptions& options)
    : link_(std::move(link)),
      options_(options),
      pauses_(link_->status().pauses),
      controls_(*link_, playback_, jobs, !options.single_shot) {
  last_shots_[game().match().position.player()] = options.like;
  // A game that was saved while looking back through it opens as it was left.
  settle(game().tree.next(game().cursor) ? Then::pause : Then::play_on);
}

bool GamePresenter::finished() const {
  return game().match().standing.over || game().cut_short() ||
         (single_shot() && game().cursor != kRoot);
}

std::optional<Player> GamePresenter::shooter() const {
  if (shown().position.round_over() || (single_shot() && phase() == Phase::Kind::resting))
    return std::nullopt;
  return shown().position.player();
}

std::vector<Announcement> GamePresenter::announcements() const {
  const std::optional<Announcement>& latest = playback_.announcement();
  std::vector<Announcement> all;
  if (said_of_own_shot_ && said_of_own_shot_ != latest) all.push_back(*said_of_own_shot_);
  if (latest) all.push_back(*latest);
  return all;
}

void GamePresenter::enter(PhasePtr phase) {
  const bool before_shot = phase->kind() <= Phase::Kind::placing && !single_shot();
  auto call = before_shot ? call_for(game().setup.format, phase->shown()) : std::nullopt;
  playback_.enter(std::move(phase), std::move(call));
  controls_.hints().reset();
  skips_placing_ = following_ = false;
  shared_aim_.reset();
  if (playback_.phase().kind() == Phase::Kind::watching && !finished()) link_->think_ahead();
}

void GamePresenter::enter_next() {
  if (PhasePtr next = playback_.take_next()) return enter(std::move(next));
  settle(Then::play_on);
}

void GamePresenter::settle(Then then) {
  if (predicted_) return enter(unanswered_phase(predicted_->game));
  if (finished()) {
    controls_.hints().dismiss();
    return enter(still_phase(Phase::Kind::resting, game()));
  }
  const Position& position = game().match().position;
  const FreeArc arc(position);
  if (link_->aims_here(position.player()) && !arc.full())
    return enter(std::make_unique<Aiming>(game(), last_shots_[position.player()]));
  if (then == Then::pause && pauses_) return enter(still_phase(Phase::Kind::resting, game()));
  enter(still_phase(Phase::Kind::waiting, game(),
                    arc.blocked() ? std::nullopt : std::optional(arc.nearest_start(0))));
  if (their_aim_) follow_aim(*their_aim_);
  link_->proceed();
}

void GamePresenter::follow_link() {
  while (const std::optional<Event> event = link_->next()) follow(*event);
  const bool goes_on = std::exchange(shot_was_seen_, false) || playback_.has_more();
  if (goes_on && !playback_.phase().is_playback()) enter_next();
}

void GamePresenter::follow(const Event& event) {
  if (const auto* played = std::get_if<event::TurnPlayed>(&event)) queue_turn(*played);
  if (const auto* round = std::get_if<event::RoundEnded>(&event))
    playback_.enqueue(tallying_phase(game(), *round));
  if (const auto* aimed = std::get_if<event::Aimed>(&event)) follow_aim(aimed->shot);
  if (std::holds_alternative<event::CursorMoved>(event)) start_afresh(false);
  if (std::holds_alternative<event::Replaced>(event)) start_afresh(true);
  if (std::holds_alternative<event::Claimed>(event) ||
      std::holds_alternative<event::Resigned>(event)) {
    predicted_.reset();
    if (!playback_.phase().is_playback() && !playback_.has_more()) settle(Then::pause);
  }
  if (std::holds_alternative<event::Refused>(event) &&
      (std::exchange(predicted_, std::nullopt) ||
       (phase() == Phase::Kind::waiting && !playback_.has_more() &&
        link_->aims_here(shown().position.player()))))
    settle(Then::pause);
}

void GamePresenter::start_afresh(bool replaced) {
  playback_.clear();
  said_of_own_shot_.reset();
  predicted_.reset();
  their_aim_.reset();
  const auto [then, aim] = std::exchange(arrival_, {});
  if (aim) last_shots_[game().match().position.player()] = aim;
  settle(replaced ? Then::play_on : then);
  if (aim) controls_.line_up(*aim);
}

void GamePresenter::follow_aim(const Shot& aim) {
  their_aim_ = aim;
  if (phase() != Phase::Kind::waiting || playback_.has_more() || predicted_ || following_) return;
  enter(following_phase(game(), their_aim_));
  skips_placing_ = following_ = true;
}

void GamePresenter::share_aim() {
  if (aiming() != nullptr && std::exchange(shared_aim_, aiming()->shot()) != aiming()->shot())
    link_->send(command::Aim{aiming()->shot()});
}

void GamePresenter::queue_turn(const event::TurnPlayed& played) {
  const Player player = game().tree.before(game().cursor).position.player();
  if (!played.turn.forfeited()) {
    last_shots_[player] = played.turn.intended;
    if (!link_->aims_here(player) && (!skips_placing_ || playback_.has_more()))
      playback_.enqueue(placing_phase(game()));
  }
  their_aim_.reset();
  if (const std::optional<PredictedTurn> predicted = std::exchange(predicted_, std::nullopt);
      !predicted) {
    playback_.enqueue(watching_phase(game(), played.trace));
  } else if (!predicted->matches(played.turn)) {
    enter(watching_phase(game(), played.trace));
  } else {
    shot_was_seen_ = phase() == Phase::Kind::waiting;
  }
  if (PhasePtr again = options_.instant_replays ? reliving_phase(game(), played.trace) : nullptr)
    playback_.enqueue(std::move(again));
}

void GamePresenter::shoot(const command::Shoot& shot) {
  said_of_own_shot_.reset();
  link_->send(shot);
  // A server's answer takes time.
  if (!pauses_) predicted_ = predict_turn(game(), shot);
  enter(predicted_ ? watching_phase(predicted_->game, predicted_->trace)
                   : still_phase(Phase::Kind::waiting, game(), shot.intended.start));
  follow_link();
}

Sounds GamePresenter::update(const Tick& tick) {
  Sounds sounds;
  if (phase() == Phase::Kind::waiting && asks_to_skip(tick.input)) skips_placing_ = true;
  controls_.update(tick);
  const bool done = playback_.update(tick, sounds);
  if (const std::optional<Announcement>& said = playback_.announcement();
      said && (!said->player || link_->aims_here(*said->player)))
    said_of_own_shot_ = said->player ? said : std::nullopt;
  if (done && places_only()) {
    settle(Then::pause);
  } else if (done && aiming() != nullptr) {
    shoot(command::Shoot(aiming()->made().value()));
  } else if (done) {
    enter_next();
  }
  share_aim();
  playback_.sound_call(sounds);
  follow_link();
  return sounds;
}

void GamePresenter::request(const Command& command) {
  link_->send(command);
  follow_link();
}

void GamePresenter::go_to(NodeId node, Then then) {
  if (!pauses_ && node == game().cursor) return;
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

void GamePresenter::rest() {
  if (aiming() != nullptr) enter(still_phase(Phase::Kind::resting, game(), aiming()->shot().start));
}

}  // namespace crokinole
