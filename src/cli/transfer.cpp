#include "src/career/transfer/export.hpp"
#include "src/career/transfer/import.hpp"
#include "src/career/transfer/offered_files.hpp"
#include "src/cli/commands.hpp"
#include "src/platform/disk_storage.hpp"
#include "src/platform/terminal.hpp"
#include "src/store/roster.hpp"
#include "src/store/settings_file.hpp"
#include "src/store/spare_copies.hpp"
#include "src/window/input/keyboard.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// Settings and a tournament take the place of those here only if the player has said so.
void take_replacements(Imported& imported, Storage& storage, bool replace, Notices& notices) {
  SettingsFile settings(storage, spell_key, notices);
  if (imported.settings) imported.settings->beat_lag = settings.stored().beat_lag;
  if (imported.settings == settings.stored()) imported.settings.reset();
  if (imported.settings && (replace || imported.restores_settings(settings.stored()))) {
    keep_spare_copy(storage, kSettingsName);
    settings.store(*imported.settings, imported.faults);
    print_line("Its settings are now yours.");
  } else if (imported.settings) {
    notices.emplace_back("your own settings are kept; --replace takes the imported ones");
  }
  if (imported.tournament && replace) {
    replace_tournament(storage, *imported.tournament);
    print_line("Its tournament is now yours.");
  } else if (imported.tournament) {
    notices.emplace_back("your own tournament is kept; --replace takes the imported one");
  }
}

}  // namespace

void run_export(const Path& file) {
  const std::unique_ptr<Storage> storage = disk_storage({});
  Notices notices;
  // It gives the first player the id by which another device will know them.
  const Roster roster(*storage, notices);
  write_file(file, export_all(*storage, notices).bytes);
  warn_of_all(notices);
}

void run_import(const ImportOptions& options) {
  std::vector<NamedBytes> files;
  Notices unread;
  for (const std::string& path : options.files)
    or_name_the_fault(shown(path), unread,
                      [&] { files.push_back({path, read_file(path, kMostZipBytes)}); });
  const std::unique_ptr<Storage> storage = disk_storage({});
  Imported imported = import_files(files, *storage, spell_key);
  imported.faults.insert(imported.faults.begin(), unread.begin(), unread.end());
  Notices notices = imported.remarks;
  take_replacements(imported, *storage, options.replace, notices);

  if (const std::string summary = imported.summary(); !summary.empty()) print_line(summary);
  const Profiles profiles = load_profiles(*storage, notices);
  for (const auto& [here, added] : imported.namesakes) {
    if (profiles.find(here) == nullptr || profiles.find(added) == nullptr) continue;
    print_formatted(
        "\"{}\" is added beside the \"{}\" who was here. If they are one person, join "
        "them under The tour, Players.",
        printable(profiles.find(added)->name), printable(profiles.find(here)->name));
  }
  const bool failed = !imported.faults.empty();
  notices.insert(notices.end(), imported.faults.begin(), imported.faults.end() - (failed ? 1 : 0));
  warn_of_all(notices);
  if (failed) throw InputError(verbatim(printable(imported.faults.back(), 1000)));
}

}  // namespace crokinole
