#include "src/screens/importing.hpp"

#include <fmt/format.h>

#include "src/career/transfer/export.hpp"
#include "src/career/transfer/import.hpp"
#include "src/screens/naming.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"
#include "src/store/settings_file.hpp"
#include "src/store/spare_copies.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

void or_give_notice(Notices& notices, const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    notices.emplace_back(error.what());
  }
}

/// Settings and a tournament take the place of those here, so the player is asked.
void offer_replacements(Context& context, const Imported& imported) {
  if (!imported.settings && !imported.tournament) return;
  const std::string_view what = imported.settings
                                    ? (imported.tournament ? "settings and tournament" : "settings")
                                    : "tournament";
  const auto replace = [settings = imported.settings,
                        tournament = imported.tournament](Context& then) {
    or_give_notice(then.notices, [&] {
      if (settings) keep_spare_copy(then.storage, kSettingsName);
      then.settings = settings.value_or(then.settings);
      if (tournament) replace_tournament(then.storage, *tournament);
    });
  };
  context.push(question_screen(
      {fmt::format("Use its {}?", what),
       fmt::format("The import also has its own {}, to take the place of what is here.", what),
       "Replace mine", replace, "Keep mine"}));
}

void ask_what_is_left(Context& context, Imported imported) {
  if (imported.namesakes.empty()) return offer_replacements(context, imported);
  const Imported::Namesake pair = imported.namesakes.back();
  imported.namesakes.pop_back();
  ask_to_join(context, pair.here, pair.added,
              [imported](Context& then, bool /*joined*/) { ask_what_is_left(then, imported); });
}

void tell_faults(const Imported& imported, Notices& notices) {
  constexpr std::size_t kMostFaults = 5;
  Notices all = imported.faults;
  all.insert(all.end(), imported.remarks.begin(), imported.remarks.end());
  for (const std::string& fault : std::span(all).first(std::min(all.size(), kMostFaults)))
    notices.push_back(fault);
  if (all.size() > kMostFaults)
    notices.push_back(fmt::format("There are {} more faults.", all.size() - kMostFaults));
}

void import_now(Context& context, const std::vector<NamedBytes>& files) {
  Imported imported;
  context.roster.let_change(
      [&] { imported = import_files(files, context.storage, context.spell_key); });
  tell_faults(imported, context.notices);
  if (files.size() == 1 && !is_zip(files[0].bytes) && !imported.games.empty())
    return open_stored_game(context, imported.games[0]);

  if (imported.settings) imported.settings->full_screen = context.settings.full_screen;
  if (imported.restores_settings(context.settings)) context.settings = *imported.settings;
  if (imported.settings == context.settings) imported.settings.reset();
  if (const std::string summary = imported.summary(); !summary.empty()) {
    context.notices.push_back(summary);
  } else if (imported.faults.empty() && imported.files_read == 0) {
    context.notices.emplace_back("That holds none of the game's files.");
  }
  ask_what_is_left(context, imported);
}

}  // namespace

void take_files(Context& context, std::vector<NamedBytes> files) {
  when_loaded(context, std::nullopt,
              [files = std::move(files)](Context& then) { import_now(then, files); });
}

void export_everything(Context& context) {
  when_loaded(context, std::nullopt, [](Context& then) {
    then.roster.finish();
    or_give_notice(then.notices, [&] { give_file(then, export_all(then.storage, then.notices)); });
  });
}

void give_file(Context& context, const NamedBytes& file) {
  or_give_notice(context.notices,
                 [&] { context.notices.push_back(context.shell.give_file(file)); });
}

}  // namespace crokinole
