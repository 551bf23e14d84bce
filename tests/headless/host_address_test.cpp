#include "src/platform/host_address.hpp"

#include <gmock/gmock.h>

namespace crokinole {

namespace {

TEST(HostAddress, OnlyAPrivateOneIsOnAHomeNetwork) {
  for (const char* address :
       {"10.0.0.1", "172.16.0.1", "172.31.255.254", "192.168.1.20", "169.254.3.4"})
    EXPECT_EQ(audience_of(address), Audience::home_network) << address;
  for (const char* address : {"127.0.0.1", "127.1.2.3", "::1"})
    EXPECT_EQ(audience_of(address), Audience::this_computer) << address;
  for (const char* address :
       {"203.0.113.5", "172.15.0.1", "172.32.0.1", "192.169.0.1", "100.64.0.1", "0.0.0.0",
        "::", "2001:db8::1", "010.0.0.1", "10.0.0", "10.0.0.256", "10.0.0.1.example", ""})
    EXPECT_EQ(audience_of(address), Audience::anyone) << address;
}

TEST(HostAddress, TheBestIsAPrivateOneOnWiFiOrEthernet) {
  const NetworkAddress open{"203.0.113.5", true};
  const NetworkAddress container{"172.17.0.1", false};
  const NetworkAddress office{"10.1.2.3", true};
  const auto best = [](const std::vector<NetworkAddress>& all) { return best_address(all); };
  EXPECT_EQ(best({}), kLoopback);
  EXPECT_EQ(best({open, container, office}), office.text);
  EXPECT_EQ(best({{"169.254.3.4", true}, office}), office.text);
  EXPECT_EQ(best({office, {"192.168.1.20", true}}), "192.168.1.20");
  EXPECT_EQ(best({{"198.51.100.7", false}, container}), container.text);
  // No friend is behind a container's bridge, so the player is asked about the public one.
  EXPECT_EQ(best({container, open}), open.text);
}

}  // namespace

}  // namespace crokinole
