#include "src/online/room_client.hpp"

#include "src/platform/language.hpp"
#include "src/platform/system.hpp"
#include "text/text.hpp"

namespace crokinole {

RoomClient::RoomClient(Sockets& sockets, JoinOptions join_options, Listeners listeners)
    : line_(sockets), join_options_(std::move(join_options)), listeners_(std::move(listeners)) {}

std::shared_ptr<std::deque<Event>> RoomClient::open_inbox() {
  auto inbox = std::make_shared<std::deque<Event>>();
  inbox_ = inbox;
  return inbox;
}

std::optional<Seconds> RoomClient::clock() const {
  if (!view_.clock || status_ != Status::live) return std::nullopt;
  return std::clamp<Seconds>(*view_.clock - (now_ - view_at_), 0, view_.house.shot_clock);
}

bool RoomClient::update(Seconds now) {
  constexpr int kMostAtOnce = 100;
  constexpr Seconds kAimInterval = 0.1;
  const Seconds clock_was = std::ceil(clock().value_or(0));
  now_ = now;
  if (status_ == Status::stopped) return false;

  if (line_.due(now)) {
    const bool watch = join_options_.people.empty();
    const request::Join join{watch ? Controller{} : join_options_.people[0],
                             join_options_.token,
                             join_options_.nonce,
                             watch,
                             join_options_.create,
                             join_options_.unfinished};
    line_.open(join_options_.room.socket(join.create.has_value()), write_request(join), now);
  }
  bool changed = false;
  for (int count = 0; count < kMostAtOnce; ++count) {
    const std::optional<std::string> text = line_.receive(now);
    if (!text) break;
    changed = changed || *text != kPong;
    hear(*text);
  }
  if (const std::optional<std::string> why = line_.check(now, view_.house.shot_clock > 0 ? 1 : 2)) {
    lose({.message = printable(*why)}, false);
    return true;
  }
  if (unsent_aim_ && now - aim_sent_at_ >= kAimInterval) {
    send(request::Play{command::Aim{*std::exchange(unsent_aim_, std::nullopt)}});
    aim_sent_at_ = now;
  }
  return changed || clock_was != std::ceil(clock().value_or(0));
}

void RoomClient::send(const Request& request) {
  if (const auto* play = std::get_if<request::Play>(&request);
      play != nullptr && std::holds_alternative<command::Shoot>(play->command)) {
    std::optional<request::Play>& unanswered = join_options_.unanswered_shot;
    // A shot that has been taken cannot be taken again.
    if (unanswered && unanswered->id == play->id) return;
    unanswered = *play;
    if (listeners_.shooting) listeners_.shooting();
  }
  if (const auto* wish = std::get_if<request::Rematch>(&request)) unanswered_rematch_ = *wish;
  if (status_ != Status::live) return;
  if (const auto* sit = std::get_if<request::Sit>(&request))
    join_options_.people.push_back(sit->who);
  transmit(request);
}

void RoomClient::play(const Command& command) {
  if (const auto* aim = std::get_if<command::Aim>(&command)) {
    unsent_aim_ = aim->shot;
    return;
  }
  if (std::holds_alternative<command::Shoot>(command)) unsent_aim_.reset();
  if (std::holds_alternative<command::MarkAssisted>(command) && std::exchange(assist_sent_, true))
    return;
  const Request request =
      request::Play{command, game_.value().tree.size(), view_.game_number, game_->cursor};
  if (!type_of(request).empty()) send(request);
}

void RoomClient::transmit(const Request& request) {
  line_.send(write_request(request));
  // On the wire, the hand that a shot measures is a message of its own.
  const auto* play = std::get_if<request::Play>(&request);
  const auto* shoot = play != nullptr ? std::get_if<command::Shoot>(&play->command) : nullptr;
  if (shoot == nullptr || !shoot->own || !shoot->own->measured) return;
  const Player player = game_.value().match().position.player();
  Controller who = game_->setup.players[player];
  who.hand = *shoot->own->measured;
  line_.send(write_request(request::Play{command::SetController{player, who}}));
}

void RoomClient::hear(const std::string& text) {
  try {
    const Reply reply = read_reply(text, status_ == Status::live ? game_ : std::nullopt);
    std::visit([this](const auto& each) { this->take(each); }, reply);
  } catch (const NewerVersionError& error) {
    lose({"version", tr(error.message())}, true);
  } catch (const InputError& error) {
    line_.drop(now_);
    lose({.message = tr("the server sent nonsense: {cause}", printable(tr(error.message())))},
         false);
  }
}

void RoomClient::lose(const reply::Error& why, bool for_good) {
  error_ = why;
  if (for_good) line_.drop(now_);
  status_ = for_good ? Status::stopped : (game_ ? Status::reconnecting : Status::connecting);
}

void RoomClient::take(const reply::Error& error) {
  if (error.code == "replaced") return lose(error, true);
  if (status_ != Status::live) {
    const bool passing = error.code == "throttled" || error.code == "too_fast" ||
                         error.code == "busy" || error.code == "storage";
    if (passing && game_) line_.drop(now_);
    return lose(error, !passing || !game_);
  }
  if (error.about == "sit" && join_options_.people.size() > view_.own.size())
    join_options_.people.pop_back();
  if (error.about == "rematch") unanswered_rematch_.reset();
  if (error.about == "shoot" && std::exchange(join_options_.unanswered_shot, std::nullopt))
    announce(event::Refused{verbatim(error.message)});
  if (listeners_.refused) listeners_.refused(error);
}

PerPlayer<Controller> RoomClient::players_in(const RoomView& view) const {
  PerPlayer<Controller> players;
  for (Player player = 0; player < view.seats.size(); ++player) {
    players[player] = view.seats[player].who;
    players[player].profile = kGuest;
  }
  for (std::size_t nth = 0; nth < std::min(view.own.size(), join_options_.people.size()); ++nth)
    players[view.own[nth]].profile = join_options_.people[nth].profile;
  return players;
}

void RoomClient::follow_seats(const RoomView& view) {
  std::vector<Controller>& people = join_options_.people;
  // The host has freed one of them.
  if (view.own.size() < view_.own.size() && people.size() == view_.own.size()) {
    for (std::size_t nth = people.size(); nth-- > 0;) {
      if (!view.owns(view_.own[nth]))
        people.erase(people.begin() + static_cast<std::ptrdiff_t>(nth));
    }
  }
}

void RoomClient::take(const reply::Whole& whole) {
  const RoomView& view = whole.view;
  follow_seats(view);
  if (whole.token) {
    join_options_.token = *whole.token;
    join_options_.create.reset();
    join_options_.people.resize(view.own.size());
    status_ = Status::live;
    error_ = {};
    assist_sent_ = false;
  }
  Game theirs = whole.game;
  theirs.setup.players = players_in(view);
  theirs.claimed = view.claimed;
  // To a watcher it is someone else's game.
  theirs.setup.terms = view.own.empty() ? Terms{GameKind::practice} : view.house.terms();
  const bool same_game = game_ && view_.game_number == view.game_number &&
                         view_.stage != RoomStage::lobby && view.stage != RoomStage::lobby &&
                         view_.own == view.own && game_->setup.format == theirs.setup.format;
  if (view.stage != RoomStage::over)
    theirs.setup.seed = same_game ? game_->setup.seed : fresh_seed();
  if (!same_game) {
    ++games_seen_;
    inbox_.reset();
    unanswered_rematch_.reset();
    assist_sent_ = false;
  }

  if (!same_game || !catch_up(theirs)) {
    if (!game_) game_.emplace(theirs.setup);
    view_ = view;
    announce(event::Replaced{std::move(theirs)});
    if (const Standing standing = game_->standing(); standing.over)
      announce(event::GameEnded{standing.contenders});
  }
  take(view);
  std::optional<request::Play>& shot = join_options_.unanswered_shot;
  if (shot &&
      (view.stage != RoomStage::playing ||
       shot->game.value_or(view.game_number) != view.game_number ||
       shot->id != game_->tree.size() || shot->after.value_or(game_->cursor) != game_->cursor))
    shot.reset();
  if (shot) transmit(*shot);
  if (unanswered_rematch_) transmit(*unanswered_rematch_);
}

bool RoomClient::catch_up(const Game& theirs) {
  constexpr std::size_t kMostShown = 4;
  const GameTree& ours = game_->tree;
  const GameTree& tree = theirs.tree;
  if (tree.size() < ours.size() || tree.size() > ours.size() + kMostShown ||
      tree.match(kRoot) != ours.match(kRoot) || theirs.setup.material != game_->setup.material ||
      theirs.setup.terms != game_->setup.terms)
    return false;
  for (const Player player : view_.own) {
    if (game_->setup.players[player].bot != theirs.setup.players[player].bot) return false;
  }
  NodeId cursor = game_->cursor;
  for (NodeId node = 1; node < tree.size(); ++node) {
    const bool follows = node < ours.size() ? tree.parent(node) == ours.parent(node) &&
                                                  tree.turn(node) == ours.turn(node)
                                            : tree.parent(node) == std::exchange(cursor, node);
    if (!follows) return false;
  }
  if (cursor != theirs.cursor) return false;

  if (theirs.assisted && !game_->assisted) announce(event::Assisted{});
  GameSetup setup = game_->setup;
  setup.seed = theirs.setup.seed;
  if (setup != game_->setup) announce(event::SetupChanged{setup});
  for (NodeId node = ours.size(); node < tree.size(); ++node)
    take(events_of_turn(*game_,
                        {tree.turn(node), trace_of(tree.before(node).position, tree.turn(node))}));
  return true;
}

void RoomClient::take(const Events& events) {
  for (const Event& event : events) {
    const bool played = std::holds_alternative<event::TurnPlayed>(event);
    if (played || std::holds_alternative<event::CursorMoved>(event))
      join_options_.unanswered_shot.reset();
    if (played) unsent_aim_.reset();
    announce(event);
  }
}

void RoomClient::take(const RoomView& view) {
  view_ = view;
  view_at_ = now_;
  join_options_.unfinished =
      view.stage == RoomStage::playing ? std::optional(view.game_number) : std::nullopt;
  if (unanswered_rematch_ && !view.own.empty() &&
      view.seats[view.own[0]].wants_rematch == unanswered_rematch_->wanted)
    unanswered_rematch_.reset();
  if (view.assisted && !game_->assisted) announce(event::Assisted{});
  GameSetup setup = game_->setup;
  setup.players = players_in(view);
  setup.seed = view.seed.value_or(setup.seed);
  if (setup != game_->setup) announce(event::SetupChanged{setup});
  if (view.claimed && !game_->claimed) announce(event::Claimed{*view.claimed});
  if (view.resigned && !game_->resigned) announce(event::Resigned{*view.resigned});
}

void RoomClient::take(const reply::Past& past) const {
  if (listeners_.past) listeners_.past(past);
}

void RoomClient::take(const reply::Said& said) const {
  if (listeners_.said) listeners_.said(said);
}

void RoomClient::announce(const Event& event) {
  apply_event(game_.value(), event);
  if (view_.stage == RoomStage::lobby) return;
  if (listeners_.event) listeners_.event(event, *game_);
  const auto inbox = inbox_.lock();
  if (!inbox) return;
  // A game under a menu reads nothing, and will want only the latest aim.
  if (std::holds_alternative<event::Aimed>(event) && !inbox->empty() &&
      std::holds_alternative<event::Aimed>(inbox->back()))
    inbox->pop_back();
  inbox->push_back(event);
}

}  // namespace crokinole
