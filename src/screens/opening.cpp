#include "src/screens/opening.hpp"

#include <fmt/format.h>

#include "game/position_code.hpp"
#include "src/career/game_summary.hpp"
#include "src/career/saved_games.hpp"
#include "src/career/transfer/game_import.hpp"
#include "src/coach/shared.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/room/setups.hpp"
#include "src/screens/importing.hpp"
#include "src/screens/screens.hpp"
#include "src/screens/visiting.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

void open_saved(Context& context, const std::optional<StoredName>& file, const Game& game) {
  const auto open = [file, game](Context& then) {
    then.open(game_screen(then, game, {.opened_from = file, .copy = !file}));
  };
  if (!game.cut_short()) return open(context);
  const std::string how = game.claimed ? side_name(game.setup, *game.claimed) +
                                             " claimed it online, as the others had gone."
                                       : "It was given up.";
  context.push(
      question_screen({"That game is over",
                       how + " You can look through a copy, or play it on here. It will not count.",
                       "Open a copy", open}));
}

void open_or_say_why(Context& context, const std::optional<StoredName>& file,
                     const std::function<Game()>& read) {
  try {
    open_saved(context, file, read());
  } catch (const InputError& error) {
    context.notices.emplace_back(error.what());
  }
}

void offer_an_earlier_game(Context& context, const std::string& failure) {
  for (const StoredName& file : games_by_last_play(context.storage)) {
    try {
      const GameSummary summary = summary_of(open_game(context.storage, file));
      return context.push(question_screen(
          {"The last game cannot be opened",
           fmt::format("{}. It is left as it is.\n\nThe game before it is {}: {}, {}.",
                       printable(failure, 400), summary.players, summary.state, summary.score),
           "Open that one", [file](Context& then) { open_stored_game(then, file); }}));
    } catch (const InputError&) {
      // The one before it may be sound.
    }
  }
  context.notices.push_back(failure);
}

bool holds_a_game(std::string_view bytes) {
  try {
    return Document(decode_text(bytes)).root().at("format").text() == kRecordFormat;
  } catch (const InputError&) {
    return false;
  }
}

ScreenPtr screen_for(const Services& services, const Shared& shared) {
  if (const auto* shot = std::get_if<SharedShot>(&shared)) return shot_screen(*shot);
  if (const auto* puzzle = std::get_if<Puzzle>(&shared))
    return exercise_screen(services, {exercise_of(*puzzle, "A shared puzzle", "Puzzle")});
  return free_table_screen(std::make_shared<Position>(position_in(shared)));
}

}  // namespace

void when_loaded(Context& context, const std::optional<StoredName>& file,
                 std::function<void(Context&)> action) {
  const auto loaded = [&storage = context.storage, file] {
    return file ? storage.load(*file) : storage.load_all();
  };
  if (loaded()) return action(context);
  context.push(loading_screen(loaded, std::move(action)));
}

void open_stored_game(Context& context, const StoredName& file) {
  if (return_to_room_of(context, file)) return;
  when_loaded(context, file, [file](Context& then) {
    open_or_say_why(then, file, [&] { return open_own_game(then.storage, file); });
  });
}

void open_dropped_file(Context& context, const Path& path, const std::string& bytes) {
  if (!holds_a_game(bytes)) return take_files(context, {{path.filename().string(), bytes}});
  if (const std::optional<StoredName> own = context.storage.name_at(path))
    return open_stored_game(context, *own);
  open_or_say_why(context, std::nullopt, [&] {
    return naming(printable(path.string()),
                  [&] { return adopted(read_record(bytes), {context.roster.contents()}); });
  });
}

void continue_last_game(Context& context) {
  const std::optional<StoredName> last = last_played(context.storage);
  if (!last) return context.notices.push_back("There is no game to continue.");
  if (return_to_room_of(context, *last)) return;
  when_loaded(context, last, [file = *last](Context& then) {
    try {
      open_saved(then, file, open_own_game(then.storage, file));
    } catch (const InputError& error) {
      when_loaded(then, std::nullopt, [failure = std::string(error.what())](Context& later) {
        offer_an_earlier_game(later, failure);
      });
    }
  });
}

void open_link(Context& context, const std::string& link) {
  try {
    if (is_invitation(link)) return open_invitation(context, link);
    context.push(screen_for(context, read_shared(link)));
  } catch (const InputError& error) {
    context.push(
        question_screen({"This link cannot be opened",
                         capitalised(error.what()) + ". Ask for it again, and copy all of it."}));
  }
}

void with_pasted(Context& context, const std::function<void(Context&, const std::string&)>& use) {
  const auto try_it = [use](Context& then, const std::string& text) {
    try {
      use(then, text);
    } catch (const InputError& error) {
      then.notices.push_back(fmt::format("Nothing was pasted: {}.", error.what()));
    }
  };
  if (const std::optional<std::string> text = context.shell.clipboard())
    return try_it(context, *text);
  context.push(paste_screen(try_it));
}

void open_pasted(Context& context) {
  with_pasted(context, [](Context& then, const std::string& text) {
    if (text.find('#') != std::string::npos) return open_link(then, text);
    then.open(game_screen(then, Game(setup_from(position_from_code(text), then.person()))));
    then.notices.emplace_back(
        "A new game from the pasted position. Earlier ones are under Past games.");
  });
}

void copy_text(Context& context, const std::string& text, std::string_view what) {
  const bool copied = context.shell.copy(text);
  context.notices.push_back(copied ? fmt::format("The {} is on the clipboard.", what)
                                   : "The clipboard could not be set.");
}

void copy_position(Context& context, const Position& position) {
  copy_text(context, position_code(position), "position code");
}

}  // namespace crokinole
