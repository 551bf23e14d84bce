#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace crokinole {

using Path = std::filesystem::path;

/// Closes a file descriptor when it goes.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

  /// Waits for some bytes. Empty at the end. Throws InputError.
  [[nodiscard]] std::string read_some() const;
  /// False, with `errno` set, if not all of it was written.
  [[nodiscard]] bool write_all(std::string_view bytes) const;

 private:
  int number_;
};

/// "-" is standard input. Throws InputError, which does not name the file.
Descriptor open_input(const Path& path);
std::string read_file(const Path& path, std::size_t most_bytes);

/// How a message names a file.
std::string shown(const Path& path);

/// Replaces the file as a whole or not at all, whenever the program or the machine stops.
/// Throws InputError naming the file and the cause.
void write_file(const Path& path, std::string_view bytes);

/// Throws as write_file would, so that a long job can fail before it starts.
void require_writable(const Path& path);

/// The game's folders for settings and for saved games, by the system's convention. They may not
/// exist yet.
Path config_folder();
Path data_folder();
/// Where a player looks for a file that a program has made for them.
Path downloads_folder();

/// Makes any missing folders above a file, for their owner alone. Throws as write_file does.
void make_private_folder_for(const Path& file);
/// The ordinary files in a folder, in name order. None if it cannot be read.
std::vector<Path> files_in(const Path& folder);

/// Removes the unfinished files that write_file leaves in a folder when its program is killed:
/// those for the file called `only`, or else all.
void remove_abandoned_drafts(const Path& folder, std::string_view only = {});

/// Holds a folder against other copies of the program, while a file in it is read and rewritten.
Descriptor lock_folder(const Path& folder);

/// A lock file, which is there for as long as this holds it.
class Claim {
 public:
  explicit Claim(Path path);
  ~Claim();

  [[nodiscard]] bool held() const { return lock_.is_open(); }

 private:
  Path path_;
  Descriptor lock_;
};

/// Removes a lock file that nobody holds.
inline void remove_abandoned_claim(const Path& path) {
  const Claim taken_and_given_up(path);
}

}  // namespace crokinole
