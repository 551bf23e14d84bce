#include <algorithm>

#include "src/screens/files/importing.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

namespace fs = std::filesystem;

/// SDL2 has no dialog for files, and this one also works with a gamepad.
class FileChooser final : public Screen {
 public:
  explicit FileChooser(const Services& services) : Screen(services, "choose-a-file", Kind::dialog) {
    enter(downloads_folder());
  }

  Page page(const Viewport& /*viewport*/) override {
    const auto up = [this] { choose({folder_.parent_path(), true}); };
    Dialog dialog{tr("Import a file"), 640, 560};
    dialog.footer = {button(msg("Up a folder"), enabled_if(folder_.has_relative_path()), up),
                     go.back(msg("Cancel"))};
    dialog.body.picture([this](const Ui& ui, Flow& flow) {
      ui.canvas.name(flow.next(20), shown(folder_), Type::small, kQuiet);
    });
    for (const Listed& each : listed_) {
      const std::string name = printable(each.path.filename().string()) + (each.folder ? "/" : "");
      const auto face = [name, colour = each.folder ? kQuiet : kText](const Ui& ui, Rect row) {
        ui.canvas.name(row.inset(12, 0), name, Type::body, colour);
      };
      dialog.body.add(button(verbatim(name), [this, each] { choose(each); }).with_face(face),
                      kRowHeight, 4);
    }
    if (listed_.empty()) dialog.body.text(tr("There is no zip or JSON file here."));
    return dialog;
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

  void choose(const Listed& chosen) {
    if (chosen.folder) {
      enter(chosen.path);
      return go.refocus();
    }
    go.or_tell_why([&] {
      std::vector<NamedBytes> files{{chosen.path.filename().string(), {}}};
      files[0].bytes =
          naming(shown(chosen.path), [&] { return read_file(chosen.path, kMostZipBytes); });
      go.pop();
      go.run(take_files, std::move(files));
    });
  }

  Path folder_;
  std::vector<Listed> listed_;
};

}  // namespace

void ask_for_files(const Services& services) {
  services.go.push([](const Services& all) { return std::make_unique<FileChooser>(all); });
}

}  // namespace crokinole
