#include "src/platform/sockets.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include "src/platform/language.hpp"
#include "src/platform/network.hpp"

namespace crokinole {

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Tcp = asio::ip::tcp;
using Tls = asio::ssl::stream<Tcp::socket>;
using Fault = boost::system::error_code;

/// What the server sent, in DER.
std::vector<std::string> chain_in(X509_STORE_CTX& check) {
  std::vector<std::string> chain;
  const auto* sent = X509_STORE_CTX_get0_untrusted(&check);
  for (int place = 0; place < sk_X509_num(sent); ++place) {
    X509* certificate = sk_X509_value(sent, place);
    std::string& der = chain.emplace_back(
        static_cast<std::size_t>(std::max(0, i2d_X509(certificate, nullptr))), '\0');
    auto* bytes = reinterpret_cast<unsigned char*>(der.data());
    i2d_X509(certificate, &bytes);
  }
  return chain;
}

/// The only faults that the system's own roots can mend. A weak key or hash stays refused.
bool lacks_a_root(X509_STORE_CTX& check) {
  const int fault = X509_STORE_CTX_get_error(&check);
  return fault == X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT ||
         fault == X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY ||
         fault == X509_V_ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE ||
         fault == X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN ||
         fault == X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT;
}

/// What a socket shares with the operations that it has under way, which may outlive it.
template <typename Stream>
struct Line : std::enable_shared_from_this<Line<Stream>> {
  template <typename... Arguments>
  Line(WebAddress to, const MachineNetwork& on, asio::io_context& io, Arguments&... arguments)
      : address(std::move(to)),
        network(on),
        resolver(io),
        head_start(io),
        stream(io, arguments...) {}

  /// A handler that goes on with `next`, unless the line has ended.
  template <typename... Results, typename Next>
  std::function<void(Fault, Results...)> then(Next next) {
    return [self = this->shared_from_this(), next](Fault fault, Results... results) {
      const bool closed = fault == asio::error::eof || fault == beast::websocket::error::closed ||
                          fault == asio::ssl::error::stream_truncated;
      if (fault) self->end(closed ? tr("the connection was closed") : fault.message());
      if (!self->ended) next(results...);
    };
  }

  void end(const std::string& why) {
    ended = ended.value_or(why);
    resolver.cancel();
    end_attempts();
    Fault ignored;
    beast::get_lowest_layer(stream).close(ignored);
  }

  void connect() {
    using Found = Tcp::resolver::results_type;
    if (!network.addresses_of)
      return resolver.async_resolve(address.host, std::to_string(address.port),
                                    then<Found>([this](const Found& found) {
                                      untried.assign(found.begin(), found.end());
                                      try_next();
                                    }));
    for (const std::string& each : network.addresses_of(address.host))
      untried.emplace_back(asio::ip::make_address(each), address.port);
    try_next();
  }

  /// A dead address may never answer, so each has only a head start on the next, and the first to
  /// connect is used.
  void try_next() {
    constexpr std::chrono::milliseconds kHeadStart(250);
    if (untried.empty() || ended) return;
    const auto self = this->shared_from_this();
    const auto attempt =
        attempts.emplace_back(std::make_shared<Tcp::socket>(resolver.get_executor()));
    attempt->async_connect(untried.front(),
                           [self, attempt](Fault fault) { self->follow_attempt(attempt, fault); });
    untried.pop_front();
    head_start.expires_after(kHeadStart);
    head_start.async_wait([self](Fault cancelled) {
      if (!cancelled) self->try_next();
    });
  }

  void follow_attempt(const std::shared_ptr<Tcp::socket>& attempt, Fault fault) {
    if (std::erase(attempts, attempt) == 0) return;
    if (fault && attempts.empty() && untried.empty()) return end(fault.message());
    if (fault) return try_next();
    beast::get_lowest_layer(stream) = std::move(*attempt);
    end_attempts();
    secure();
  }

  void end_attempts() {
    Fault ignored;
    for (const auto& attempt : std::exchange(attempts, {})) attempt->close(ignored);
    untried.clear();
    head_start.cancel();
  }

  void secure() {
    Fault ignored;
    beast::get_lowest_layer(stream).set_option(Tcp::no_delay(true), ignored);
    if constexpr (std::is_same_v<Stream, Tls>) {
      Tls& tls = stream.next_layer();
      SSL_set_tlsext_host_name(tls.native_handle(), address.host.c_str());
      tls.set_verify_callback([this, named = asio::ssl::host_name_verification(address.host)](
                                  bool trusted, asio::ssl::verify_context& context) {
        X509_STORE_CTX& check = *context.native_handle();
        return named(trusted || (lacks_a_root(check) && network.trusts(chain_in(check))), context);
      });
      tls.async_handshake(Tls::client, then<>([this] { upgrade(); }));
    } else {
      upgrade();
    }
  }

  void upgrade() {
    stream.read_message_max(kMostSocketBytes);
    stream.async_handshake(address.authority(), address.path, then<>([this] {
                             busy = false;
                             read();
                             write();
                           }));
  }

  void read() {
    constexpr std::size_t kMostUnread = 64;
    // A server that floods is held back until the game has caught up.
    paused = arrived.size() >= kMostUnread || unread_bytes > kMostSocketBytes;
    if (paused) return;
    stream.async_read(buffer, then<std::size_t>([this](std::size_t size) {
                        arrived.push_back(beast::buffers_to_string(buffer.data()));
                        unread_bytes += size;
                        buffer.clear();
                        read();
                      }));
  }

  void write() {
    if (busy || ended || unsent.empty()) return;
    busy = true;
    stream.async_write(asio::buffer(unsent.front()), then<std::size_t>([this](std::size_t) {
                         unsent.pop_front();
                         busy = false;
                         write();
                       }));
  }

  WebAddress address;
  MachineNetwork network;
  Tcp::resolver resolver;
  std::deque<Tcp::endpoint> untried;
  std::vector<std::shared_ptr<Tcp::socket>> attempts;
  asio::steady_timer head_start;
  beast::websocket::stream<Stream, false> stream;
  beast::flat_buffer buffer;
  std::deque<std::string> arrived;
  std::deque<std::string> unsent;
  std::size_t unread_bytes = 0;
  /// It is opening, or writing.
  bool busy = true;
  bool paused = false;
  std::optional<std::string> ended;
};

template <typename Stream>
class BeastSocket final : public Socket {
 public:
  template <typename... Arguments>
  explicit BeastSocket(const WebAddress& address, Arguments&... arguments)
      : line_(std::make_shared<Line<Stream>>(address, arguments...)) {
    line_->connect();
  }
  ~BeastSocket() override { line_->end("closed"); }

  void send(const std::string& message) override {
    line_->unsent.push_back(message);
    line_->write();
  }
  std::optional<std::string> receive() override {
    if (line_->arrived.empty()) return std::nullopt;
    std::string message = std::move(line_->arrived.front());
    line_->arrived.pop_front();
    line_->unread_bytes -= message.size();
    if (line_->paused && !line_->ended) line_->read();
    return message;
  }
  [[nodiscard]] std::optional<std::string> ended() const override {
    return line_->arrived.empty() ? line_->ended : std::nullopt;
  }

 private:
  std::shared_ptr<Line<Stream>> line_;
};

class BeastSockets final : public Sockets {
 public:
  explicit BeastSockets(MachineNetwork network) : network_(std::move(network)) {}

  std::unique_ptr<Socket> open(const WebAddress& address) override {
    if (!address.secure) return std::make_unique<BeastSocket<Tcp::socket>>(address, network_, io_);
    if (!tls_) {
      tls_.emplace(asio::ssl::context::tls_client);
      Fault ignored;
      tls_->set_default_verify_paths(ignored);
      tls_->set_verify_mode(asio::ssl::verify_peer);
    }
    return std::make_unique<BeastSocket<Tls>>(address, network_, io_, *tls_);
  }

  void poll(Seconds wait) override {
    // Even an endless stream of pings must give the window its turn.
    constexpr int kMostSteps = 5000;
    io_.restart();
    if (wait > 0) io_.run_one_for(std::chrono::microseconds(std::lround(1e6 * wait)));
    for (int step = 0; step < kMostSteps && io_.poll_one() > 0; ++step) {
    }
  }

 private:
  MachineNetwork network_;
  std::optional<asio::ssl::context> tls_;
  asio::io_context io_{1};
};

}  // namespace

std::unique_ptr<Sockets> sockets_on(MachineNetwork network) {
  return std::make_unique<BeastSockets>(std::move(network));
}

std::unique_ptr<Sockets> system_sockets() {
  return sockets_on({});
}

}  // namespace crokinole
