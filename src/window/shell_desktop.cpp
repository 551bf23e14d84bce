#include <SDL.h>
#include <fmt/format.h>

#include "src/platform/files.hpp"
#include "src/platform/language.hpp"
#include "src/screens/shell.hpp"
#include "src/server/home_server.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

class DesktopShell final : public Shell {
 public:
  [[nodiscard]] Powers powers() const override { return {.quit = true, .host = true}; }

  Arrivals arrivals(const std::optional<std::string>& dropped) override {
    if (!dropped) return {};
    try {
      return {{{*dropped, read_file(*dropped, kMostZipBytes)}}, *dropped};
    } catch (const InputError& error) {
      return {.notices = {tr("{subject}: {cause}", shown(*dropped), error.message())}};
    }
  }

  bool copy(const std::string& text) override { return SDL_SetClipboardText(text.c_str()) == 0; }

  std::optional<std::string> clipboard() override {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
  }

  std::string give_file(const NamedBytes& file) override {
    const Path name = file.name;
    Path path = downloads_folder() / name;
    std::error_code unknown;
    for (int copy = 2; std::filesystem::exists(path, unknown); ++copy)
      path.replace_filename(
          fmt::format("{} ({}){}", name.stem().string(), copy, name.extension().string()));
    write_file(path, file.bytes);
    return tr("It is now at {place}", shown(path));
  }

  [[nodiscard]] std::vector<std::string> languages() const override {
    const std::unique_ptr<SDL_Locale, void (*)(void*)> list(SDL_GetPreferredLocales(), SDL_free);
    std::vector<std::string> codes;
    for (const SDL_Locale* each = list.get(); each != nullptr && each->language != nullptr; ++each)
      codes.emplace_back(each->language);
    return codes;
  }

  [[nodiscard]] std::string address_to_host_on() const override { return proposed_host_address(); }
  void start_hosting(const std::string& address) override {
    server_.emplace(data_folder() / "hosted", address);
  }
  void stop_hosting() override { server_.reset(); }
  [[nodiscard]] std::optional<Hosting> hosting() const override {
    if (!server_) return std::nullopt;
    return Hosting{server_->address(), server_->has_browser_build()};
  }

 private:
  std::optional<HomeServer> server_;
};

}  // namespace

std::unique_ptr<Shell> system_shell() {
  return std::make_unique<DesktopShell>();
}

}  // namespace crokinole
