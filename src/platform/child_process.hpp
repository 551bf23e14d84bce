#pragma once

#include <memory>
#include "physics/units.hpp"
#include "src/platform/files.hpp"

namespace crokinole {

/// A shell command that answers a line with a line. It and its children are killed when this goes.
class ChildProcess {
 public:
  explicit ChildProcess(const std::string& command);
  ~ChildProcess();

  /// Throws InputError if the program ends, takes longer than `patience` or floods its output.
  std::string ask(const std::string& line, Seconds patience);

 private:
  // These three, the constructor and the destructor are each system's own.
  /// False if it has stopped reading.
  [[nodiscard]] bool offer(const std::string& line) const;
  /// Whether there is output to read, or its end, within this time.
  [[nodiscard]] bool output_within(Seconds time) const;
  [[noreturn]] void fail_ended();

  struct Process;
  std::unique_ptr<Process> process_;
  Descriptor input_;
  Descriptor output_;
  std::string unread_;
};

}  // namespace crokinole
