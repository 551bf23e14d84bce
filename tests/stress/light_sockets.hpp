#pragma once

#include "src/platform/sockets.hpp"

namespace crokinole {

/// WebSockets to loopback, with so little in them that a tool with thousands leaves the cores to
/// its server. Opening one waits, and a message that it sends must be under 64 kB.
std::unique_ptr<Sockets> light_sockets();

}  // namespace crokinole
