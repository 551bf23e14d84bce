#include "src/platform/storage_web.hpp"

#include <algorithm>

#include "src/platform/language.hpp"
#include "src/platform/page_web.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

using emscripten::val;

std::string folder_of(Shelf shelf) {
  return shelf == Shelf::settings ? "config/" : std::string(kShelfFolders[index_of(shelf)]);
}

std::string key_of(const StoredName& name) {
  return folder_of(name.shelf) + name.file;
}

/// No write fails. What the browser will not keep stays in memory, and the page says so.
class BrowserStorage final : public Storage {
 public:
  [[nodiscard]] bool has(const StoredName& name) const override {
    return files_.call<bool>("has", key_of(name));
  }

  [[nodiscard]] std::vector<StoredFile> list(Shelf shelf) const override {
    std::vector<StoredFile> files;
    for (const val& each :
         emscripten::vecFromJSArray<val>(files_.call<val>("list", folder_of(shelf)))) {
      const std::chrono::duration<double, std::milli> written(each["written"].as<double>());
      if (const auto file = each["file"].as<std::string>(); file.ends_with(".json"))
        files.push_back({{shelf, file}, Time(std::chrono::duration_cast<Time::duration>(written))});
    }
    std::ranges::sort(files, {}, [](const StoredFile& each) { return each.name.file; });
    return files;
  }

  [[nodiscard]] bool load(const StoredName& name) override {
    return files_.call<bool>("load", key_of(name));
  }

  [[nodiscard]] bool load_all() override { return files_.call<bool>("loadAll"); }

  [[nodiscard]] std::string read(const StoredName& name, std::size_t most_bytes) const override {
    const val text = files_.call<val>("read", key_of(name));
    if (text.isUndefined())
      throw InputError(has(name) ? msg("the browser has not given it back")
                                 : msg("there is no such file"));
    if (text["length"].as<std::size_t>() > most_bytes) throw InputError("the file is too large");
    return text.as<std::string>();
  }

  void write(const StoredName& name, std::string_view bytes) override {
    files_.call<void>("write", key_of(name), std::string(bytes));
  }

  void set_date(const StoredName& name, Time written) override {
    files_.call<void>(
        "setDate", key_of(name),
        std::chrono::duration<double, std::milli>(written.time_since_epoch()).count());
  }

  void remove(const StoredName& name) override { files_.call<void>("remove", key_of(name)); }

  std::optional<StoredName> set_aside(const StoredName& name) override {
    const StoredName aside = name_for_damaged(name);
    const bool moved = files_.call<bool>("rename", key_of(name), key_of(aside));
    return moved ? std::optional(aside) : std::nullopt;
  }

  /// A page reads and rewrites a small file in one task, with nothing to wait for.
  [[nodiscard]] Hold hold(Shelf /*shelf*/) override { return std::make_shared<bool>(); }

  [[nodiscard]] Hold claim(const StoredName& name) override {
    if (!files_.call<bool>("claim", key_of(name))) return nullptr;
    return {this, [files = files_, key = key_of(name)](const void* /*owner*/) {
              files.call<void>("release", key);
            }};
  }

  [[nodiscard]] bool keeps_claim(const StoredName& name) const override {
    return files_.call<bool>("keepsClaim", key_of(name));
  }

  [[nodiscard]] std::string place_of(const StoredName& name) const override {
    return tr("{file} in this browser", name.file);
  }

 private:
  const PagePart files_ = page("files");
};

}  // namespace

std::unique_ptr<Storage> browser_storage() {
  return std::make_unique<BrowserStorage>();
}

}  // namespace crokinole
