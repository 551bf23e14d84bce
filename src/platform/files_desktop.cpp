#include "src/platform/files.hpp"

#include <algorithm>
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace fs = std::filesystem;

std::string read_file(const Path& path, std::size_t most_bytes) {
  const auto require_fit = [&](std::uintmax_t size) {
    if (size > most_bytes)
      throw InputError("is larger than the limit of {size} MiB", most_bytes >> 20);
  };
  const Descriptor file = open_input(path);
  std::error_code unknown;
  if (const std::uintmax_t size = fs::file_size(path, unknown); !unknown) require_fit(size);
  std::string bytes;
  for (std::string more = file.read_some(); !more.empty(); more = file.read_some()) {
    bytes += more;
    require_fit(bytes.size());
  }
  return bytes;
}

std::string shown(const Path& path) {
  return path == "-" ? "standard input" : printable(path.string());
}

std::vector<Path> files_in(const Path& folder) {
  std::vector<Path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code unreadable;
    if (entry->is_regular_file(unreadable)) paths.push_back(entry->path());
  }
  std::ranges::sort(paths);
  return paths;
}

}  // namespace crokinole
