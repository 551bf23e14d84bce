#include "src/server/server.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/stream.hpp>
#include "src/platform/calendar.hpp"
#include "src/platform/machine.hpp"
#include "src/platform/stopwatch.hpp"
#include "src/room/think_request.hpp"
#include "src/server/routes.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using Tcp = asio::ip::tcp;
using Fault = boost::system::error_code;
using namespace std::chrono_literals;

Caller caller_at(asio::ip::address address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped())
    address = asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
  if (address.is_v4() || address.is_loopback()) return {address.to_string(), address.is_loopback()};
  // One household has all the addresses that share their first 64 bits.
  asio::ip::address_v6::bytes_type bytes = address.to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return {asio::ip::address_v6(bytes).to_string()};
}

/// What every connection shares. It outlives them.
struct ConnectionContext {
  ServerOptions options;
  WebFolder web{options.web};
  /// How many connections are open, in all and by address.
  std::size_t open = 0;
  std::map<std::string, std::size_t> open_from;
  std::optional<RoomRegistry> registry;
};

/// One connection, which is HTTP until it becomes a WebSocket.
class Connection final : public Peer, public std::enable_shared_from_this<Connection> {
 public:
  Connection(ConnectionContext& context, Tcp::socket socket)
      : context_(context), stream_(std::move(socket)), timer_(stream_.get_executor()) {
    ++context_.open;
    Fault ignored;
    stream_.next_layer().set_option(Tcp::no_delay(true), ignored);
    // Behind a proxy, each request says whose it is.
    count_as(context.options.behind_proxy
                 ? Caller{"proxy", true}
                 : caller_at(stream_.next_layer().remote_endpoint(ignored).address()));
  }
  ~Connection() override {
    --context_.open;
    uncount();
  }

  void start() {
    if (!crowded()) return read_request();
    answer(refuse(*context_.registry, Refusal(RefusalKind::busy)), false);
  }

  void send(std::string message) override {
    if (closing_) return;
    // The first may be a whole game, which is not the reader's fault.
    if (!unsent_.empty() &&
        (waiting_bytes_ += message.size()) > context_.options.limits.queue_bytes)
      return cut();
    unsent_.push_back(std::move(message));
    if (unsent_.size() == 1) write_message();
  }

  void close() override {
    if (std::exchange(closing_, true)) return;
    allow(5s);
    if (unsent_.empty()) write_message();
  }

 private:
  using Handler = std::function<void(Fault, std::size_t)>;

  /// A handler that keeps the connection alive.
  Handler then(void (Connection::*next)(Fault)) {
    return [self = shared_from_this(), next](Fault fault, std::size_t) { (*self.*next)(fault); };
  }

  void count_as(Caller caller) { ++context_.open_from[(caller_ = std::move(caller)).address]; }
  void uncount() {
    if (--context_.open_from[caller_.address] == 0) context_.open_from.erase(caller_.address);
  }
  [[nodiscard]] bool crowded() const {
    const Limits& limits = context_.options.limits;
    return context_.open > limits.connections ||
           (!caller_.local && context_.open_from[caller_.address] > limits.connections_each);
  }

  void cut() {
    closing_ = true;
    Fault ignored;
    stream_.next_layer().close(ignored);
  }

  /// It is cut after this long, unless it is given more.
  void allow(std::chrono::seconds time) {
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this()](Fault fault) {
      if (const std::shared_ptr<Connection> self = weak.lock(); self && !fault) self->cut();
    });
  }

  void read_request() {
    allow(15s);
    parser_.emplace();
    parser_->body_limit(context_.options.limits.message_bytes);
    http::async_read(stream_.next_layer(), buffer_, *parser_, then(&Connection::take_request));
  }

  void take_request(Fault fault) {
    if (fault == http::error::body_limit || fault == http::error::header_limit)
      return answer(refuse(*context_.registry, context_.registry->too_large()), false);
    if (fault == http::error::end_of_stream || !stream_.next_layer().is_open()) return;
    if (fault)
      return answer(
          refuse(*context_.registry, Refusal(RefusalKind::bad_message, msg("that is not HTTP"))),
          false);

    http::request<http::string_body>& request = parser_->get();
    if (context_.options.behind_proxy) {
      const asio::ip::address real =
          asio::ip::make_address(std::string(request["X-Real-IP"]), fault);
      uncount();
      count_as(fault ? Caller{"proxy"} : caller_at(real));
      if (crowded()) return start();
    }
    const std::string target(request.target());
    if (const std::optional<SocketRoute> room = socket_route(target);
        room && websocket::is_upgrade(request))
      return upgrade(*room);
    route({std::string(request.method_string()), target, std::move(request.body()), caller_},
          *context_.registry, context_.web,
          [self = shared_from_this(), keep = request.keep_alive()](const HttpReply& reply) {
            self->answer(reply, keep);
          });
  }

  void answer(const HttpReply& reply, bool keep_alive) {
    // Long enough for the browser build on a poor link.
    allow(reply.body->size() > 100'000 ? 300s : 15s);
    body_ = reply.body;
    response_.emplace(static_cast<http::status>(reply.status), 11);
    response_->set(http::field::content_type, std::string(reply.type));
    response_->set(http::field::cache_control, std::string(reply.caching));
    response_->set("X-Content-Type-Options", "nosniff");
    response_->keep_alive(keep_alive);
    response_->content_length(body_->size());
    if (!parser_ || parser_->get().method() != http::verb::head)
      response_->body() = {body_->data(), body_->size()};
    http::async_write(stream_.next_layer(), *response_, then(&Connection::answered));
  }

  void answered(Fault fault) {
    if (fault) return;
    if (response_->keep_alive()) return read_request();
    stream_.next_layer().shutdown(Tcp::socket::shutdown_send, fault);
    allow(2s);
    drain(fault);
  }

  /// Closing with a request unread would reset the connection, and lose the answer.
  void drain(Fault fault) {
    if (!fault)
      stream_.next_layer().async_read_some(buffer_.prepare(4096), then(&Connection::drain));
  }

  void upgrade(const SocketRoute& room) {
    timer_.cancel();
    stream_.set_option(websocket::stream_base::timeout{10s, 30s, true});
    // The limit is kept here, so that the refusal can say why.
    stream_.read_message_max(0);
    stream_.auto_fragment(false);
    stream_.async_accept(parser_->get(), [this, self = shared_from_this(), room](Fault fault) {
      if (fault) return;
      parser_.reset();
      buffer_.clear();
      context_.registry->connect(self, caller_, room.code, room.creating);
      read_message();
    });
  }

  void read_message() { stream_.async_read_some(buffer_, 4096, then(&Connection::take_message)); }

  void take_message(Fault fault) {
    if (fault) {
      // Codes from here up are a client's own, and the game's says that it will be back.
      constexpr int kFirstPrivateCode = 4000;
      const bool on_purpose = fault == websocket::error::closed && !closing_ &&
                              stream_.reason().code < kFirstPrivateCode;
      cut();
      return context_.registry->disconnect(shared_from_this(), on_purpose);
    }
    if (!closing_ && buffer_.size() > context_.options.limits.message_bytes)
      context_.registry->turn_away(shared_from_this(), context_.registry->too_large());
    if (!closing_ && stream_.is_message_done())
      context_.registry->receive(shared_from_this(),
                                 {static_cast<const char*>(buffer_.data().data()), buffer_.size()});
    if (closing_ || stream_.is_message_done()) buffer_.clear();
    read_message();
  }

  void write_message() {
    if (!unsent_.empty())
      return stream_.async_write(asio::buffer(unsent_.front()), then(&Connection::written));
    if (closing_)
      stream_.async_close(websocket::close_code::normal, [self = shared_from_this()](Fault) {});
  }

  void written(Fault fault) {
    if (fault) return cut();
    unsent_.pop_front();
    if (!unsent_.empty()) waiting_bytes_ -= unsent_.front().size();
    write_message();
  }

  ConnectionContext& context_;
  websocket::stream<Tcp::socket, false> stream_;
  asio::steady_timer timer_;
  Caller caller_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  std::optional<http::response<http::span_body<const char>>> response_;
  std::shared_ptr<const std::string> body_;
  std::deque<std::string> unsent_;
  /// Of all but the first.
  std::size_t waiting_bytes_ = 0;
  bool closing_ = false;
};

constexpr std::array kServerJobs{job_kind<ThinkRequest>()};

}  // namespace

struct Server::Parts {
  explicit Parts(const ServerOptions& options) : context{options} {
    Fault fault;
    const Tcp::endpoint place(
        asio::ip::make_address(options.listen == "localhost" ? "127.0.0.1" : options.listen, fault),
        options.port);
    if (fault) throw InputError("\"{address}\" is not an IP address", printable(options.listen));
    acceptor.open(place.protocol(), fault);
    if (!fault) acceptor.set_option(Tcp::acceptor::reuse_address(ports_linger()), fault);
    if (!fault) acceptor.bind(place, fault);
    if (!fault) acceptor.listen(Tcp::acceptor::max_listen_connections, fault);
    if (fault)
      throw InputError("cannot listen on {address}, port {port}: {cause}", options.listen,
                       options.port, fault.message());
    database.emplace(options.data, options.shared_database,
                     [this] { asio::post(io, [this] { database->finish_writes(); }); });
    context.registry.emplace(ServerContext{*database, referee, *jobs, context.options.limits,
                                           ServerLog(options.log), now(), options.part_time});
  }
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  /// Its connections need the io_context, and its rooms the jobs.
  ~Parts() { context.registry.reset(); }

  /// Since 1970. It never goes back, and it catches up after the machine has slept.
  Seconds now() {
    const Seconds elapsed = clock.elapsed();
    started = std::max(started, seconds_since_1970() - elapsed);
    return started + elapsed;
  }

  void accept() {
    accepting = true;
    acceptor.async_accept([this](Fault fault, Tcp::socket socket) {
      // With no descriptor left it would fail again at once, so the next tick tries.
      accepting = false;
      if (fault) return;
      accept();
      std::make_shared<Connection>(context, std::move(socket))->start();
    });
  }

  void tick() {
    timer.expires_after(25ms);
    timer.async_wait([this](Fault) { tick(); });
    if (!accepting) accept();
    context.registry->tick(now());
  }

  ConnectionContext context;
  asio::io_context io{1};
  Tcp::acceptor acceptor{io};
  asio::steady_timer timer{io};
  asio::signal_set signals{io};
  bool accepting = false;
  Seconds started = 0;
  Stopwatch clock;
  std::unique_ptr<Jobs> jobs = system_jobs(kServerJobs);
  Worker referee{[this] { asio::post(io, [this] { referee.run_sequels(); }); },
                 ThreadPool::Priority::low};
  std::optional<Database> database;
};

Server::Server(const ServerOptions& options) {
  prepare_to_serve();
  parts_ = std::make_unique<Parts>(options);
  if (!options.stops_on_signals) return;
  for (const int signal : {SIGINT, SIGTERM}) parts_->signals.add(signal);
  parts_->signals.async_wait([this](Fault, int) { stop(); });
}

Server::~Server() = default;

std::uint16_t Server::port() const {
  return parts_->acceptor.local_endpoint().port();
}

void Server::run() {
  parts_->tick();
  while (!parts_->io.stopped()) {
    try {
      parts_->io.run();
    } catch (const std::exception& error) {
      parts_->context.options.log("a fault: " + printable(error.what()));
    }
  }
}

void Server::stop() {
  parts_->io.stop();
}

}  // namespace crokinole
