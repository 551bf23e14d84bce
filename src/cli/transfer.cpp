#include "src/store/transfer.hpp"

#include "game/input_error.hpp"
#include "game/text.hpp"
#include "src/cli/commands.hpp"
#include "src/cli/terminal.hpp"
#include "src/input/keyboard.hpp"
#include "src/platform/disk_storage.hpp"
#include "src/store/settings_file.hpp"

namespace crokinole {

void run_export(const ExportOptions& options) {
  Notices notices;
  write_file(options.file, export_all(*disk_storage({}), notices).bytes);
  for (const std::string& notice : notices) warn(notice);
}

void run_import(const ImportOptions& options) {
  std::vector<NamedBytes> files;
  for (const std::string& path : options.files)
    files.push_back({path, naming(shown(path), [&] { return read_file(path, kMostImportBytes); })});
  const std::unique_ptr<Storage> storage = disk_storage({});
  Notices notices;
  Roster roster(*storage, notices);
  const Imported imported = import_files(files, *storage, roster);
  roster.finish();
  if (options.replace && imported.tournament) replace_tournament(*storage, *imported.tournament);
  if (options.replace && imported.settings)
    SettingsFile(*storage, spell_key, notices)
        .store(settings_in(*imported.settings, spell_key, notices), notices);
  if (!options.replace && (imported.settings || imported.tournament))
    notices.emplace_back(
        "your own settings and tournament are kept; --replace takes the imported ones");

  if (const std::string summary = imported.summary(); !summary.empty()) print_line(summary);
  const bool failed = !imported.faults.empty();
  notices.insert(notices.end(), imported.faults.begin(), imported.faults.end() - (failed ? 1 : 0));
  for (const std::string& notice : notices) warn(printable(notice, 1000));
  if (failed) throw InputError(printable(imported.faults.back(), 1000));
}

}  // namespace crokinole
