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

std::optional<std::string> home_address() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);

  std::optional<std::string> best;
  int best_rank = -1;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET ||
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(),
              text.size());
    // Wi-Fi and Ethernet come before the bridges of containers and the tunnels of VPNs.
    const std::string_view name = each->ifa_name;
    const int rank = 2 * int{name.starts_with('w') || name.starts_with('e')} +
                     int{std::string_view(text.data()).starts_with("192.168.")} -
                     2 * int{(each->ifa_flags & IFF_POINTOPOINT) != 0} + 2;
    if (rank <= best_rank) continue;
    best = text.data();
    best_rank = rank;
  }
  return best;
}

std::vector<std::string> trusted_certificates() {
  return {};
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
