#include "src/screens/open_game.hpp"

#include <fmt/format.h>

#include "src/career/saved_games.hpp"
#include "src/coach/measured_hand.hpp"
#include "src/coach/words/terms_words.hpp"
#include "src/play/side_paints.hpp"
#include "src/room/local_link.hpp"
#include "src/room/setups.hpp"

namespace crokinole {

namespace {

PresenterOptions remote_options(Roster& roster) {
  PresenterOptions options = measuring(roster, true);
  options.remote = true;
  return options;
}

/// A game keeps its terms only in its own autosave.
Game game_to_play(Game game, const GameOptions& options, const GameRecorder* recorder) {
  if (recorder == nullptr) game.setup.terms = {GameKind::practice};
  const bool elsewhere = game.setup.terms.kind == GameKind::online;
  const bool apart = options.copy || (recorder != nullptr && options.opened_from &&
                                      recorder->file() != options.opened_from);
  return elsewhere || apart ? copy_of(std::move(game)) : game;
}

}  // namespace

OpenGame::OpenGame(const Services& services, std::shared_ptr<OnlineSession> visit)
    : visit_(std::move(visit)),
      presenter_(visit_->client().link(), services.jobs, remote_options(services.roster)) {
  follow_choices(services);
}

OpenGame::OpenGame(const Services& services, const Game& game, const GameOptions& options)
    : recorder_(options.practice ? nullptr
                                 : std::make_unique<GameRecorder>(
                                       services.storage, services.notices, options.opened_from)),
      presenter_(local_game(game_to_play(game, options, recorder_.get()), services.jobs),
                 services.jobs, measuring(services.roster, true),
                 [this](const RoomEvent& event, const Game& now) {
                   if (recorder_) recorder_->follow(event, now);
                 }) {
  follow_choices(services);
  if (recorder_ && game.contested() && !presenter_.game().contested())
    services.notices.emplace_back("This is a copy of that game, so it is a friendly.");
  // A copy is saved only once it is played on, so that looking at a game leaves nothing behind.
  const bool own =
      recorder_ && (options.opened_from ? recorder_->file() == options.opened_from : !options.copy);
  if (own && !game.decided()) {
    drop_unplayed_last_game(services.storage, recorder_->file());
    // Writing it again would take it from another tab that is playing it.
    if (services.storage.has(recorder_->file())) {
      note_played(services.storage, recorder_->file());
    } else {
      recorder_->save(presenter_.game());
    }
  }
  if (options.start_with_hint) presenter_.ask_hint();
}

bool OpenGame::keep(Notices& notices) {
  if (recorder_ && recorder_->parted() && game().contested() && !std::exchange(parting_told_, true))
    notices.emplace_back("This game went on in another tab, so here it no longer counts.");
  return recorder_ && recorder_->update();
}

void OpenGame::follow_choices(const Services& services) {
  for (Player player = 0; player < game().setup.seated().size(); ++player) {
    Controller who = game().setup.players[player];
    const Profile* profile = services.roster.find(who.profile);
    const Controller wanted =
        controller_of(profile != nullptr ? *profile : Profile{.steadiness = steadiness_of(who)},
                      services.settings);
    const std::optional<Controller> earlier = std::exchange(chosen_[player], wanted);
    if (!presenter_.aims_here(player) || !earlier || game().decided()) continue;
    if (earlier->technique != wanted.technique && !game().contested() && !who.tuned) {
      who.technique = wanted.technique;
      who.hand = wanted.hand;
    }
    if (earlier->name != wanted.name && !has_default_name(wanted, player)) who.name = wanted.name;
    if (who != game().setup.players[player])
      presenter_.request(command::SetController{player, who});
  }
}

std::optional<Player> OpenGame::struggling(const Roster& roster) const {
  if (game().contested()) return std::nullopt;
  for (Player player = 0; player < game().match().position.lineup().players; ++player) {
    const Controller& who = game().setup.players[player];
    const Profile* profile = roster.find(who.profile);
    if (profile != nullptr && profile->steadiness >= Steadiness::usual &&
        who.technique.release == Release::timed && !who.tuned &&
        keeps_missing(profile->timed_misses))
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
  return try_out() ? kUsualPaints : paints_at(game().setup, roster);
}

Help OpenGame::help() const {
  if (!visit_) return game().help();
  // Only the server can change a room's game.
  const RoomView& view = visit_->view();
  const bool playing = view.stage == RoomStage::playing;
  return {game().help().coaching || !playing,
          game().help().take_backs && playing && !view.own.empty(), false};
}

bool OpenGame::allows(bool Help::*needed, std::string_view what, Notices& notices) const {
  if (!(help().*needed)) notices.push_back(refusal_words(what, game()));
  return help().*needed;
}

bool OpenGame::can_undo() const {
  const std::optional<NodeId> turn = last_own_turn(game());
  if (!turn || !help().take_backs) return false;
  return !visit_ || (game().cursor + 1 == game().tree.size() &&
                     presenter_.aims_here(game().tree.before(*turn).position.player()));
}

void OpenGame::toggle_debugging(Notices& notices) {
  if (!allows(&Help::tuning, "Tuning", notices)) return;
  debugging_ = !debugging_;
  presenter_.clock().set_speed(1);
}

void OpenGame::undo(Context& context, bool same_aim) {
  if (!allows(&Help::take_backs, "Taking a shot back", context.notices) || !can_undo()) return;
  const NodeId turn = last_own_turn(game()).value();
  if (same_aim) return presenter_.retry(turn);
  presenter_.go_to(game().tree.parent(turn));
}

void OpenGame::ask_hint(Context& context) {
  if (allows(&Help::coaching, "A hint", context.notices)) presenter_.ask_hint();
}

void OpenGame::ask_to_make_friendly(Context& context, bool give_up) {
  const command::MakeFriendly make{side_to_concede(game()), give_up};
  context.push(question_screen(
      {give_up ? "Give this game up?" : "Make it a friendly?",
       concession_words(game()) + (give_up ? "" : " You can then play on with hints and undo."),
       give_up ? "Give up" : "Make it a friendly", [this, make](Context& then) {
         presenter_.request(make);
         if (make.give_up) return then.open(title_screen(then));
         then.pop(2);
       }}));
}

void OpenGame::leave(Context& context) const {
  if (try_out()) return context.pop(2);
  const auto go = [](Context& then) { then.open(title_screen(then)); };
  if (!visit_ || !visit_->keeps_others_waiting()) return go(context);
  context.push(question_screen({"Leave this game?",
                                "Continue brings you back to your seat. If you stay away, the "
                                "others can have a bot play for "
                                "you, or claim the game.",
                                "Leave", go}));
}

}  // namespace crokinole
