#include "src/platform/child_process.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#include <array>
#include "src/platform/stopwatch.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

HANDLE handle_of(const Descriptor& file) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(file.number()));
}

/// The end to read, and the end to write.
std::array<Descriptor, 2> make_pipe() {
  std::array<int, 2> ends{};
  if (_pipe(ends.data(), 1 << 20, _O_BINARY | _O_NOINHERIT) != 0)
    throw InputError("could not be started: no pipe to it could be made");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace

struct ChildProcess::Process {
  /// Closing it ends the program and its children, also when this one is killed.
  Handle job{CreateJobObjectW(nullptr, nullptr), CloseHandle};
  Handle program{nullptr, CloseHandle};
};

ChildProcess::ChildProcess(const std::string& command) : process_(std::make_unique<Process>()) {
  auto [their_input, input] = make_pipe();
  auto [output, their_output] = make_pipe();
  STARTUPINFOW start{.cb = sizeof start,
                     .dwFlags = STARTF_USESTDHANDLES,
                     .hStdInput = handle_of(their_input),
                     .hStdOutput = handle_of(their_output),
                     .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  for (HANDLE theirs : {start.hStdInput, start.hStdOutput})
    SetHandleInformation(theirs, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(process_->job.get(), JobObjectExtendedLimitInformation, &limits,
                          sizeof limits);

  std::wstring line = L"cmd.exe /s /c \"" + Path(command).wstring() + L"\"";
  PROCESS_INFORMATION started{};
  if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                      nullptr, &start, &started))
    throw InputError("could not be started: {cause}",
                     std::system_category().message(static_cast<int>(GetLastError())));
  process_->program.reset(started.hProcess);
  AssignProcessToJobObject(process_->job.get(), started.hProcess);
  ResumeThread(Handle(started.hThread, CloseHandle).get());
  input_ = std::move(input);
  output_ = std::move(output);
  DWORD mode = PIPE_NOWAIT;
  SetNamedPipeHandleState(handle_of(input_), &mode, nullptr, nullptr);
}

ChildProcess::~ChildProcess() {
  input_ = Descriptor();
  WaitForSingleObject(process_->program.get(), 500);
}

bool ChildProcess::offer(const std::string& line) const {
  return input_.write_all(line) || errno != ENOSPC;
}

bool ChildProcess::output_within(Seconds time) const {
  for (const Stopwatch clock; clock.elapsed() < time; Sleep(1)) {
    DWORD waiting = 0;
    if (!PeekNamedPipe(handle_of(output_), nullptr, 0, nullptr, &waiting, nullptr) || waiting > 0)
      return true;
  }
  return false;
}

void ChildProcess::fail_ended() {
  DWORD status = 0;
  if (WaitForSingleObject(process_->program.get(), 500) != WAIT_OBJECT_0 ||
      !GetExitCodeProcess(process_->program.get(), &status))
    throw InputError("closed its input or output without answering");
  throw InputError("exited with status {status} without answering", status);
}

}  // namespace crokinole
