#pragma once

#include <array>
#include <functional>
#include <future>
#include <memory>

#include "rules/placement.hpp"
#include "src/platform/calendar.hpp"
#include "src/platform/files.hpp"
#include "src/platform/system.hpp"

namespace crokinole {

/// The kinds of file that a player has. Each is kept in a place of its own.
enum class Shelf : std::uint8_t {
  settings,
  records,
  autosaves,
  named_saves,
  drills,
  /// Copies of what an import or a join has replaced.
  replaced,
  /// Games that can still be restored.
  deleted,
};
inline constexpr std::array kShelves{Shelf::settings,    Shelf::records, Shelf::autosaves,
                                     Shelf::named_saves, Shelf::drills,  Shelf::replaced,
                                     Shelf::deleted};
/// Inside the player's own folder, and in an export.
inline constexpr std::array<std::string_view, kShelves.size()> kShelfFolders{
    "", "", "games/", "saves/", "drills/", "replaced/", "deleted/"};

struct StoredName {
  Shelf shelf = Shelf::records;
  std::string file;
  bool operator==(const StoredName&) const = default;
};

struct StoredFile {
  StoredName name;
  /// As the system says, which may be wrong.
  Time written;
};

/// Keeps other running copies of the game from something, until the last copy of it goes.
using Hold = std::shared_ptr<const void>;

/// The player's files, wherever this system keeps them. Any thread may use it.
class Storage {
 public:
  Storage() = default;
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;
  virtual ~Storage() = default;

  [[nodiscard]] virtual bool has(const StoredName& name) const = 0;
  /// The `.json` files, in name order.
  [[nodiscard]] virtual std::vector<StoredFile> list(Shelf shelf) const = 0;
  /// A browser fetches a game only when it is wanted. These two start on that, and say whether
  /// `read` can now have its answer.
  [[nodiscard]] virtual bool load(const StoredName& /*name*/) { return true; }
  [[nodiscard]] virtual bool load_all() { return true; }
  /// Throws InputError, which does not name the file.
  [[nodiscard]] virtual std::string read(const StoredName& name, std::size_t most_bytes) const = 0;
  /// Whole or not at all. Throws InputError naming the file and the cause.
  virtual void write(const StoredName& name, std::string_view bytes) = 0;
  /// These two do nothing if they cannot.
  virtual void set_date(const StoredName& name, Time written) = 0;
  virtual void remove(const StoredName& name) = 0;
  /// Gives a damaged file a free name beside it, and returns that. Nothing if it cannot.
  virtual std::optional<StoredName> set_aside(const StoredName& name) = 0;

  /// Waits for the shelf, so that a file on it can be read and rewritten as one step.
  [[nodiscard]] virtual Hold hold(Shelf shelf) = 0;
  /// Makes a file this copy's own. Empty if another copy has done so.
  [[nodiscard]] virtual Hold claim(const StoredName& name) = 0;

  /// Whether a claim still holds. Where there are no locks, it lapses when another copy writes.
  [[nodiscard]] virtual bool keeps_claim(const StoredName& /*name*/) const { return true; }
  /// Runs slow writing after any given before, off this thread if the system has others. The
  /// future gives what the task throws.
  virtual std::future<void> later(std::function<void()> task) {
    std::packaged_task<void()> now(std::move(task));
    now();
    return now.get_future();
  }

  /// How a message names a file.
  [[nodiscard]] virtual std::string place_of(const StoredName& name) const = 0;
  /// Which stored file a path leads to, if any.
  [[nodiscard]] virtual std::optional<StoredName> name_at(const Path& /*path*/) const {
    return std::nullopt;
  }

 protected:
  /// Where `set_aside` puts a file.
  [[nodiscard]] StoredName name_for_damaged(const StoredName& name) const {
    StoredName aside{name.shelf, name.file + ".damaged"};
    for (int copy = 2; has(aside); ++copy)
      aside.file = name.file + ".damaged-" + std::to_string(copy);
    return aside;
  }
};

}  // namespace crokinole
