#include "src/career/transfer/offered_files.hpp"

#include <algorithm>
#include <map>

#include "game/record.hpp"
#include "src/platform/language.hpp"
#include "src/store/library.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// Takes the last part off a path, and returns it.
std::string pop_part(std::string& path) {
  const std::size_t slash = path.find_last_of("/\\");
  std::string part = path.substr(slash + 1);
  path.resize(slash == std::string::npos ? 0 : slash);
  return part;
}

/// Release 2 dated everything in an export by the export, so a name can say more.
std::optional<Time> time_in_name(const std::string& name) {
  const std::optional<Time> begun = time_in_autosave_name(name);
  // UNTRANSLATED: the name that it gave to a file.
  return begun ? begun : time_in(name, "Game of %Y-%m-%d %H.%M");
}

/// By the path of their folder.
using HomesByPath = std::map<std::string, OfferedHome>;

/// Adds a file, with no text yet, to the home that its path puts it in.
OfferedFile& add_to_home(std::string path, HomesByPath& homes) {
  OfferedFile file{printable(path)};
  file.name = pop_part(path);
  file.played = time_in_name(file.name);
  std::string home = path;
  file.folder = pop_part(home);
  const bool on_a_shelf = std::ranges::count(kShelfFolders, file.folder + "/") > 0;
  return homes[on_a_shelf ? home : path].emplace_back(std::move(file));
}

/// A folder that was zipped by hand also holds locks, a Mac's own notes, and what was put away.
bool is_offered(std::string path) {
  const std::string name = pop_part(path);
  const std::string folder = pop_part(path);
  return !name.starts_with('.') && canonical_name(name).ends_with(".json") &&
         folder != "replaced" && folder != "deleted";
}

void add_zip(const NamedBytes& file, std::vector<OfferedHome>& homes) {
  const auto zip = std::make_shared<ZipReader>(file.bytes);
  HomesByPath zipped;
  for (std::size_t index = 0; index < zip->members().size(); ++index) {
    const ZipReader::Member& member = zip->members()[index];
    if (!is_offered(member.name)) continue;
    OfferedFile& offered = add_to_home(member.name, zipped);
    if (member.exactly_dated || !offered.played) offered.played = member.written;
    offered.text = [zip, index] { return decode_text(zip->read(index, kMaxRecordBytes)); };
  }
  for (auto& [path, home] : zipped) homes.push_back(std::move(home));
}

}  // namespace

std::vector<OfferedHome> offered_homes(const std::vector<NamedBytes>& files, Notices& faults) {
  std::vector<OfferedHome> homes;
  HomesByPath loose;
  for (const NamedBytes& file : files) {
    if (is_zip(file.bytes)) {
      or_name_the_fault(printable(file.name), faults, [&] { add_zip(file, homes); });
      continue;
    }
    add_to_home(file.name, loose).text = [&file] {
      if (file.bytes.size() > kMaxRecordBytes)
        throw InputError("is larger than the limit of {size} MiB", kMaxRecordBytes >> 20);
      std::string text = decode_text(file.bytes);
      if (const auto first = std::ranges::find_if(text, [](char letter) { return letter > ' '; });
          first != text.end() && *first != '{' && !file.name.ends_with(".json"))
        throw InputError("it is not one of this game's files");
      return text;
    };
  }
  for (auto& [path, home] : loose) homes.push_back(std::move(home));
  return homes;
}

void or_name_the_fault(const std::string& label, Notices& faults,
                       const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    faults.push_back(tr("{file}: {cause}.", label, error.message()));
  }
}

}  // namespace crokinole
