#include "src/platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <system_error>

#include "src/platform/file_faults.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace fs = std::filesystem;

namespace {

std::string last_error() {
  return std::generic_category().message(errno);
}

/// A draft is called this, then its writer's process number, then ".tmp".
std::string draft_prefix(std::string_view file) {
  return fmt::format(".{}.", file.substr(0, 100));
}

Path xdg_folder(const char* variable, const char* under_home) {
  const char* chosen = std::getenv(variable);
  if (chosen != nullptr && chosen[0] == '/') return Path(chosen) / "crokinole";
  const char* home = std::getenv("HOME");
  return Path(home != nullptr ? home : ".") / under_home / "crokinole";
}

}  // namespace

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

std::string Descriptor::read_some() const {
  std::array<char, 65536> buffer;
  while (true) {
    const ssize_t count = read(number_, buffer.data(), buffer.size());
    if (count >= 0) return {buffer.data(), static_cast<std::size_t>(count)};
    if (errno != EINTR) throw InputError("cannot be read: {cause}", last_error());
  }
}

bool Descriptor::write_all(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = write(number_, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

Descriptor open_input(const Path& path) {
  Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) throw InputError("cannot be opened: {cause}", last_error());
  return file;
}

void write_file(const Path& path, std::string_view bytes) {
  std::error_code ignored;
  // A device or a pipe must be written to, not replaced.
  if (path == "-" || fs::is_other(path, ignored)) {
    const Descriptor device(path == "-" ? dup(STDOUT_FILENO)
                                        : open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!device.is_open() || !device.write_all(bytes)) fail_to_write(path);
    return;
  }

  const Path target = fs::is_symlink(path, ignored) ? fs::weakly_canonical(path, ignored) : path;
  const Path folder = folder_of(target);
  remove_abandoned_drafts(folder, target.filename().string());
  const Path draft =
      folder / fmt::format("{}{}.tmp", draft_prefix(target.filename().string()), getpid());
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file.is_open()) fail_to_write(path);
  flock(file.number(), LOCK_EX);
  if (const fs::file_status old = fs::status(target, ignored); fs::exists(old))
    fs::permissions(draft, old.permissions(), ignored);
  if (!file.write_all(bytes) || fsync(file.number()) != 0 ||
      rename(draft.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    unlink(draft.c_str());
    fail_to_write(path, cause);
  }
  const Descriptor directory(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (directory.is_open()) fsync(directory.number());
}

void require_writable(const Path& path) {
  std::error_code ignored;
  if (path == "-" || fs::is_other(path, ignored)) return;
  if (access(folder_of(path).c_str(), W_OK) != 0) fail_to_write(path);
  if (fs::is_directory(path, ignored)) fail_to_write(path, EISDIR);
}

Path config_folder() {
  return xdg_folder("XDG_CONFIG_HOME", ".config");
}
Path data_folder() {
  return xdg_folder("XDG_DATA_HOME", ".local/share");
}

Path downloads_folder() {
  const char* const home = std::getenv("HOME");
  const Path folder = home != nullptr ? home : ".";
  std::error_code unknown;
  return fs::is_directory(folder / "Downloads", unknown) ? folder / "Downloads" : folder;
}

void make_private_folder_for(const Path& file) {
  Path folder;
  for (const Path& part : folder_of(file)) {
    folder /= part;
    std::error_code unknown;
    if (!fs::is_directory(folder, unknown) && mkdir(folder.c_str(), S_IRWXU) != 0 &&
        errno != EEXIST)
      fail_to_write(file);
  }
}

void remove_abandoned_drafts(const Path& folder, std::string_view only) {
  for (const Path& path : files_in(folder)) {
    const std::string name = path.filename().string();
    if (!name.starts_with(only.empty() ? "." : draft_prefix(only)) || !name.ends_with(".tmp"))
      continue;
    const std::string number = path.stem().extension().string();
    const pid_t writer = number.empty() ? 0 : as_number<pid_t>(number.substr(1)).value_or(0);
    if (writer <= 0) continue;
    // A writer that runs is about to lock its draft, unless its number has been given out again.
    std::error_code gone;
    const bool old = fs::file_time_type::clock::now() - fs::last_write_time(path, gone) >
                     std::chrono::minutes(1);
    if (!old && (kill(writer, 0) == 0 || errno != ESRCH)) continue;
    const Descriptor draft(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (draft.is_open() && flock(draft.number(), LOCK_EX | LOCK_NB) == 0) unlink(path.c_str());
  }
}

Descriptor lock_folder(const Path& folder) {
  Descriptor lock(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (lock.is_open()) flock(lock.number(), LOCK_EX);
  return lock;
}

Claim::Claim(Path path) : path_(std::move(path)) {
  while (!held()) {
    Descriptor file(open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    struct stat status{};
    if (!file.is_open() || flock(file.number(), LOCK_EX | LOCK_NB) != 0 ||
        fstat(file.number(), &status) != 0)
      return;
    // Its last holder may have removed it since it was opened.
    if (status.st_nlink > 0) lock_ = std::move(file);
  }
}

Claim::~Claim() {
  if (held()) unlink(path_.c_str());
}

}  // namespace crokinole
