#pragma once

#include <cstdlib>
#include <set>
#include <sstream>
#include <stdexcept>

#include "tests/support/program.hpp"

namespace crokinole {

struct TemplateEntry {
  std::string id;
  /// Empty unless it has a count.
  std::string plural;
  /// Those that it was found in, from the project's root.
  std::set<std::string> files;
};

/// The text of a literal of C++ or gettext, from what is between its quotes.
inline std::string unescaped(std::string_view quoted) {
  std::string text;
  for (std::size_t at = 0; at < quoted.size(); ++at) {
    const bool escape = quoted[at] == '\\';
    if (escape) ++at;
    text += escape && quoted[at] == 'n' ? '\n' : quoted[at];
  }
  return text;
}

inline std::vector<TemplateEntry> read_template(const std::string& text) {
  std::vector<TemplateEntry> entries(1);
  std::string TemplateEntry::* part = nullptr;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (line.empty()) entries.emplace_back();
    if (line.starts_with("#: ")) {
      std::istringstream places(line.substr(3));
      for (std::string place; places >> place;)
        entries.back().files.insert(place.substr(0, place.find(':')));
    }
    if (line.starts_with("msgid ")) part = &TemplateEntry::id;
    if (line.starts_with("msgid_plural ")) part = &TemplateEntry::plural;
    if (line.starts_with("msgstr")) part = nullptr;
    if (const std::size_t quote = line.find('"'); part != nullptr && quote != std::string::npos)
      entries.back().*part += unescaped(line.substr(quote + 1, line.size() - quote - 2));
  }
  std::erase_if(entries, [](const TemplateEntry& entry) { return entry.id.empty(); });
  return entries;
}

/// Every message that a player can see, as `scripts/messages` finds them.
inline const std::vector<TemplateEntry>& message_template() {
  static const std::vector<TemplateEntry> kEntries = [] {
    const Scratch scratch;
    const std::string command = quoted_path(Path(CROKINOLE_SOURCE) / "scripts/messages") + " >" +
                                quoted_path(scratch / "template");
    if (std::system(command.c_str()) != 0) throw std::runtime_error("scripts/messages failed");
    return read_template(contents(scratch / "template"));
  }();
  return kEntries;
}

}  // namespace crokinole
