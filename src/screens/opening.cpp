#include "src/screens/opening.hpp"

#include "src/career/game_summary.hpp"
#include "src/career/saved_games.hpp"
#include "src/career/transfer/game_import.hpp"
#include "src/coach/words/game_words.hpp"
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

void wait_for(const Services& services, const std::function<bool()>& loaded, Callback action) {
  if (loaded()) return action();
  services.go.push(loading_screen, loaded, std::move(action));
}

}  // namespace

void when_loaded(const Services& services, const std::optional<StoredName>& file, Callback action) {
  const auto loaded = [&storage = services.storage, file] {
    return file ? storage.load(*file) : storage.load_all();
  };
  wait_for(services, loaded, std::move(action));
}

void when_each_is_loaded(const Services& services, const std::vector<StoredName>& files,
                         Callback action) {
  const auto loaded = [&storage = services.storage, files] {
    // Every one is asked for, so that they come together.
    return std::ranges::count_if(files,
                                 [&](const StoredName& file) { return !storage.load(file); }) == 0;
  };
  wait_for(services, loaded, std::move(action));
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

}  // namespace crokinole
