#include "src/store/drill_library.hpp"

#include "assets/assets.hpp"
#include "game/input_error.hpp"
#include "game/text.hpp"
#include "src/store/library.hpp"

namespace crokinole {

std::vector<Drill> built_in_drills() {
  std::vector<Drill> drills;
  for (const Asset& file : all_assets()) {
    if (file.name.starts_with("drills/")) drills.push_back(read_drill(Document(file.bytes).root()));
  }
  return drills;
}

std::vector<Drill> own_drills(const Path& data, Notices& notices) {
  constexpr std::size_t kMostBytes = std::size_t{1} << 20;
  std::vector<Drill> drills;
  for (const Path& path : json_files(data / "drills")) {
    const std::string subject = "Drill " + shown(path.filename()) + ": ";
    try {
      Document document(decode_text(read_file(path, kMostBytes)));
      drills.push_back(read_drill(document.root()));
      for (const std::string& warning : document.warnings()) notices.push_back(subject + warning);
    } catch (const InputError& error) {
      notices.push_back(subject + error.what());
    }
  }
  return drills;
}

}  // namespace crokinole
