#pragma once

#include "src/career/seating/seating.hpp"

namespace crokinole {

/// A new game as it is being set up. All that it says of a seat comes from the game that `start`
/// would give, so what is shown is what is played.
class NewGamePlan {
 public:
  /// Any tuning, and any position, are left behind. The roster and the settings must outlive it.
  NewGamePlan(const GameSetup& offered, Roster& roster, const Settings& settings);

  /// For choosing the mode, the board and the scoring. Its names are as they were typed.
  [[nodiscard]] GameSetup& setup() { return setup_; }
  /// As it would be played, except that new people have no profile yet.
  [[nodiscard]] GameSetup preview() const;

  /// A person's seat goes to the player of that name, or else to someone new.
  void type_name(Player player, const std::string& name);
  void seat(Player player, const Controller& who);
  /// Those who are seated stay, others come from the roster, and bots have the rest of the seats.
  /// The mode changes if it has too few seats, or if people leave and it has more than they need.
  void seat_people(std::size_t people);
  /// How many of the seats are not a bot's.
  [[nodiscard]] std::size_t people() const;
  /// Or else a guest's.
  [[nodiscard]] Profile profile_at(Player player) const {
    return roster_.profile_or_guest(setup_.players[player].profile);
  }
  [[nodiscard]] Steadiness steadiness(Player player) const;
  void set_steadiness(Player player, Steadiness steadiness) { chosen_[player] = steadiness; }
  [[nodiscard]] bool rated() const { return setup_.terms.kind == GameKind::rated; }
  /// A rated game has the standard rules and board. Those chosen before come back with a friendly.
  void set_rated(bool rated);

  /// A sentence on each seat whose name is not plainly that of who will play there.
  [[nodiscard]] std::vector<std::string> notes() const;
  /// Why the game cannot start, as a sentence.
  [[nodiscard]] std::optional<std::string> fault() const;

  /// Makes a profile for each new name, and stores each person's steadiness. The table is
  /// remembered, and someone who plays alone becomes the current profile.
  GameSetup start();

 private:
  struct Person {
    Controller who;
    std::optional<Steadiness> steadiness;
  };

  /// Whether a name was typed there that no player has, and no earlier seat.
  [[nodiscard]] bool is_newcomer(Player player) const;
  [[nodiscard]] bool repeats_an_earlier_seat(Player player) const;
  [[nodiscard]] std::optional<std::string> rating_fault() const;

  GameSetup setup_;
  Format friendly_format_ = setup_.format;
  Material friendly_material_ = setup_.material;
  Roster& roster_;
  const Settings& settings_;
  /// Where it was chosen here, or came with a guest.
  PerPlayer<std::optional<Steadiness>> chosen_;
  /// Those who gave up a seat when fewer people were chosen, and get it back with more.
  std::vector<Person> standing_;
};

}  // namespace crokinole
