#pragma once

#include <functional>

#include "src/platform/archive.hpp"
#include "src/store/notices.hpp"

namespace crokinole {

/// A file that is offered to an import, by itself or inside a zip file.
struct OfferedFile {
  /// How a message names it.
  std::string label;
  /// Its own name, and that of the folder that it is in.
  std::string name;
  std::string folder;
  /// When its game was last played, as well as that is known.
  std::optional<Time> played;
  /// In UTF-8. It is unpacked only now. Throws InputError.
  std::function<std::string()> text;
};

/// The files that came from one device, in which kFirstProfile means one person.
using OfferedHome = std::vector<OfferedFile>;

/// Each zip file, and each folder, is a home. `files` must outlive the result. A zip file that
/// cannot be opened gives a fault.
std::vector<OfferedHome> offered_homes(const std::vector<NamedBytes>& files, Notices& faults);

/// Runs `action`, and turns an InputError into a fault that names the file.
void or_name_the_fault(const std::string& label, Notices& faults,
                       const std::function<void()>& action);

}  // namespace crokinole
