#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include "src/platform/files.hpp"

namespace crokinole {

namespace {

using Names = std::set<std::string>;

/// What each layer stands on directly: folders of the project, and libraries by their first word.
/// It may also include the folders that those stand on, but only its own libraries.
const std::map<std::string, Names> kStandsOn{
    {"text", {"fmt", "utf8proc", "utf8"}},
    {"physics", {"glm", "box2d"}},
    {"rules", {"physics", "text", "fmt"}},
    {"ai", {"rules", "assets", "tbb", "hwy"}},
    {"game", {"rules", "fmt", "nlohmann"}},
    {"src/platform", {"game", "fmt", "zip", "unzip", "zlib", "boost", "CLI"}},
    {"src/store", {"ai", "src/platform", "fmt"}},
    {"src/room", {"ai", "src/platform", "fmt"}},
    {"src/server", {"src/room", "fmt", "boost", "openssl", "SQLiteCpp"}},
    {"src/service", {"src/server", "libpq-fe"}},
    {"src/scene", {"src/store", "glm"}},
    {"src/coach", {"src/room", "src/store", "fmt"}},
    {"src/career", {"src/coach", "fmt"}},
    {"src/online", {"src/career", "fmt"}},
    {"src/play", {"src/career", "src/scene", "fmt", "glm"}},
    {"src/ui", {"src/play", "fmt", "glm", "imgui", "qrcodegen", "utf8"}},
    {"src/screens", {"src/online", "src/ui", "fmt"}},
    {"src/window",
     {"src/screens", "src/server", "fmt", "SDL", "epoxy", "GLES3", "glm", "imgui", "stb", "pango"}},
    {"src/cli", {"src/window", "fmt", "tbb"}},
};

std::vector<std::string> includes_of(const Path& path) {
  std::vector<std::string> includes;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("#include "))
      includes.push_back(line.substr(10, line.find_first_of(">\"", 10) - 10));
  }
  return includes;
}

bool reaches(const std::string& layer, const std::string& folder) {
  return layer == folder ||
         (kStandsOn.contains(layer) &&
          std::ranges::any_of(kStandsOn.at(layer),
                              [&](const std::string& below) { return reaches(below, folder); }));
}

bool may_include(const std::string& layer, const Path& file, const std::string& include) {
  if (include.ends_with(".hpp") && std::filesystem::exists(Path(CROKINOLE_SOURCE) / include))
    return reaches(layer,
                   include.substr(0, include.find('/', include.starts_with("src/") ? 4 : 0)));
  if (include.find('.') == std::string::npos) {
    const Names machine{"chrono", "filesystem", "fstream", "iostream", "cstdio", "ctime", "random"};
    return layer.starts_with("src/") || !machine.contains(include);
  }
  if (include.starts_with("box2d")) return file.stem() == "box2d_world";
  // Any other header is a system's, and belongs in a file that is named for that system.
  return kStandsOn.at(layer).contains(include.substr(0, include.find_first_of("/_."))) ||
         (include.starts_with("emscripten/") && file.stem().string().ends_with("_web")) ||

         (file.stem() == "floats4" && include == "xmmintrin.h") ||
         ((layer == "src/platform" || layer == "src/window") &&
          (file.stem().string().ends_with("_posix") || file.stem().string().ends_with("_windows")));
}

TEST(Layers, IncludesPointDownAndKeepTheMachineOut) {
  int files = 0;
  for (const auto& [layer, below] : kStandsOn) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(Path(CROKINOLE_SOURCE) / layer)) {
      ++files;
      for (const std::string& include :
           entry.is_directory() ? std::vector<std::string>() : includes_of(entry.path()))
        EXPECT_TRUE(may_include(layer, entry.path(), include))
            << entry.path() << " includes " << include;
    }
  }
  EXPECT_GT(files, 200);
}

TEST(Layers, EveryFolderOfSrcIsOneAndOnlyTheTopOnesReachAWindow) {
  for (const auto& entry : std::filesystem::directory_iterator(Path(CROKINOLE_SOURCE) / "src"))
    EXPECT_TRUE(!entry.is_directory() ||
                kStandsOn.contains("src/" + entry.path().filename().string()))
        << entry.path();
  for (const char* library : {"SDL", "epoxy"})
    EXPECT_FALSE(reaches("src/screens", library) || reaches("src/service", library));
}

}  // namespace

}  // namespace crokinole
