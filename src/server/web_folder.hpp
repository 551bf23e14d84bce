#pragma once

#include <map>
#include <memory>
#include <optional>
#include "src/platform/files.hpp"

namespace crokinole {

/// The browser build, as a server hands it out.
class WebFolder {
 public:
  struct File {
    std::shared_ptr<const std::string> bytes;
    std::string_view type;
    /// Its name changes whenever it does.
    bool immutable = false;
  };

  explicit WebFolder(Path folder) : folder_(std::move(folder)) {}

  /// By a request's path. Nothing if that is hidden, is not a file, or leads out of the folder.
  std::optional<File> find(std::string_view path);

 private:
  Path folder_;
  /// One copy, however many are reading it.
  std::map<Path, std::pair<std::filesystem::file_time_type, std::shared_ptr<const std::string>>>
      read_;
};

/// The browser build that lies beside this program or was installed with it. Empty if there is
/// none.
Path usual_web_folder();

}  // namespace crokinole
