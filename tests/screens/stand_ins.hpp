#pragma once

#include <imgui.h>
#include <map>

#include "src/screens/shell.hpp"
#include "src/server/home_server.hpp"
#include "src/ui/canvas.hpp"
#include "tests/support/home.hpp"

namespace crokinole {

/// Dear ImGui builds its lists as usual, and nothing draws them.
class NoGraphics final : public Graphics {
 public:
  /// Rasterising takes longer than many a test, so the tests of one display share their fonts.
  NoGraphics() {
    static std::map<std::string, ImFontAtlas> fonts;
    const char* const display =
        testing::UnitTest::GetInstance()->current_test_info()->value_param();
    ImGui::CreateContext(&fonts[display != nullptr ? display : ""]);
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  }
  ~NoGraphics() override { ImGui::DestroyContext(); }

  void begin_frame() override {
    if (!ImGui::GetIO().Fonts->IsBuilt()) ImGui::GetIO().Fonts->Build();
    ImGui::NewFrame();
  }
  void drop_frame() override { ImGui::EndFrame(); }
  bool show_frame() override {
    ImGui::EndFrame();
    return false;
  }
  void remake_fonts() override {}
  void backdrop(const Canvas& /*canvas*/, const Camera& /*camera*/, Finish /*finish*/) override {}
  void pieces(const Canvas& /*canvas*/, const Camera& /*camera*/, const DiscSprites& /*discs*/,
              const Paints& /*paints*/) override {}
  void clear(const Canvas& /*canvas*/, Colour /*colour*/) override {}
  TextureId board_picture(Finish /*finish*/) override { return 0; }
  double lettering_width(std::string_view text) override {
    return 0.28 * static_cast<double>(text.size());
  }
  TextureId lettering(std::string_view /*text*/) override { return 0; }
  TextureId disc_icons() override { return 0; }
};

/// Works only while `waiting`. A request is pure, so one that an earlier test made is not worked
/// out again.
class WaitedJobs final : public Jobs {
 public:
  explicit WaitedJobs(const bool& waiting) : waiting_(waiting) {}

  Ticket start(std::string_view name, Bytes request) override {
    open_[++last_] = {std::string(name), std::move(request)};
    return last_;
  }
  std::optional<Bytes> take(Ticket ticket) override {
    static std::map<Request, Bytes> results;
    if (!waiting_) return std::nullopt;
    const Request request = open_.extract(ticket).mapped();
    if (!results.contains(request))
      results[request] = kind_named(all_job_kinds(), request.first).run(request.second, {});
    return results[request];
  }
  void cancel(Ticket ticket) override { open_.erase(ticket); }

 private:
  using Request = std::pair<std::string, Bytes>;

  const bool& waiting_;
  Ticket last_ = 0;
  std::map<Ticket, Request> open_;
};

/// A desktop with a clipboard of its own, which hosts on loopback.
class PretendShell final : public Shell {
 public:
  explicit PretendShell(Path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] Powers powers() const override { return {.quit = true, .host = true}; }
  Arrivals arrivals(const std::optional<std::string>& /*dropped*/) override { return {}; }
  bool copy(const std::string& text) override {
    clipboard_ = text;
    return true;
  }
  std::optional<std::string> clipboard() override { return clipboard_; }
  std::string give_file(const NamedBytes& file) override {
    write_file(folder_ / file.name, file.bytes);
    return file.name;
  }
  [[nodiscard]] std::string address_to_host_on() const override { return "127.0.0.1"; }
  void start_hosting(const std::string& address) override {
    server_.emplace(folder_ / "hosted", address);
  }
  void stop_hosting() override { server_.reset(); }
  [[nodiscard]] std::optional<Hosting> hosting() const override {
    if (!server_) return std::nullopt;
    return Hosting{server_->address(), false};
  }

 private:
  Path folder_;
  std::string clipboard_;
  std::optional<HomeServer> server_;
};

}  // namespace crokinole
