#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <set>

#include "tests/support/program.hpp"

namespace crokinole {

namespace {

/// What each layer may include: folders of the project, and libraries by their first word.
const std::map<std::string, std::set<std::string>> kAllowed{
    {"physics", {"physics", "glm", "box2d"}},
    {"rules", {"physics", "rules", "fmt"}},
    {"ai", {"physics", "rules", "ai", "assets", "tbb"}},
    {"game", {"physics", "rules", "game", "fmt", "nlohmann"}},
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

TEST(Layers, IncludesPointDownAndKeepTheMachineOut) {
  const std::set<std::string> machine{"chrono", "filesystem", "fstream", "iostream", "cstdio",
                                      "ctime",  "random",     "imgui.h", "SDL.h",    "unistd.h"};
  int files = 0;
  for (const auto& [layer, allowed] : kAllowed) {
    for (const auto& entry : std::filesystem::directory_iterator(Path(CROKINOLE_SOURCE) / layer)) {
      ++files;
      for (const std::string& include : includes_of(entry.path())) {
        const std::size_t slash = include.find('/');
        EXPECT_TRUE(slash == std::string::npos ? !machine.contains(include)
                                               : allowed.contains(include.substr(0, slash)))
            << entry.path() << " includes " << include;
        EXPECT_TRUE(!include.starts_with("box2d") || entry.path().stem() == "box2d_world")
            << entry.path();
      }
    }
  }
  EXPECT_GT(files, 50);
}

}  // namespace

}  // namespace crokinole
