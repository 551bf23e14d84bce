#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>

namespace crokinole {

inline std::filesystem::path fixture(const std::filesystem::path& name) {
  return std::filesystem::path(CROKINOLE_SOURCE) / "tests/fixtures" / name;
}

inline std::string contents(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot open " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

}  // namespace crokinole
