#include <algorithm>

#include "src/screens/importing.hpp"
#include "src/ui/dialog.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

namespace fs = std::filesystem;

/// SDL2 has no dialog for files, and this one also works with a gamepad.
class FileChooser final : public Screen {
 public:
  FileChooser() : Screen("choose a file", Kind::dialog) { enter(downloads_folder()); }

  void draw(Context& context) override {
    std::optional<Listed> chosen;
    const auto body = [&](Flow& flow) {
      context.canvas.name(flow.next(20), shown(folder_), Type::small, kQuiet);
      for (const Listed& each : listed_) {
        const Rect row = flow.next(kRowHeight, 4);
        const std::string name =
            printable(each.path.filename().string()) + (each.folder ? "/" : "");
        if (context.widgets.tile(row, name)) chosen = each;
        context.canvas.name(row.inset(12, 0), name, Type::body, each.folder ? kQuiet : kText);
      }
      if (listed_.empty()) flow.text("There is no zip or JSON file here.");
    };
    const auto up = [&] { chosen = {folder_.parent_path(), true}; };
    draw_dialog(
        context, {"Import a file", 640, 560}, body,
        {{"Up a folder", up, enabled_if(folder_.has_relative_path())}, context.back("Cancel")});
    if (chosen) choose(context, *chosen);
  }

 private:
  struct Listed {
    Path path;
    bool folder = false;
    fs::file_time_type written;
  };

  /// Files come first, from the newest, as an export has usually just arrived.
  void enter(const Path& folder) {
    std::error_code error;
    folder_ = fs::absolute(folder, error);
    listed_.clear();
    for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      std::error_code unreadable;
      const std::string ending = canonical_name(entry->path().extension().string());
      if (entry->path().filename().string().starts_with('.')) continue;
      if (entry->is_directory(unreadable)) {
        listed_.push_back({entry->path(), true});
      } else if (entry->is_regular_file(unreadable) && (ending == ".zip" || ending == ".json")) {
        listed_.push_back({entry->path(), false, entry->last_write_time(unreadable)});
      }
    }
    std::ranges::sort(listed_, [](const Listed& one, const Listed& other) {
      return std::tie(one.folder, other.written, one.path) <
             std::tie(other.folder, one.written, other.path);
    });
  }

  void choose(Context& context, const Listed& chosen) {
    if (chosen.folder) {
      enter(chosen.path);
      return context.widgets.reset();
    }
    try {
      std::vector<NamedBytes> files{{chosen.path.filename().string(), {}}};
      files[0].bytes = read_file(chosen.path, kMostZipBytes);
      context.pop();
      take_files(context, std::move(files));
    } catch (const InputError& error) {
      context.notices.push_back(shown(chosen.path) + ": " + error.what());
    }
  }

  Path folder_;
  std::vector<Listed> listed_;
};

}  // namespace

void ask_for_files(Context& context) {
  context.push(std::make_unique<FileChooser>());
}

}  // namespace crokinole
