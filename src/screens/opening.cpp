#include "src/screens/opening.hpp"

#include "game/position_code.hpp"
#include "src/career/game_summary.hpp"
#include "src/career/saved_games.hpp"
#include "src/career/transfer/game_import.hpp"
#include "src/coach/shared.hpp"
#include "src/coach/tour.hpp"
#include "src/coach/words/date_words.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/room/setups.hpp"
#include "src/screens/files/importing.hpp"
#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/screens.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

void open_saved(const Services& services, const std::optional<StoredName>& file, const Game& game) {
  const auto open = [&go = services.go, file, game] {
    go.open(game_screen, game, GameOptions{.opened_from = file, .copy = !file});
  };
  if (!game.cut_short()) return open();
  std::string how = game.resigned ? resignation_words(game) : tr("It was given up.");
  if (game.claimed)
    how =
        tr("{name} claimed it online, as the others had gone.", name_of(game.setup, *game.claimed));
  services.go.ask(
      {tr("That game is over"),
       how + " " + tr("You can look through a copy, or play it on here. It will not count."),
       msg("Open a copy"), open});
}

void offer_an_earlier_game(const Services& services, const std::string& failure) {
  for (const StoredName& file : games_by_last_play(services.storage)) {
    try {
      const GameSummary summary = summary_of(open_game(services.storage, file));
      return services.go.ask(
          {tr("The last game cannot be opened"),
           tr("{cause}. It is left as it is.\n\nThe game before it is {players}: {state}, {score}.",
              printable(failure, 400), summary.players, summary.state, summary.score),
           msg("Open that one"), [&services, file] { open_stored_game(services, file); }});
    } catch (const InputError&) {
      // The one before it may be sound.
    }
  }
  services.go.tell(failure);
}

bool holds_a_game(std::string_view bytes) {
  try {
    return Document(decode_text(bytes)).root().at("format").text() == kRecordFormat;
  } catch (const InputError&) {
    return false;
  }
}

bool awaits_stars(const Services& services, const StoredName& file, std::size_t rival) {
  const std::optional<Game> game = contested_game(services.storage, file);
  const std::optional<TourGame> tour = game ? tour_game(*game) : std::nullopt;
  return tour && game->setup.terms.kind == GameKind::rated && game->cursor != kRoot &&
         tour->rival->place() == rival &&
         services.roster.current().has_id(game->setup.players[tour->person].profile);
}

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

void when_loaded(const Services& services, const std::optional<StoredName>& file, Callback action) {
  const auto loaded = [&storage = services.storage, file] {
    return file ? storage.load(*file) : storage.load_all();
  };
  if (loaded()) return action();
  services.go.push(loading_screen, loaded, std::move(action));
}

void open_stored_game(const Services& services, const StoredName& file) {
  if (return_to_room_of(services, file)) return;
  when_loaded(services, file, [&services, file] {
    services.go.or_tell_why(
        [&] { open_saved(services, file, open_own_game(services.storage, file)); });
  });
}

void open_dropped_file(const Services& services, const Path& path, const std::string& bytes) {
  if (!holds_a_game(bytes)) return take_files(services, {{path.filename().string(), bytes}});
  if (const std::optional<StoredName> own = services.storage.name_at(path))
    return open_stored_game(services, *own);
  services.go.or_tell_why([&] {
    open_saved(services, std::nullopt, naming(printable(path.string()), [&] {
                 return adopted(read_record(bytes), {services.roster.contents()});
               }));
  });
}

void continue_last_game(const Services& services) {
  const std::optional<StoredName> last = last_played(services.storage);
  if (!last) return services.go.tell(tr("There is no game to continue."));
  if (return_to_room_of(services, *last)) return;
  when_loaded(services, last, [&services, file = *last] {
    try {
      open_saved(services, file, open_own_game(services.storage, file));
    } catch (const InputError& error) {
      when_loaded(services, std::nullopt, [&services, failure = tr(error.message())] {
        offer_an_earlier_game(services, failure);
      });
    }
  });
}

void play_for_stars(const Services& services, std::size_t rival) {
  constexpr std::size_t kLately = 20;
  std::vector<StoredName> files = games_by_last_play(services.storage);
  files.resize(std::min(files.size(), kLately));
  const auto loaded = [&storage = services.storage, files] {
    return std::ranges::count_if(files,
                                 [&](const StoredName& file) { return !storage.load(file); }) == 0;
  };
  const auto play = [&services, files, rival] {
    const auto left = std::ranges::find_if(
        files, [&](const StoredName& file) { return awaits_stars(services, file, rival); });
    if (left == files.end())
      return services.go.open(game_screen, Game(tour_setup(rivals()[rival], services.person())),
                              GameOptions{});
    open_stored_game(services, *left);
    services.go.tell(tr("You had left this game unfinished."));
  };
  if (loaded()) return play();
  services.go.push(loading_screen, loaded, play);
}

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
