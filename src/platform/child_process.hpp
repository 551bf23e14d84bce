#pragma once

#include <optional>

#include "physics/units.hpp"
#include "src/platform/files.hpp"

namespace crokinole {

/// A shell command that answers a line with a line. It and its children are killed when this goes.
class ChildProcess {
 public:
  explicit ChildProcess(const std::string& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Throws InputError if the program ends, takes longer than `patience` or floods its output.
  std::string ask(const std::string& line, Seconds patience);

 private:
  [[noreturn]] void fail_ended();
  std::optional<int> wait_briefly();

  int pid_ = -1;
  bool reaped_ = false;
  Descriptor input_;
  Descriptor output_;
  std::string unread_;
};

}  // namespace crokinole
