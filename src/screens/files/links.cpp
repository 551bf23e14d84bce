#include "src/screens/files/links.hpp"

#include "game/position_code.hpp"
#include "src/coach/shared.hpp"
#include "src/coach/words/date_words.hpp"
#include "src/room/setups.hpp"
#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/screens.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

ScreenPtr screen_for(const Services& services, const Shared& shared) {
  if (const auto* shot = std::get_if<SharedShot>(&shared)) return shot_screen(services, *shot);
  if (const auto* puzzle = std::get_if<Puzzle>(&shared))
    return exercise_screen(services, {exercise_of(*puzzle, tr("A shared puzzle"), tr("Puzzle"))});
  if (const auto* challenge = std::get_if<DailyChallenge>(&shared)) {
    if (challenge->result.day > local_time().latest_day())
      return question_screen(
          services, {tr("Those shots are not out yet"),
                     tr("The link is for {date}, which by this device's clock is still to come.",
                        date_words(challenge->result.day))});
    return daily_screen(services, challenge->result.day, *challenge);
  }
  if (const auto* ghost = std::get_if<Ghost>(&shared)) return ghost_screen(services, *ghost);
  return free_table_screen(services, std::make_shared<SharedTable>(table_in(shared)));
}

}  // namespace

void open_link(const Services& services, const std::string& link) {
  try {
    if (is_invitation(link)) return open_invitation(services, link);
    services.go.push(screen_for, read_shared(link));
  } catch (const InputError& error) {
    services.go.ask(
        {tr("This link cannot be opened"),
         as_sentence(tr(error.message())) + " " + tr("Ask for it again, and copy all of it.")});
  }
}

void with_pasted(const Services& services, const Setter<std::string>& use) {
  const auto try_it = [&go = services.go, use](const std::string& text) {
    try {
      use(text);
    } catch (const InputError& error) {
      go.tell(tr("Nothing was pasted: {cause}.", error.message()));
    }
  };
  if (const std::optional<std::string> text = services.shell.clipboard()) return try_it(*text);
  services.go.push(paste_screen, try_it);
}

void open_pasted(const Services& services) {
  with_pasted(services, [&services](const std::string& text) {
    if (text.find('#') != std::string::npos) return open_link(services, text);
    services.go.open(game_screen, Game(setup_from(position_from_code(text), services.person())),
                     GameOptions{});
    services.go.tell(tr("A new game from the pasted position. Earlier ones are under Games."));
  });
}

void copy_text(const Services& services, const std::string& text, const Message& done) {
  services.go.tell(tr(services.shell.copy(text) ? done : msg("The clipboard could not be set.")));
}

void copy_link(const Services& services, const std::string& link) {
  copy_text(services, link, msg("The link is on the clipboard."));
}

void copy_position(const Services& services, const Position& position) {
  copy_text(services, position_code(position), msg("The position code is on the clipboard."));
}

}  // namespace crokinole
