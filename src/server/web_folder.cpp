#include "src/server/web_folder.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include "src/platform/machine.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

std::string_view type_of_file(const Path& file) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kTypes{
      {{".html", "text/html; charset=utf-8"},
       {".js", "text/javascript"},
       {".css", "text/css"},
       {".wasm", "application/wasm"},
       {".webmanifest", "application/manifest+json"},
       {".json", "application/json"},
       {".png", "image/png"},
       {".jpg", "image/jpeg"},
       {".txt", "text/plain; charset=utf-8"},
       {".md", "text/plain; charset=utf-8"}}};
  for (const auto& [ending, type] : kTypes) {
    if (file.extension() == ending) return type;
  }
  return "application/octet-stream";
}

/// The build's names need no escapes, so none is ever undone.
bool is_plain_path(std::string_view path) {
  return path.starts_with('/') && path.find("/.") == std::string_view::npos &&
         path.find("//") == std::string_view::npos &&
         std::ranges::all_of(path, [](unsigned char letter) {
           return (letter < 0x80 && std::isalnum(letter) != 0) || letter == '/' || letter == '.' ||
                  letter == '-' || letter == '_';
         });
}

}  // namespace

std::optional<WebFolder::File> WebFolder::find(std::string_view path) {
  constexpr std::size_t kMostBytes = std::size_t{64} << 20;
  if (folder_.empty() || !is_plain_path(path)) return std::nullopt;
  try {
    const Path root = std::filesystem::canonical(folder_);
    // This follows links, which may lead out.
    const Path file = std::filesystem::canonical(
        path.ends_with('/') ? root / path.substr(1) / "index.html" : root / path.substr(1));
    if (std::ranges::mismatch(root, file).in1 != root.end() || !is_regular_file(file))
      return std::nullopt;

    auto& [written, bytes] = read_[file];
    const std::filesystem::file_time_type now = last_write_time(file);
    if (std::exchange(written, now) != now || !bytes)
      bytes = std::make_shared<const std::string>(read_file(file, kMostBytes));
    return File{bytes, type_of_file(file), path.starts_with("/app-")};
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

Path usual_web_folder() {
  for (const char* place : {"web", "../share/crokinole/web", "../share/crokinole-server/web"}) {
    std::error_code unknown;
    if (Path folder = program_folder() / place; exists(folder / "index.html", unknown))
      return folder;
  }
  return {};
}

}  // namespace crokinole
