#include "tests/stress/bad_link.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <array>
#include <deque>
#include <list>
#include "src/platform/stopwatch.hpp"
#include "tests/support/served.hpp"

namespace crokinole {

namespace {

struct Pair {
  std::array<Descriptor, 2> ends;
  Seconds cut_at = 0;
  /// It goes silent when it is cut, as when a phone changes network, and does not close.
  bool silently = false;
  /// From each end, with when it is due.
  std::array<std::deque<std::pair<Seconds, std::string>>, 2> under_way;

  /// Returns false once it is over.
  bool carry(Seconds now, Seconds delay) {
    if (now > cut_at) return silently && now < cut_at + 30;
    for (std::size_t from = 0; from < 2; ++from) {
      std::array<char, 65536> bytes;
      auto& queue = under_way[from];
      const bool ending = !queue.empty() && queue.back().second.empty();
      if (const ssize_t size = recv(ends[from].number(), bytes.data(), bytes.size(), MSG_DONTWAIT);
          size >= 0 && !ending)
        queue.emplace_back(now + delay, std::string(bytes.data(), size));
      for (; !queue.empty() && queue.front().first <= now; queue.pop_front()) {
        if (queue.front().second.empty() || !ends[1 - from].write_all(queue.front().second))
          return false;
      }
    }
    return true;
  }
};

}  // namespace

BadLink::BadLink(std::uint16_t to_port, Seconds delay, Seconds usual_life)
    : listener_(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* const any = reinterpret_cast<sockaddr*>(&address);
  if (bind(listener_.number(), any, size) != 0 || listen(listener_.number(), 256) != 0 ||
      getsockname(listener_.number(), any, &size) != 0)
    throw std::runtime_error("the proxy cannot listen");
  port_ = ntohs(address.sin_port);
  thread_ = std::jthread(
      [=, this](const std::stop_token& stop) { carry(stop, to_port, delay, usual_life); });
}

void BadLink::carry(const std::stop_token& stop, std::uint16_t to_port, Seconds delay,
                    Seconds usual_life) {
  Random random(1);
  std::list<Pair> pairs;
  for (const Stopwatch clock; !stop.stop_requested();) {
    if (Descriptor caller(accept(listener_.number(), nullptr, nullptr)); caller.is_open())
      pairs.push_back({{std::move(caller), dial_loopback(to_port)},
                       clock.elapsed() + random.uniform(0, 2 * usual_life),
                       random.chance(0.2)});
    pairs.remove_if([&](Pair& pair) {
      const Seconds now = clock.elapsed();
      const bool over = !pair.carry(now, delay);
      cuts_ += int{over && now > pair.cut_at};
      return over;
    });
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

}  // namespace crokinole
