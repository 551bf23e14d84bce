#include "src/store/own_file.hpp"

#include <fmt/core.h>

#include "game/input_error.hpp"
#include "game/text.hpp"

namespace crokinole {

bool read_own_file(const Path& path, Notices& notices,
                   const std::function<void(const Field&)>& read) {
  constexpr std::size_t kMostBytes = std::size_t{16} << 20;
  std::error_code error;
  if (!std::filesystem::exists(path, error)) return true;
  const std::string name = shown(path.filename());
  const auto leave = [&](const InputError& cause) {
    notices.push_back(
        fmt::format("{}: {}. It is left as it is, and changes are not kept.", name, cause.what()));
    return false;
  };
  std::string bytes;
  try {
    bytes = read_file(path, kMostBytes);
  } catch (const InputError& unreadable) {
    return leave(unreadable);
  }
  try {
    read(Document(decode_text(bytes)).root());
    return true;
  } catch (const NewerVersionError& newer) {
    return leave(newer);
  } catch (const InputError& damage) {
    const std::optional<Path> aside = set_aside(path);
    notices.push_back(fmt::format(
        "{} is damaged ({}). {}", name, damage.what(),
        aside ? "It is kept as " + shown(aside->filename()) + ", and the game starts afresh."
              : "It could not be set aside, so changes are not kept."));
    return aside.has_value();
  }
}

void rewrite_own_file(const Path& path, Notices& notices,
                      const std::function<void(const Field&)>& read,
                      const std::function<std::string()>& text) {
  const Descriptor lock = lock_folder(path.parent_path());
  const bool writable = read_own_file(path, notices, read);
  const std::string bytes = text();
  if (!writable) return;
  try {
    make_folder_for(path);
    write_file(path, bytes);
  } catch (const InputError& error) {
    notices.emplace_back(error.what());
  }
}

}  // namespace crokinole
