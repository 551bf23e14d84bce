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

/// Whether the system vouches for a server's certificates, where OpenSSL could not. They are in
/// DER, with the server's own first.
bool system_trusts(const std::vector<std::string>& chain);
/// Whether a server that starts again must ask to reuse its port. Elsewhere, asking would let two
/// servers share one.
bool ports_linger();

/// Allows as many open sockets as the system will, and makes a file that cannot grow an error to
/// report and not the end of the program.
void prepare_to_serve();

}  // namespace crokinole
