#include "src/platform/machine.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/resource.h>
#include <array>
#include <csignal>
#include <memory>
#include "src/platform/interruption.hpp"

namespace crokinole {

Path program_folder() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
}

std::vector<NetworkAddress> network_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);

  std::vector<NetworkAddress> found;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET ||
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(),
              text.size());
    const std::string_view name = each->ifa_name;
    found.push_back({text.data(), (name.starts_with('w') || name.starts_with('e')) &&
                                      (each->ifa_flags & IFF_POINTOPOINT) == 0});
  }
  return found;
}

// OpenSSL has looked where the system keeps its roots.
bool system_trusts(const std::vector<std::string>& /*chain*/) {
  return false;
}

bool ports_linger() {
  return true;
}

void prepare_to_serve() {
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  std::signal(SIGXFSZ, SIG_IGN);
  survive_closed_pipes();
}

}  // namespace crokinole
