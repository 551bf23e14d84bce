#include "src/platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <share.h>
#include <shlobj.h>
#include <sys/stat.h>
#include <array>
#include <memory>
#include <thread>
#include "src/platform/file_faults.hpp"

namespace crokinole {

namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// With `_SH_DENYRW`, nobody else can open it meanwhile, which serves as a lock.
Descriptor open_file(const Path& path, int flags, int sharing = _SH_DENYNO) {
  return Descriptor(
      _wsopen(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, sharing, _S_IREAD | _S_IWRITE));
}

Descriptor open_lock(const Path& path) {
  return open_file(path, _O_RDWR | _O_CREAT | _O_TEMPORARY, _SH_DENYRW);
}

Path known_folder(const KNOWNFOLDERID& id) {
  wchar_t* text = nullptr;
  const HRESULT result = SHGetKnownFolderPath(id, KF_FLAG_CREATE, nullptr, &text);
  const std::unique_ptr<wchar_t, void (*)(void*)> owner(text, CoTaskMemFree);
  return SUCCEEDED(result) ? Path(text) : Path(".");
}

Path game_folder(const wchar_t* variable, const KNOWNFOLDERID& usual) {
  const wchar_t* chosen = _wgetenv(variable);
  return (chosen != nullptr && Path(chosen).is_absolute() ? Path(chosen) : known_folder(usual)) /
         "Crokinole";
}

/// A reader or a virus scanner may hold the old file for a moment.
bool replace_file(const Path& draft, const Path& path) {
  for (int attempt = 0; attempt < 50; ++attempt, std::this_thread::sleep_for(10ms)) {
    if (MoveFileExW(draft.c_str(), path.c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
      return true;
  }
  errno = EACCES;
  return false;
}

}  // namespace

Descriptor::~Descriptor() {
  if (is_open()) _close(number_);
}

std::string Descriptor::read_some() const {
  std::array<char, 65536> buffer;
  const int count = _read(number_, buffer.data(), buffer.size());
  if (count < 0)
    throw InputError("cannot be read: {cause}", std::generic_category().message(errno));
  return {buffer.data(), static_cast<std::size_t>(count)};
}

bool Descriptor::write_all(std::string_view bytes) const {
  while (!bytes.empty()) {
    const auto part = static_cast<unsigned>(std::min<std::size_t>(bytes.size(), 1 << 20));
    const int count = _write(number_, bytes.data(), part);
    if (count <= 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

Descriptor open_input(const Path& path) {
  Descriptor file = path == "-" ? Descriptor(_dup(0)) : open_file(path, _O_RDONLY);
  if (!file.is_open())
    throw InputError("cannot be opened: {cause}", std::generic_category().message(errno));
  return file;
}

void write_file(const Path& path, std::string_view bytes) {
  if (path == "-") {
    if (!Descriptor(_dup(1)).write_all(bytes)) fail_to_write(path);
    return;
  }
  const std::string name = path.filename().string();
  remove_abandoned_drafts(folder_of(path), name);
  const Path draft = folder_of(path) / fmt::format(".{}.{}.tmp", name, GetCurrentProcessId());
  Descriptor file = open_file(draft, _O_WRONLY | _O_CREAT | _O_TRUNC);
  if (!file.is_open()) fail_to_write(path);
  const bool written = file.write_all(bytes) && _commit(file.number()) == 0;
  int cause = errno;
  file = Descriptor();
  if (written && replace_file(draft, path)) return;
  if (written) cause = errno;
  _wunlink(draft.c_str());
  fail_to_write(path, cause);
}

void require_writable(const Path& path) {
  std::error_code unknown;
  if (path == "-") return;
  if (!fs::is_directory(folder_of(path), unknown)) fail_to_write(path, ENOENT);
  if (fs::is_directory(path, unknown)) fail_to_write(path, EISDIR);
}

Path config_folder() {
  return game_folder(L"XDG_CONFIG_HOME", FOLDERID_RoamingAppData);
}

Path data_folder() {
  return game_folder(L"XDG_DATA_HOME", FOLDERID_LocalAppData);
}

Path downloads_folder() {
  return known_folder(FOLDERID_Downloads);
}

void make_private_folder_for(const Path& file) {
  // What is made inside a user's own folders is theirs alone.
  std::error_code fault;
  fs::create_directories(folder_of(file), fault);
  if (fault) fail_to_write(file, fault.default_error_condition().value());
}

void remove_abandoned_drafts(const Path& folder, std::string_view only) {
  for (const Path& path : files_in(folder)) {
    const std::string name = path.filename().string();
    const std::string number = path.stem().extension().string();
    std::error_code gone;
    if (name.starts_with(only.empty() ? "." : fmt::format(".{}.", only)) &&
        name.ends_with(".tmp") && number.size() > 1 &&
        number.find_first_not_of(".0123456789") == std::string::npos &&
        fs::file_time_type::clock::now() - fs::last_write_time(path, gone) > 1min)
      fs::remove(path, gone);
  }
}

Descriptor lock_folder(const Path& folder) {
  for (int attempt = 0;; ++attempt, std::this_thread::sleep_for(5ms)) {
    Descriptor lock = open_lock(folder / ".lock");
    if (lock.is_open() || errno != EACCES || attempt == 400) return lock;
  }
}

Claim::Claim(Path path) : path_(std::move(path)), lock_(open_lock(path_)) {}

// The system removes the file as it closes.
Claim::~Claim() = default;

}  // namespace crokinole
