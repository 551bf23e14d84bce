#include "src/screens/files/importing.hpp"

#include <algorithm>

#include "src/career/transfer/export.hpp"
#include "src/career/transfer/import.hpp"
#include "src/screens/career/naming.hpp"
#include "src/screens/opening.hpp"
#include "src/store/settings_file.hpp"
#include "src/store/spare_copies.hpp"

namespace crokinole {

namespace {

/// Settings and a tournament take the place of those here, so the player is asked.
void offer_replacements(const Services& services, const Imported& imported) {
  if (!imported.settings && !imported.tournament) return;
  const auto replace = [&services, settings = imported.settings, tournament = imported.tournament] {
    services.go.or_tell_why([&] {
      if (settings) keep_spare_copy(services.storage, kSettingsName);
      services.settings = settings.value_or(services.settings);
      if (tournament) replace_tournament(services.storage, *tournament);
    });
  };
  Question question{
      tr("Use its settings and tournament?"),
      tr("The import also has its own settings and tournament, to take the place of what is here."),
      msg("Replace mine"), replace, msg("Keep mine")};
  if (!imported.tournament) {
    question.title = tr("Use its settings?");
    question.words = tr("The import also has its own settings, to take the place of what is here.");
  } else if (!imported.settings) {
    question.title = tr("Use its tournament?");
    question.words =
        tr("The import also has its own tournament, to take the place of what is here.");
  }
  services.go.ask(question);
}

void ask_what_is_left(const Services& services, Imported imported) {
  if (imported.namesakes.empty()) return offer_replacements(services, imported);
  const Imported::Namesake pair = imported.namesakes.back();
  imported.namesakes.pop_back();
  ask_to_join(services, pair.here, pair.added,
              [&services, imported](bool /*joined*/) { ask_what_is_left(services, imported); });
}

void tell_faults(const Imported& imported, Notices& notices) {
  constexpr std::size_t kMostFaults = 5;
  Notices all = imported.faults;
  all.insert(all.end(), imported.remarks.begin(), imported.remarks.end());
  for (const std::string& fault : std::span(all).first(std::min(all.size(), kMostFaults)))
    notices.push_back(fault);
  if (all.size() > kMostFaults)
    notices.push_back(tr_n("There is {count} more fault.", "There are {count} more faults.",
                           all.size() - kMostFaults));
}

void import_now(const Services& services, const std::vector<NamedBytes>& files) {
  Imported imported;
  services.roster.let_change(
      [&] { imported = import_files(files, services.storage, services.spell_key); });
  tell_faults(imported, services.notices);
  if (files.size() == 1 && !is_zip(files[0].bytes) && !imported.games.empty())
    return open_stored_game(services, imported.games[0]);

  if (imported.settings) {
    // These belong to the device.
    imported.settings->full_screen = services.settings.full_screen;
    imported.settings->beat_lag = services.settings.beat_lag;
    // Whoever needs one of these could not turn it on again.
    if (services.settings.aims_by_steps()) {
      imported.settings->screen_reader = services.settings.screen_reader;
      imported.settings->scan_time = services.settings.scan_time;
    }
    imported.settings->interface_scale =
        std::max(imported.settings->interface_scale, services.settings.interface_scale);
  }
  if (imported.restores_settings(services.settings)) services.settings = *imported.settings;
  if (imported.settings == services.settings) imported.settings.reset();
  if (const std::string summary = imported.summary(); !summary.empty()) {
    services.go.tell(summary);
  } else if (imported.faults.empty() && imported.files_read == 0) {
    services.go.tell(tr("That holds none of the game's files."));
  }
  ask_what_is_left(services, imported);
}

}  // namespace

void take_files(const Services& services, std::vector<NamedBytes> files) {
  when_loaded(services, std::nullopt,
              [&services, files = std::move(files)] { import_now(services, files); });
}

void export_everything(const Services& services) {
  when_loaded(services, std::nullopt, [&services] {
    services.roster.finish();
    services.go.or_tell_why(
        [&] { give_file(services, export_all(services.storage, services.notices)); });
  });
}

void give_file(const Services& services, const NamedBytes& file) {
  services.go.or_tell_why([&] { services.go.tell(services.shell.give_file(file)); });
}

}  // namespace crokinole
