#pragma once

#include "src/platform/jobs.hpp"
#include "src/scene/sound_output.hpp"
#include "src/screens/player_records.hpp"
#include "src/screens/shell.hpp"

namespace crokinole {

class Navigator;
class SessionOpener;

/// What outlives every screen. A screen takes what it needs from this as it is made, and keeps only
/// that. The steps between screens, such as opening a file, are functions that are given all of it.
struct Services {
  Navigator& go;
  Storage& storage;
  Jobs& jobs;
  SoundOutput& speaker;
  Settings& settings;
  Notices& notices;
  Roster& roster;
  Shell& shell;
  SessionOpener& online;
  KeySpeller spell_key;
  PlayerRecords records{storage, notices, roster, settings};

  [[nodiscard]] Controller person() const { return records.person(); }
};

}  // namespace crokinole
