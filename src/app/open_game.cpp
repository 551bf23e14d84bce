#include "src/app/open_game.hpp"

#include <fmt/format.h>

#include "src/coach/measured_hand.hpp"
#include "src/room/local_link.hpp"
#include "src/room/setups.hpp"
#include "src/table/table_paints.hpp"

namespace crokinole {

namespace {

TableOptions options_for(const Visit& visit, Roster& roster) {
  TableOptions options = measuring(roster, true);
  options.remote = true;
  options.coaching = visit.view().house.coaching;
  return options;
}

}  // namespace

OpenGame::OpenGame(const Services& services, std::shared_ptr<Visit> visit)
    : visit_(std::move(visit)),
      table_(visit_->client().link(), services.jobs, options_for(*visit_, services.roster)) {
  follow_choices(services);
}

OpenGame::OpenGame(const Services& services, Game game, const GameOptions& options)
    : keeper_(options.practice ? nullptr
                               : std::make_unique<GameKeeper>(services.storage, services.notices,
                                                              options.opened_from)),
      table_(local_game(std::move(game), services.jobs), services.jobs,
             measuring(services.roster, true), [this](const RoomEvent& event, const Game& now) {
               if (keeper_) keeper_->follow(event, now);
             }) {
  // A remembered person may have chosen otherwise since the game was saved.
  for (Player player = 0; player < kMaxPlayers && options.opened_from && !table_.over(); ++player) {
    const Controller& who = table_.game().setup.players[player];
    if (who.profile != kGuest) chosen_[player] = who;
  }
  follow_choices(services);
  if (keeper_) counting_ = keeper_->counting(table_.game());
  if (options.start_with_hint) table_.ask_hint();
}

void OpenGame::follow_choices(const Services& services) {
  for (Player player = 0; player < game().match().position.lineup().players; ++player) {
    Controller who = game().setup.players[player];
    const Profile* profile = services.roster.find(who.profile);
    const Controller wanted =
        controller_of(profile != nullptr ? *profile : Profile{}, services.settings);
    const std::optional<Controller> earlier = std::exchange(chosen_[player], wanted);
    if (!table_.aims_here(player) || !earlier) continue;
    if (earlier->technique != wanted.technique) {
      who.technique = wanted.technique;
      who.hand = wanted.hand;
    }
    if (earlier->name != wanted.name && !has_given_name(wanted, player)) who.name = wanted.name;
    if (who != game().setup.players[player]) table_.request(command::SetController{player, who});
  }
}

std::optional<Player> OpenGame::struggling(const Roster& roster) const {
  for (Player player = 0; player < game().match().position.lineup().players; ++player) {
    const Controller& who = game().setup.players[player];
    const Profile* profile = roster.find(who.profile);
    if (profile != nullptr && profile->steadiness >= Steadiness::usual &&
        who.technique.release == Release::timed && keeps_missing(profile->timed_misses))
      return player;
  }
  return std::nullopt;
}

void OpenGame::make_gentler(const Services& services, Player player) {
  services.roster.change(game().setup.players[player].profile,
                         [](Profile& profile) { profile.steadiness = Steadiness::gentle; });
  follow_choices(services);
  services.notices.emplace_back(
      "The sway is now smaller and slower. Change it back under Players.");
}

Paints OpenGame::paints(const Roster& roster) const {
  return practice() ? kUsualPaints : paints_at(game().setup, roster);
}

bool OpenGame::coached() const {
  return !counting().tournament && (table_.coaching() || visit_->view().stage == RoomStage::over);
}

bool OpenGame::can_undo() const {
  const std::optional<NodeId> turn = last_own_turn(game());
  if (!turn || !visit_) return turn && !counting().tournament;
  return visit_->view().house.take_backs && visit_->view().stage == RoomStage::playing &&
         game().cursor + 1 == game().tree.size() &&
         table_.aims_here(game().tree.before(*turn).position.player());
}

void OpenGame::toggle_debugging(Notices& notices) {
  if (visit_) return notices.push_back("There is no tuning in an online game.");
  if (counting().tournament) return notices.push_back("There is no tuning in a tournament.");
  debugging_ = !debugging_;
  table_.clock().set_speed(1);
}

void OpenGame::undo(Context& context, bool same_aim) {
  const std::optional<NodeId> turn = last_own_turn(game());
  if (!turn) return;
  if (visit_ && can_undo()) return table_.go_to(game().tree.parent(*turn));
  with_consent(context, "Taking a shot back", [this, same_aim, turn = *turn](Context& /*then*/) {
    if (same_aim) return table_.retry(turn);
    table_.go_to(game().tree.parent(turn));
  });
}

void OpenGame::ask_hint(Context& context) {
  if (visit_ && table_.coaching()) return table_.ask_hint();
  with_consent(context, "A hint", [this](Context& /*then*/) { table_.ask_hint(); });
}

Counting OpenGame::counting() const {
  return game().assisted || game().decided() ? Counting{} : counting_;
}

Game OpenGame::copy() const {
  Game copied = game();
  copied.assisted = copied.assisted || (visit_ && !game().match().standing.over) ||
                    counting().rating || counting().tournament;
  return copied;
}

std::string_view OpenGame::standing_words() const {
  if (visit_) return visit_->view().own.empty() ? "watching" : "online";
  if (counting().tournament) return "tournament";
  if (counting().ladder) return counting().rating ? "rated, ladder" : "ladder";
  if (counting().rating) return "rated";
  return game().assisted && !practice() ? "assisted" : "";
}

void OpenGame::with_consent(Context& context, std::string_view what,
                            const std::function<void(Context&)>& action) {
  if (visit_)
    return context.notices.push_back(fmt::format("{} is not allowed in this room.", what));
  const Counting counts = counting();
  if (counts.tournament)
    return context.notices.push_back(fmt::format("{} is not allowed in a tournament.", what));
  if (!counts.any()) return action(context);
  const std::string_view towards =
      !counts.ladder ? "your rating"
                     : (counts.rating ? "your rating and the ladder" : "the ladder");
  context.push(question_screen(
      {"Stop this game counting?",
       fmt::format("This game counts for {}. {} marks it as assisted, and it will then not count.",
                   towards, what),
       "Go ahead", action}));
}

void OpenGame::assist(Context& context, std::string_view what,
                      const std::function<void(Context&)>& action) {
  with_consent(context, what, [this, action](Context& then) {
    // Nothing can help to win a game that is over.
    if (!game().decided()) table_.request(command::MarkAssisted{});
    action(then);
  });
}

void OpenGame::leave(Context& context) const {
  if (practice()) return context.pop(2);
  const auto go = [](Context& then) { then.open(title_screen(then)); };
  if (!visit_ || !visit_->keeps_others_waiting()) return go(context);
  context.push(question_screen({"Leave this game?",
                                "Continue brings you back to your seat. If you stay away, the "
                                "others can have a bot play for "
                                "you, or claim the game.",
                                "Leave", go}));
}

}  // namespace crokinole
