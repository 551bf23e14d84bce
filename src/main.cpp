#include "src/cli/commands.hpp"

int main(int argc, char** argv) {
  return crokinole::run_command_line(argc, argv);
}
