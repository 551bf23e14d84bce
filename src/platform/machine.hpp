#pragma once

#include <string>
#include <vector>
#include "src/platform/files.hpp"
#include "src/platform/host_address.hpp"

namespace crokinole {

// What a server or its client needs of the machine that it runs on.

/// The folder of the running program.
Path program_folder();

/// This machine's IPv4 addresses on the networks that are up, without the loopback.
std::vector<NetworkAddress> network_addresses();

/// In DER, where the system keeps them somewhere that OpenSSL does not look.
std::vector<std::string> trusted_certificates();

/// Whether a server that starts again must ask to reuse its port. Elsewhere, asking would let two
/// servers share one.
bool ports_linger();

/// Allows as many open sockets as the system will, and makes a file that cannot grow an error to
/// report and not the end of the program.
void prepare_to_serve();

}  // namespace crokinole
