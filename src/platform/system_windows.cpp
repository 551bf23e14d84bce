#include "src/platform/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// These need the one above.
#include <psapi.h>
#include <shellapi.h>

#include <cstdio>
#include <memory>

#include "src/platform/files.hpp"

namespace crokinole {

namespace {

bool is_connected(DWORD stream) {
  return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

}  // namespace

void lower_thread_priority() {
  SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

double peak_megabytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return static_cast<double>(counters.PeakWorkingSetSize) / (1 << 20);
}

std::vector<std::string> start_program(int /*count*/, const char* const* /*arguments*/) {
  // A program with a window has no console, unless it was started from one.
  const bool reads = is_connected(STD_INPUT_HANDLE);
  const bool writes = is_connected(STD_OUTPUT_HANDLE);
  const bool warns = is_connected(STD_ERROR_HANDLE);
  if (AttachConsole(ATTACH_PARENT_PROCESS)) {
    if (!reads) std::freopen("CONIN$", "r", stdin);
    if (!writes) std::freopen("CONOUT$", "w", stdout);
    if (!warns) std::freopen("CONOUT$", "w", stderr);
  }
  SetConsoleOutputCP(CP_UTF8);
  for (std::FILE* stream : {stdin, stdout}) _setmode(_fileno(stream), _O_BINARY);

  int count = 0;
  const std::unique_ptr<wchar_t*, decltype(&LocalFree)> wide(
      CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
  std::vector<std::string> arguments;
  for (int index = 0; index < count; ++index) arguments.push_back(Path(wide.get()[index]).string());
  return arguments;
}

void report_failure(const std::string& line) {
  if (is_connected(STD_ERROR_HANDLE)) {
    std::fprintf(stderr, "%s\n", line.c_str());
  } else {
    MessageBoxW(nullptr, Path(line).c_str(), L"Crokinole", MB_ICONERROR);
  }
}

bool errors_go_to_a_terminal() {
  HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(errors, &mode) &&
         SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

// Its sound drivers print nothing.
void with_errors_unprinted(const std::function<void()>& action) {
  action();
}

}  // namespace crokinole
