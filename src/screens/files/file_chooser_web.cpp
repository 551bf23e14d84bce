#include "src/screens/files/importing.hpp"

namespace crokinole {

void ask_for_files(const Services& services) {
  services.shell.ask_for_files();
}

}  // namespace crokinole
