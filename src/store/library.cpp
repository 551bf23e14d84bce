#include "src/store/library.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <ctime>

#include "game/text.hpp"

namespace crokinole {

namespace fs = std::filesystem;

namespace {

/// Undoes the escapes of named_save_path.
std::string name_of(std::string_view stem) {
  std::string name;
  for (std::size_t i = 0; i < stem.size(); ++i) {
    unsigned char code = 0;
    const bool escaped =
        stem[i] == '%' && i + 2 < stem.size() &&
        std::from_chars(&stem[i + 1], &stem[i + 1] + 2, code, 16).ptr == &stem[i + 1] + 2;
    name += escaped ? static_cast<char>(code) : stem[i];
    if (escaped) i += 2;
  }
  return printable(name);
}

}  // namespace

Path autosave_folder(const Path& data) {
  return data / "games";
}

std::vector<Path> json_files(const Path& folder) {
  std::vector<Path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    const Path& path = entry->path();
    std::error_code unreadable;
    const bool hidden = path.filename().string().starts_with('.');
    if (!hidden && canonical_name(path.extension().string()) == ".json" &&
        entry->is_regular_file(unreadable))
      paths.push_back(path);
  }
  std::ranges::sort(paths);
  return paths;
}

std::vector<ShelvedGame> shelved_games(const Path& data) {
  std::vector<ShelvedGame> games;
  for (const bool named : {false, true}) {
    for (const Path& path : json_files(named ? data / "saves" : autosave_folder(data))) {
      std::error_code error;
      const auto saved = std::chrono::file_clock::to_sys(fs::last_write_time(path, error));
      if (!error)
        games.push_back({path, named ? name_of(path.stem().string()) : "",
                         std::chrono::time_point_cast<std::chrono::system_clock::duration>(saved)});
    }
  }
  std::ranges::stable_sort(games, std::greater(), &ShelvedGame::saved);
  return games;
}

Path named_save_path(const Path& data, std::string_view name) {
  std::string stem;
  for (const char letter : name) {
    const auto code = static_cast<unsigned char>(letter);
    const bool risky = code < 0x20 || code == 0x7f ||
                       std::string_view("%/\\:*?\"<>|").find(letter) != std::string_view::npos ||
                       (stem.empty() && (letter == '.' || letter == '-'));
    stem += risky ? fmt::format("%{:02X}", code) : std::string(1, letter);
  }
  return data / "saves" / (stem + ".json");
}

std::string time_text(std::chrono::system_clock::time_point time, const char* format) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm local{};
  localtime_r(&seconds, &local);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

}  // namespace crokinole
