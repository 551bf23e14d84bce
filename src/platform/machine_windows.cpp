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

// Windows fetches a root only when it is asked to build a chain, so its store cannot just be
// copied.
bool system_trusts(const std::vector<std::string>& chain) {
  const std::unique_ptr<void, void (*)(void*)> store(
      CertOpenStore(CERT_STORE_PROV_MEMORY, 0, 0, 0, nullptr),
      [](void* open) { CertCloseStore(open, 0); });
  PCCERT_CONTEXT first = nullptr;
  for (const std::string& der : chain)
    CertAddEncodedCertificateToStore(store.get(), X509_ASN_ENCODING,
                                     reinterpret_cast<const BYTE*>(der.data()),
                                     static_cast<DWORD>(der.size()), CERT_STORE_ADD_ALWAYS,
                                     &der == chain.data() ? &first : nullptr);
  const std::unique_ptr<const CERT_CONTEXT, decltype(&CertFreeCertificateContext)> own(
      first, CertFreeCertificateContext);

  std::string purpose = szOID_PKIX_KP_SERVER_AUTH;
  std::array purposes{purpose.data()};
  CERT_CHAIN_PARA wanted{sizeof wanted, {USAGE_MATCH_TYPE_AND, {1, purposes.data()}}};
  PCCERT_CHAIN_CONTEXT built = nullptr;
  if (!own || CertGetCertificateChain(nullptr, own.get(), nullptr, store.get(), &wanted, 0, nullptr,
                                      &built) == FALSE)
    return false;
  const bool trusted = built->TrustStatus.dwErrorStatus == CERT_TRUST_NO_ERROR;
  CertFreeCertificateChain(built);
  return trusted;
}

bool ports_linger() {
  return false;
}

// It has neither limit.
void prepare_to_serve() {}

}  // namespace crokinole
