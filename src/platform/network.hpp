#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "src/platform/machine.hpp"
#include "src/platform/sockets.hpp"

namespace crokinole {

/// What a desktop's sockets ask of the machine, so that a test can stand in for it.
struct MachineNetwork {
  /// A host's numeric addresses, in the order to try them. Without it, the system is asked.
  std::function<std::vector<std::string>(const std::string& host)> addresses_of;
  std::function<bool(const std::vector<std::string>& chain)> trusts = system_trusts;
};

std::unique_ptr<Sockets> sockets_on(MachineNetwork network);

}  // namespace crokinole
