#include "src/platform/terminal.hpp"

#include <cstdio>
#include <system_error>
#include <utility>

#include "src/platform/system.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

void print_line(const std::string& line) {
  if (std::puts(line.c_str()) < 0 || std::fflush(stdout) != 0) {
    throw InputError("standard output cannot be written: {cause}",
                     std::generic_category().message(errno));
  }
}

void warn_of_all(const std::vector<std::string>& notices) {
  for (const std::string& notice : notices) warn(printable(notice, 1000));
}

void warn(const std::string& message) {
  std::fprintf(stderr, "crokinole: warning: %s\n", message.c_str());
}

Progress::Progress(std::string what, std::size_t total)
    : what_(std::move(what)), total_(total), visible_(errors_go_to_a_terminal()) {}

Progress::~Progress() {
  if (visible_) std::fputs("\r\033[K", stderr);
}

void Progress::step() {
  const std::scoped_lock lock(mutex_);
  ++done_;
  const Seconds now = clock_.elapsed();
  if (!visible_ || now < next_showing_) return;
  next_showing_ = now + 0.2;
  const Seconds left = now * static_cast<double>(total_ - done_) / static_cast<double>(done_);
  fmt::print(stderr, "\r\033[K{} of {} {}, about {:.0f} s left", done_, total_, what_, left);
}

}  // namespace crokinole
