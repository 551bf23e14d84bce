#include "src/app/opening.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include "game/input_error.hpp"
#include "game/position_code.hpp"
#include "game/text.hpp"
#include "src/app/screens.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "src/table/game_summary.hpp"
#include "src/table/setups.hpp"

namespace crokinole {

namespace {

void open_or_say_why(Context& context, const std::optional<StoredName>& file,
                     const std::function<Game()>& read) {
  try {
    context.open(game_screen(context, read(), {.opened_from = file}));
  } catch (const InputError& error) {
    context.notices.emplace_back(error.what());
  }
}

}  // namespace

void open_stored_game(Context& context, const StoredName& file) {
  open_or_say_why(context, file, [&] { return open_game(context.storage, file); });
}

void open_dropped_game(Context& context, const Path& path) {
  open_or_say_why(context, context.storage.name_at(path), [&] { return open_game(path); });
}

void continue_last_game(Context& context) {
  std::optional<std::string> failure;
  for (const StoredName& file : games_by_last_play(context.storage)) {
    try {
      Game game = open_game(context.storage, file);
      if (!failure)
        return context.open(game_screen(context, std::move(game), {.opened_from = file}));
      const GameSummary summary = summary_of(game);
      return context.push(question_screen(
          {"The last game cannot be opened",
           fmt::format("{}. It is left as it is.\n\nThe game before it is {}: {}, {}.",
                       printable(*failure, 400), summary.players, summary.state, summary.score),
           "Open that one", [file](Context& then) { open_stored_game(then, file); }}));
    } catch (const InputError& error) {
      failure = failure.value_or(error.what());
    }
  }
  context.notices.push_back(failure.value_or("There is no game to continue."));
}

Position pasted_position() {
  const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
  return position_from_code(text ? text.get() : "");
}

void open_pasted_position(Context& context) {
  try {
    context.open(game_screen(context, Game(setup_from(pasted_position(), context.person()))));
    context.notices.emplace_back(
        "A new game from the pasted position. Earlier ones are under Past games.");
  } catch (const InputError& error) {
    context.notices.push_back(fmt::format("Nothing was pasted: {}.", error.what()));
  }
}

void copy_text(Context& context, const std::string& text, std::string_view what) {
  const bool copied = SDL_SetClipboardText(text.c_str()) == 0;
  context.notices.push_back(copied ? fmt::format("The {} is on the clipboard.", what)
                                   : "The clipboard could not be set.");
}

void copy_position(Context& context, const Position& position) {
  copy_text(context, position_code(position), "position code");
}

}  // namespace crokinole
