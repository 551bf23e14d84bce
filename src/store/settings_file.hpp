#pragma once

#include "src/platform/storage.hpp"
#include "src/store/notices.hpp"
#include "src/store/settings.hpp"

namespace crokinole {

inline const StoredName kSettingsName{Shelf::settings, "settings.json"};

/// The player's settings, as one running copy of the game has them.
class SettingsFile {
 public:
  /// Whatever is missing or cannot be used keeps its usual value.
  SettingsFile(Storage& storage, KeySpeller speller, Notices& notices);

  /// As last read or stored.
  [[nodiscard]] const Settings& stored() const { return stored_; }
  /// Stores what has changed. All else in the file stays, whoever put it there.
  void store(const Settings& settings, Notices& notices);

 private:
  Storage& storage_;
  KeySpeller speller_;
  Settings stored_;
};

/// The settings in the text of such a file from elsewhere.
Settings settings_in(const std::string& text, KeySpeller speller, Notices& notices);

/// The way to shoot in the stored settings. It changes no file, and reports no fault.
Release stored_release(const Storage& storage);

}  // namespace crokinole
