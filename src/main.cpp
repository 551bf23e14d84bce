#include "src/cli/commands.hpp"
#include "src/platform/system.hpp"

int main(int argc, char** argv) {
  return crokinole::run_command_line(crokinole::start_program(argc, argv));
}
