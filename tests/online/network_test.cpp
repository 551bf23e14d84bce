// A desktop's sockets, on networks that fail as real ones do. All of it is on loopback.

#include "src/platform/network.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>
#include <cstdlib>

#include "src/platform/stopwatch.hpp"
#include "src/server/home_server.hpp"
#include "tests/support/home.hpp"
#include "tests/support/spawned.hpp"

namespace crokinole {
namespace {

/// No room is asked for, so this is how a server that has been reached answers.
constexpr const char* kReached = "handshake was declined";

/// Why a socket to there ends.
std::string outcome_of(const MachineNetwork& network, const WebAddress& address) {
  const std::unique_ptr<Sockets> sockets = sockets_on(network);
  const std::unique_ptr<Socket> socket = sockets->open(address);
  for (const Stopwatch clock; clock.elapsed() < 60;) {
    sockets->poll(0.01);
    if (const std::optional<std::string> why = socket->ended()) return *why;
  }
  return "hung";
}

/// A listener whose queue is full, so that the system drops each new connection without a word.
class DeadAddress {
 public:
  DeadAddress(const char* host, std::uint16_t port) {
    const sockaddr_in place{AF_INET, htons(port), {inet_addr(host)}};
    const auto* any = reinterpret_cast<const sockaddr*>(&place);
    EXPECT_EQ(bind(listener_, any, sizeof place) + listen(listener_, 0) +
                  connect(waiting_, any, sizeof place),
              0);
  }
  DeadAddress(const DeadAddress&) = delete;
  DeadAddress& operator=(const DeadAddress&) = delete;
  ~DeadAddress() {
    close(waiting_);
    close(listener_);
  }

 private:
  int listener_ = socket(AF_INET, SOCK_STREAM, 0);
  int waiting_ = socket(AF_INET, SOCK_STREAM, 0);
};

TEST(Sockets, ADeadOrRefusingAddressDoesNotKeepTheNextWaiting) {
  const Scratch scratch;
  const HomeServer server(scratch / "hosted", "127.0.0.1");
  const WebAddress& address = server.address();
  const DeadAddress dead("127.0.0.2", address.port);
  const auto through = [&](const std::vector<std::string>& addresses) {
    return outcome_of({.addresses_of = [=](const std::string& /*host*/) { return addresses; }},
                      address);
  };
  EXPECT_THAT(through({"127.0.0.2", "127.0.0.3", "127.0.0.1"}), testing::HasSubstr(kReached));
  EXPECT_THAT(through({"127.0.0.3", "127.0.0.4"}), testing::HasSubstr("refused"));
}

TEST(Sockets, ARootThatOnlyTheSystemKnowsIsTrustedForItsOwnNameAlone) {
  const Scratch scratch;
  const Path both = scratch / "both.pem";
  ASSERT_EQ(std::system(
                fmt::format("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
                            "-subj /CN=game.test "
                            "-addext subjectAltName=DNS:game.test -keyout {0} -out {0} 2>/dev/null",
                            quoted_path(both))
                    .c_str()),
            0);
  WebAddress address;
  address.secure = true;
  address.port = free_port();
  const Spawned server({"openssl", "s_server", "-www", "-cert", both.string(), "-accept",
                        fmt::format("127.0.0.1:{}", address.port)});
  ASSERT_NE(server.read_output(), "");
  const auto outcome = [&](const std::string& host, bool vouched) {
    address.host = host;
    return outcome_of(
        {[](const std::string& /*host*/) { return std::vector<std::string>{"127.0.0.1"}; },
         [=](const std::vector<std::string>& chain) {
           return vouched && chain.size() == 1 && chain[0].find("game.test") != std::string::npos;
         }},
        address);
  };
  EXPECT_THAT(outcome("game.test", true), testing::HasSubstr(kReached));
  EXPECT_THAT(outcome("game.test", false), testing::HasSubstr("certificate"));
  EXPECT_THAT(outcome("other.test", true), testing::HasSubstr("certificate"));
}

}  // namespace
}  // namespace crokinole
