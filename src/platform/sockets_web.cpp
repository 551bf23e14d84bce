#include "src/platform/sockets.hpp"

#include "src/platform/page_web.hpp"

namespace crokinole {

namespace {

class BrowserSocket final : public Socket {
 public:
  explicit BrowserSocket(const WebAddress& address)
      : line_(page("sockets").call<PagePart>("open", address.text("ws"), kMostSocketBytes)) {}
  ~BrowserSocket() override { line_.call<void>("close"); }

  void send(const std::string& message) override { line_.call<void>("send", message); }
  std::optional<std::string> receive() override {
    return text_if_any(line_.call<emscripten::val>("receive"));
  }
  [[nodiscard]] std::optional<std::string> ended() const override {
    return text_if_any(line_.call<emscripten::val>("ended"));
  }

 private:
  PagePart line_;
};

class BrowserSockets final : public Sockets {
 public:
  std::unique_ptr<Socket> open(const WebAddress& address) override {
    return std::make_unique<BrowserSocket>(address);
  }
  /// The browser does it.
  void poll(Seconds /*wait*/) override {}
};

}  // namespace

std::unique_ptr<Sockets> system_sockets() {
  return std::make_unique<BrowserSockets>();
}

}  // namespace crokinole
