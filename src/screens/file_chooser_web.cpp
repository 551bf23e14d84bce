#include "src/screens/importing.hpp"

namespace crokinole {

void ask_for_files(Context& context) {
  context.shell.ask_for_files();
}

}  // namespace crokinole
