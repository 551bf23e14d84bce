#include "src/online/room_client.hpp"

#include "src/platform/system.hpp"
#include "src/room/turns.hpp"
#include "text/text.hpp"

namespace crokinole {

class RoomClient::TableLink final : public RoomLink {
 public:
  explicit TableLink(RoomClient& client) : client_(client) {
    client.table_ = unread_;
    unread_->push_back({client.last_event_, client.welcome()});
  }

  void send(const RoomRequest& request) override {
    if (client_.table_.lock() == unread_) client_.ask(request);
  }
  std::optional<RoomEvent> receive() override {
    if (unread_->empty()) return std::nullopt;
    RoomEvent next = std::move(unread_->front());
    unread_->pop_front();
    return next;
  }

 private:
  RoomClient& client_;
  std::shared_ptr<std::deque<RoomEvent>> unread_ = std::make_shared<std::deque<RoomEvent>>();
};

RoomClient::RoomClient(Sockets& sockets, JoinOptions join_options, Listeners listeners)
    : line_(sockets), join_options_(std::move(join_options)), listeners_(std::move(listeners)) {}

std::unique_ptr<RoomLink> RoomClient::link() {
  return std::make_unique<TableLink>(*this);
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
    const request::Join join{watch ? Controller{} : join_options_.people[0], join_options_.token,
                             nonce_, watch, join_options_.create};
    line_.open(join_options_.room.socket(join.create.has_value()), write_request(join), now);
  }
  bool changed = false;
  for (int count = 0; count < kMostAtOnce; ++count) {
    const std::optional<std::string> text = line_.receive(now);
    if (!text) break;
    changed = changed || *text != kPong;
    hear(*text);
  }
  if (const std::optional<std::string> why = line_.check(now)) {
    lose({.message = printable(*why)}, false);
    return true;
  }
  if (unsent_aim_ && now - aim_sent_at_ >= kAimInterval) {
    send(request::Aim{*std::exchange(unsent_aim_, std::nullopt)});
    aim_sent_at_ = now;
  }
  return changed || clock_was != std::ceil(clock().value_or(0));
}

void RoomClient::send(const Request& request) {
  if (const auto* shot = std::get_if<request::Shoot>(&request)) unanswered_shot_ = *shot;
  if (const auto* wish = std::get_if<request::Rematch>(&request)) unanswered_rematch_ = *wish;
  if (status_ != Status::live) return;
  if (const auto* sit = std::get_if<request::Sit>(&request))
    join_options_.people.push_back(sit->who);
  line_.send(write_request(request));
}

void RoomClient::ask(const RoomRequest& request) {
  if (const auto* aim = std::get_if<ask::Aim>(&request)) unsent_aim_ = aim->shot;
  if (const auto* shoot = std::get_if<ask::Shoot>(&request)) {
    unsent_aim_.reset();
    send(
        request::Shoot{shoot->turn, shoot->intended, shoot->own, view_.game_number, game_->cursor});
  }
  if (const auto* go_to = std::get_if<command::GoTo>(&request))
    send(request::TakeBack{go_to->node});
  if (const auto* set = std::get_if<command::SetController>(&request))
    send(request::Adjust{set->player, set->controller});
  if (std::holds_alternative<command::MarkAssisted>(request) && !std::exchange(assist_sent_, true))
    send(request::Assist{});
}

void RoomClient::hear(const std::string& text) {
  try {
    const Reply reply = read_reply(text, status_ == Status::live ? game_ : std::nullopt);
    std::visit([this](const auto& each) { this->take(each); }, reply);
  } catch (const NewerVersionError&) {
    lose({"version", "the server is of a later version, so update the game"}, true);
  } catch (const InputError& error) {
    line_.drop(now_);
    lose({.message = "the server sent nonsense: " + printable(error.what())}, false);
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
  if (error.about == "shoot" && std::exchange(unanswered_shot_, std::nullopt))
    announce(news::Refused{error.message});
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

news::Welcome RoomClient::welcome() const {
  news::Welcome welcome{game_.value()};
  for (const Player player : view_.own) welcome.role.players.set(player);
  return welcome;
}

void RoomClient::take(const reply::Whole& whole) {
  if (whole.token) {
    join_options_.token = *whole.token;
    join_options_.create.reset();
    join_options_.people.resize(whole.view.own.size());
    status_ = Status::live;
    error_ = {};
    assist_sent_ = false;
  }
  Game theirs = whole.game;
  theirs.setup.players = players_in(whole.view);
  // To a watcher it is someone else's game.
  theirs.setup.terms =
      whole.view.own.empty() ? Terms{GameKind::practice} : whole.view.house.terms();
  const bool same_game = game_ && view_.game_number == whole.view.game_number &&
                         view_.stage != RoomStage::lobby && view_.own == whole.view.own &&
                         game_->setup.format == theirs.setup.format;
  if (!theirs.match().standing.over)
    theirs.setup.seed = same_game ? game_->setup.seed : fresh_seed();
  if (!same_game) {
    ++games_seen_;
    table_.reset();
    unanswered_shot_.reset();
    unanswered_rematch_.reset();
    assist_sent_ = false;
  }

  if (!same_game || !catch_up(theirs)) {
    unanswered_shot_.reset();
    game_ = std::move(theirs);
    view_ = whole.view;
    announce(welcome());
    if (const Standing& standing = game_->match().standing; standing.over)
      announce(event::GameEnded{standing.contenders});
  }
  take(whole.view);
  if (unanswered_shot_) line_.send(write_request(*unanswered_shot_));
  if (unanswered_rematch_) line_.send(write_request(*unanswered_rematch_));
}

bool RoomClient::catch_up(const Game& theirs) {
  constexpr std::size_t kMostShown = 4;
  const GameTree& ours = game_->tree;
  const GameTree& tree = theirs.tree;
  if (tree.size() < ours.size() || tree.size() > ours.size() + kMostShown ||
      tree.match(kRoot) != ours.match(kRoot))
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

  if (theirs.assisted && !std::exchange(game_->assisted, true)) announce(news::Assisted{});
  for (NodeId node = ours.size(); node < tree.size(); ++node)
    announce_turn(theirs, node, trace_of(tree.before(node).position, tree.turn(node)));
  return true;
}

void RoomClient::announce_turn(const Game& theirs, NodeId node, Trace trace) {
  unanswered_shot_.reset();
  unsent_aim_.reset();
  game_->cursor = game_->tree.add(game_->cursor, theirs.tree.turn(node));
  const bool over = game_->match().standing.over;
  if (over) game_->setup.seed = theirs.setup.seed;
  for (const News& what : news_of_turn(*game_, std::move(trace))) announce(what);
  if (over) announce(news::Revealed{theirs.setup.seed});
}

void RoomClient::take(const reply::Played& played) {
  const Player player = game_->match().position.player();
  announce_turn(played.game, played.game.cursor, played.trace);
  if (played.timed_out && listeners_.timed_out) listeners_.timed_out(player);
}

void RoomClient::take(const RoomView& view) {
  view_ = view;
  view_at_ = now_;
  if (unanswered_rematch_ && !view.own.empty() &&
      view.seats[view.own[0]].wants_rematch == unanswered_rematch_->wanted)
    unanswered_rematch_.reset();
  if (view.assisted && !std::exchange(game_->assisted, true)) announce(news::Assisted{});
  if (const PerPlayer<Controller> players = players_in(view);
      std::exchange(game_->setup.players, players) != players)
    announce(news::Tuned{players, game_->setup.material});
}

void RoomClient::take(const reply::Moved& moved) {
  unanswered_shot_.reset();
  game_->tree.prefer(game_->cursor = moved.cursor);
  announce(event::CursorMoved{moved.cursor});
}

void RoomClient::take(const reply::Aimed& aimed) {
  const auto unread = table_.lock();
  if (!unread) return;
  // A table under a menu reads nothing, and will want only the latest.
  if (!unread->empty() && unread->back().as<news::Aimed>() != nullptr) unread->pop_back();
  unread->push_back({last_event_, news::Aimed{aimed.shot}});
}

void RoomClient::take(const reply::Said& said) const {
  if (listeners_.said) listeners_.said(said);
}

void RoomClient::announce(const News& what) {
  if (view_.stage == RoomStage::lobby) return;
  const RoomEvent event{std::holds_alternative<news::Refused>(what) ? last_event_ : ++last_event_,
                        what};
  if (listeners_.event) listeners_.event(event, *game_);
  if (const auto unread = table_.lock()) unread->push_back(event);
}

}  // namespace crokinole
