#pragma once

#include <memory>
#include <optional>

#include "src/platform/archive.hpp"
#include "src/platform/files.hpp"
#include "src/platform/web_address.hpp"
#include "src/store/notices.hpp"

namespace crokinole {

/// What has come from outside the game since the last frame.
struct Arrivals {
  std::vector<NamedBytes> files;
  /// Where the one file is, if it has a place on this machine.
  std::optional<Path> path;
  std::optional<std::string> link;
  Notices notices;
};

/// A server that runs inside the game.
struct Hosting {
  WebAddress address;
  bool has_browser_build = false;
};

/// The desktop or the browser that the game runs in.
class Shell {
 public:
  /// Which of these it can do now. The call for one that it cannot does nothing.
  struct Powers {
    bool quit = false;
    bool install = false;
    bool send = false;
    bool host = false;
  };

  Shell() = default;
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  virtual ~Shell() = default;

  [[nodiscard]] virtual Powers powers() const = 0;
  /// `dropped` is a file that SDL has seen dropped on the window.
  virtual Arrivals arrivals(const std::optional<std::string>& dropped) = 0;

  /// Returns whether the clipboard took it.
  virtual bool copy(const std::string& text) = 0;
  /// Nothing where the player must paste into a field.
  virtual std::optional<std::string> clipboard() = 0;
  /// Hands a file to the player, and returns a sentence on where it is. Throws InputError.
  virtual std::string give_file(const NamedBytes& file) = 0;
  /// The address that the game was loaded from, if it was.
  [[nodiscard]] virtual std::optional<std::string> site() const { return std::nullopt; }

  /// The system's, the likeliest first.
  [[nodiscard]] virtual std::vector<std::string> languages() const { return {}; }
  /// Tells whatever is round the game which one it speaks.
  virtual void show_language(const std::string& /*code*/) {}
  /// Whether the browser may delete all that is stored, after a week with no visit.
  [[nodiscard]] virtual bool storage_at_risk() const { return false; }
  /// Offers to put the game on the home screen.
  virtual void install() {}
  /// Those that the player chooses arrive later.
  virtual void ask_for_files() {}
  /// Offers a link, with any words before it, to the device's other programs.
  virtual void send(const std::string& /*title*/, const std::string& /*words*/,
                    const std::string& /*link*/) {}
  /// Puts a room's code in the page's address, so that a reload leads back to it. Empty for none.
  virtual void show_room(const std::string& /*code*/) {}

  /// The link that a reload should open again. Empty for none.
  virtual void keep_link(const std::string& /*link*/) {}

  /// Where a server would best listen. If that is a public address, the player must agree first.
  [[nodiscard]] virtual std::string address_to_host_on() const { return {}; }
  /// Throws InputError.
  virtual void start_hosting(const std::string& /*address*/) {}
  virtual void stop_hosting() {}
  [[nodiscard]] virtual std::optional<Hosting> hosting() const { return std::nullopt; }
};

/// Each system has its own, in a file named for it.
std::unique_ptr<Shell> system_shell();

}  // namespace crokinole
