#include "src/platform/disk_storage.hpp"

#include "src/platform/thread_pool.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace fs = std::filesystem;

namespace {

class DiskStorage final : public Storage {
 public:
  explicit DiskStorage(Folders folders) : folders_(std::move(folders)) {
    for (const Shelf shelf : kShelves) remove_abandoned_drafts(folder(shelf));
    for (const Path& path : files_in(folder(Shelf::autosaves))) {
      if (path.extension() == ".lock" && path.filename().string().starts_with('.'))
        remove_abandoned_claim(path);
    }
  }

  [[nodiscard]] bool has(const StoredName& name) const override {
    std::error_code unknown;
    return fs::exists(path_of(name), unknown);
  }

  [[nodiscard]] std::vector<StoredFile> list(Shelf shelf) const override {
    std::vector<StoredFile> files;
    for (const Path& path : files_in(folder(shelf))) {
      const std::string file = path.filename().string();
      if (file.starts_with('.') || canonical_name(path.extension().string()) != ".json") continue;
      std::error_code gone;
      const auto written = std::chrono::file_clock::to_sys(fs::last_write_time(path, gone));
      if (!gone)
        files.push_back({{shelf, file}, std::chrono::time_point_cast<Time::duration>(written)});
    }
    return files;
  }

  [[nodiscard]] std::string read(const StoredName& name, std::size_t most_bytes) const override {
    return read_file(path_of(name), most_bytes);
  }

  void write(const StoredName& name, std::string_view bytes) override {
    make_private_folder_for(path_of(name));
    write_file(path_of(name), bytes);
  }

  void set_date(const StoredName& name, Time written) override {
    std::error_code ignored;
    fs::last_write_time(path_of(name), std::chrono::file_clock::from_sys(written), ignored);
  }

  void remove(const StoredName& name) override {
    std::error_code ignored;
    fs::remove(path_of(name), ignored);
  }

  std::optional<StoredName> set_aside(const StoredName& name) override {
    const StoredName aside = name_for_damaged(name);
    std::error_code error;
    fs::rename(path_of(name), path_of(aside), error);
    return error ? std::nullopt : std::optional(aside);
  }

  [[nodiscard]] Hold hold(Shelf shelf) override {
    prepare(shelf);
    return std::make_shared<Descriptor>(lock_folder(folder(shelf)));
  }

  [[nodiscard]] Hold claim(const StoredName& name) override {
    prepare(name.shelf);
    // The file itself is replaced at each write, so it cannot carry the lock.
    auto claim = std::make_shared<Claim>(folder(name.shelf) /
                                         ("." + Path(name.file).stem().string() + ".lock"));
    return claim->held() ? claim : nullptr;
  }

  std::future<void> later(std::function<void()> task) override {
    const auto packaged = std::make_shared<std::packaged_task<void()>>(std::move(task));
    std::future<void> done = packaged->get_future();
    writer_.post([packaged] { (*packaged)(); });
    return done;
  }

  [[nodiscard]] std::string place_of(const StoredName& name) const override {
    return shown(path_of(name));
  }

  [[nodiscard]] std::optional<StoredName> name_at(const Path& path) const override {
    std::error_code unknown;
    for (const Shelf shelf : kShelves) {
      if (fs::equivalent(fs::absolute(path, unknown).parent_path(), folder(shelf), unknown))
        return StoredName{shelf, path.filename().string()};
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] Path folder(Shelf shelf) const {
    if (shelf == Shelf::settings) return folders_.config;
    return (folders_.data / kShelfFolders[index_of(shelf)]).parent_path();
  }

  [[nodiscard]] Path path_of(const StoredName& name) const {
    return folder(name.shelf) / name.file;
  }

  void prepare(Shelf shelf) const {
    try {
      make_private_folder_for(folder(shelf) / "file");
    } catch (const InputError&) {
      // The write that follows reports it.
    }
  }

  Folders folders_;
  ThreadPool writer_{1};
};

}  // namespace

std::unique_ptr<Storage> disk_storage(const Folders& folders) {
  return std::make_unique<DiskStorage>(folders);
}

}  // namespace crokinole
