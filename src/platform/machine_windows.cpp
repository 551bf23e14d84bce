#include "src/platform/machine.hpp"

#include <winsock2.h>
#include <ws2tcpip.h>
// These need the ones above.
#include <iphlpapi.h>
#include <wincrypt.h>

#include <array>

namespace crokinole {

Path program_folder() {
  std::wstring path(32768, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return Path(path).parent_path();
}

std::vector<NetworkAddress> network_addresses() {
  std::vector<IP_ADAPTER_ADDRESSES> room(256);
  auto size = static_cast<ULONG>(room.size() * sizeof room[0]);
  if (GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, nullptr, room.data(), &size) != 0)
    return {};

  std::vector<NetworkAddress> found;
  for (const IP_ADAPTER_ADDRESSES* each = room.data(); each != nullptr; each = each->Next) {
    if (each->OperStatus != IfOperStatusUp || each->FirstUnicastAddress == nullptr ||
        (each->IfType != IF_TYPE_ETHERNET_CSMACD && each->IfType != IF_TYPE_IEEE80211))
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    const sockaddr* address = each->FirstUnicastAddress->Address.lpSockaddr;
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(address)->sin_addr, text.data(),
              text.size());
    // A virtual machine's adapter has no router behind it.
    found.push_back({text.data(), each->FirstGatewayAddress != nullptr});
  }
  return found;
}

std::vector<std::string> trusted_certificates() {
  std::vector<std::string> roots;
  HCERTSTORE store = CertOpenSystemStoreW(0, L"ROOT");
  if (store == nullptr) return roots;
  for (PCCERT_CONTEXT each = nullptr; (each = CertEnumCertificatesInStore(store, each)) != nullptr;)
    roots.emplace_back(reinterpret_cast<const char*>(each->pbCertEncoded), each->cbCertEncoded);
  CertCloseStore(store, 0);
  return roots;
}

bool ports_linger() {
  return false;
}

// It has neither limit.
void prepare_to_serve() {}

}  // namespace crokinole
