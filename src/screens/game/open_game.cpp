#include "src/screens/game/open_game.hpp"

#include "src/coach/measured_hand.hpp"
#include "src/play/hand_measuring.hpp"
#include "src/play/side_paints.hpp"
#include "src/screens/screens.hpp"
#include "src/screens/settings/shooting_choices.hpp"

namespace crokinole {

OpenGame::OpenGame(const Services& services, std::unique_ptr<GameLink> link)
    : go_(services.go),
      roster_(services.roster),
      settings_(services.settings),
      view_(std::move(link), {.instant_replays = true}, services.jobs, services.settings,
            services.speaker) {
  measure_hands(presenter().link(), roster_);
  follow_choices();
}

void OpenGame::follow_choices() {
  const Hand before = std::exchange(accuracy_, settings_.hand).value_or(settings_.hand);
  for (Player player = 0; player < game().setup.seated().size(); ++player) {
    Controller who = game().setup.players[player];
    const Profile* profile = roster_.find(who.profile);
    const Controller wanted = controller_of(
        profile != nullptr ? *profile : Profile{.steadiness = steadiness_of(who, before)},
        settings_);
    const std::optional<Controller> earlier = std::exchange(chosen_[player], wanted);
    if (!presenter().link().aims_here(player) || !earlier || game().decided()) continue;
    // Any other hand is measured, and changes with every shot.
    const bool new_dice = !wanted.technique.traits().own_error && earlier->hand != wanted.hand;
    if ((earlier->technique != wanted.technique || new_dice) && !game().contested() && !who.tuned) {
      who.technique = wanted.technique;
      who.hand = wanted.hand;
    }
    if (earlier->name != wanted.name && !wanted.name.is_default()) who.name = wanted.name;
    if (who != game().setup.players[player])
      presenter().request(command::SetController{player, who});
  }
}

std::optional<Player> OpenGame::struggling() const {
  if (game().contested()) return std::nullopt;
  for (Player player = 0; player < game().match().position.lineup().players; ++player) {
    const Controller& who = game().setup.players[player];
    const Profile* profile = roster_.find(who.profile);
    if (profile != nullptr && footing_of(who.technique, who.hand) == Footing::skill &&
        who.technique.traits().sways && !who.tuned && keeps_missing(profile->recent))
      return player;
  }
  return std::nullopt;
}

void OpenGame::make_gentler(Player player) {
  roster_.change(game().setup.players[player].profile,
                 [](Profile& profile) { profile.steadiness = Steadiness::gentle; });
  follow_choices();
  go_.tell(tr("A missed beat now costs less. Change it back under Players."));
}

std::optional<Control> OpenGame::lag_offer() const {
  std::vector<ProfileId> people;
  for (Player player = 0; player < game().setup.seated().size(); ++player) {
    const Controller& who = game().setup.players[player];
    if (presenter().link().aims_here(player) && who.technique.traits().own_error)
      people.push_back(who.profile);
  }
  return go_.run(lag_button, people);
}

Paints OpenGame::paints() const {
  return status().saved ? paints_at(game().setup, roster_) : kUsualPaints;
}

bool OpenGame::allows(bool Help::* needed, Withheld what) {
  const bool allowed = status().help.*needed;
  if (!allowed) go_.tell(refusal_words(what, game()));
  return allowed;
}

void OpenGame::toggle_tuning() {
  if (!allows(&Help::tuning, Withheld::tuning)) return;
  view_.set_tuning(!view_.tuning());
  presenter().playback().clock().set_speed(1);
}

void OpenGame::undo(bool same_aim) {
  const std::optional<NodeId> turn = status().turn_to_undo;
  if (!allows(&Help::take_backs, Withheld::taking_back) || !turn) return;
  if (same_aim) return presenter().retry(*turn);
  presenter().go_to(game().tree.parent(*turn));
}

void OpenGame::redo() {
  const GameTree& tree = game().tree;
  if (const std::optional<NodeId> next = tree.next(game().cursor); next && status().pauses)
    presenter().go_to(*next,
                      tree.next(*next) ? GamePresenter::Then::pause : GamePresenter::Then::play_on);
}

void OpenGame::ask_hint() {
  if (allows(&Help::coaching, Withheld::hint)) presenter().controls().ask_hint();
}

void OpenGame::ask_to_make_friendly(bool give_up) {
  const auto make = [this, command = command::MakeFriendly{side_to_concede(game()), give_up}] {
    presenter().request(command);
    if (command.give_up) return go_.open(title_screen);
    go_.pop(2);
  };
  const std::string cost = concession_words(game());
  if (give_up) return go_.ask({tr("Give this game up?"), cost, msg("Give up"), make});
  go_.ask({tr("Make it a friendly?"), cost + " " + tr("You can then play on with hints and undo."),
           msg("Make it a friendly"), make});
}

void OpenGame::ask_to_resign() {
  go_.ask(
      {tr("Resign this game?"), tr("It ends now, as a loss for your side."), msg("Resign"), [this] {
         presenter().request(command::Resign{});
         go_.pop(2);
       }});
}

void OpenGame::leave() {
  if (!status().saved) return go_.pop(2);
  const auto leave = [this] { go_.open(title_screen); };
  if (!status().keeps_others_waiting) return leave();
  go_.ask({tr("Leave this game?"),
           tr("Continue brings you back to your seat. If you stay away when it is your move, the "
              "others can have a bot play for you, or claim the game."),
           msg("Leave"), leave});
}

Control OpenGame::review_button() {
  return button(msg("Review the game"), enabled_if(game().tree.size() > 1),
                [this] { go_.push(review_screen, game(), presenter().link().viewer()); });
}

Control OpenGame::tools_button() {
  return button(msg("Tools"), go_.closing(go_.to(tools_screen, std::ref(*this))));
}

std::optional<Control> OpenGame::other_way_button() {
  const GameLink& link = presenter().link();
  const Player player = link.only_player_here().value_or(game().match().position.player());
  const Controller& who = game().setup.players[player];
  if (!link.aims_here(player) || !who.technique.traits().own_error || who.tuned ||
      game().contested() || game().decided() || status().one_way_to_shoot)
    return std::nullopt;
  const auto change = [this, player, who, others = !link.only_player_here()] {
    if (roster_.find(who.profile) != nullptr || !others)
      return go_.run(take_other_way, who.profile, who.technique.release, others, nullptr);
    // A guest has no profile to keep it in, and the settings are everyone's.
    Controller changed = who;
    changed.technique.release = other_way(who.technique.release);
    changed.hand = measured_hand(changed.technique, recent_shots_in(game(), player));
    presenter().request(command::SetController{player, changed});
  };
  return button(other_way_label(who.technique.release), go_.closing(change));
}

Control OpenGame::rematch_button() {
  using Offer = RematchStatus::Stage;
  const auto [stage, possible] = status().rematch;
  const bool offered = stage == Offer::offered_here;
  return button(offered
                    ? msg("Rematch offered")
                    : (stage == Offer::offered_elsewhere ? msg("Accept rematch") : msg("Rematch")),
                enabled_if(possible, offered ? Look::selected : Look::primary),
                [this, offered] { presenter().link().offer_rematch(!offered); });
}

}  // namespace crokinole
