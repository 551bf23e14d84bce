#include "tests/support/program.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <sys/resource.h>
#include <csignal>
#include <cstdlib>

namespace crokinole {

Scratch::Scratch() {
  std::string name = (std::filesystem::temp_directory_path() / "crokinole-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr)
    throw std::runtime_error("no temporary folder could be made");
  path_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string quoted_path(const Path& path) {
  return "'" + path.string() + "'";
}

void with_full_disk(const std::function<void()>& action, std::size_t room) {
  std::signal(SIGXFSZ, SIG_IGN);
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{room, usual.rlim_max};
  setrlimit(RLIMIT_FSIZE, &full);
  action();
  setrlimit(RLIMIT_FSIZE, &usual);
}

Ran run_program(const std::string& arguments, const std::string& input, const Path& program) {
  const Scratch scratch;
  write_file(scratch / "in", input);
  const std::string command = fmt::format(
      "cd {0} && env --default-signal -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER "
      "XDG_RUNTIME_DIR={0} "
      "XDG_CONFIG_HOME={0} XDG_DATA_HOME={0} {1} {2} <in >out 2>err",
      quoted_path(scratch.path()), quoted_path(program), arguments);
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), contents(scratch / "out"), contents(scratch / "err")};
}

}  // namespace crokinole
