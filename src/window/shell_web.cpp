#include "src/platform/language.hpp"
#include "src/platform/page_web.hpp"
#include "src/screens/shell.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

using emscripten::val;

class BrowserShell final : public Shell {
 public:
  [[nodiscard]] Powers powers() const override {
    return {.install = shell_["canInstall"].as<bool>(), .send = shell_["canSend"].as<bool>()};
  }

  Arrivals arrivals(const std::optional<std::string>& /*dropped*/) override {
    const val waiting = shell_.call<val>("takeArrivals");
    Arrivals arrivals{.link = text_if_any(waiting["link"]),
                      .notices = emscripten::vecFromJSArray<std::string>(waiting["notices"])};
    for (const val& file : emscripten::vecFromJSArray<val>(waiting["files"]))
      arrivals.files.push_back({file["name"].as<std::string>(), file["bytes"].as<std::string>()});
    return arrivals;
  }

  bool copy(const std::string& text) override { return shell_.call<bool>("copy", text); }
  std::optional<std::string> clipboard() override {
    return text_if_any(shell_.call<val>("pasted"));
  }

  std::string give_file(const NamedBytes& file) override {
    shell_.call<void>("download", file.name, page_bytes(file.bytes));
    return tr("Look for {file} among your downloads.", printable(file.name));
  }

  [[nodiscard]] std::optional<std::string> site() const override {
    return text_if_any(shell_["site"]);
  }
  [[nodiscard]] bool storage_at_risk() const override { return page("files")["atRisk"].as<bool>(); }
  [[nodiscard]] std::vector<std::string> languages() const override {
    return emscripten::vecFromJSArray<std::string>(shell_["languages"]);
  }
  void show_language(const std::string& code) override { shell_.call<void>("setLanguage", code); }
  void install() override { shell_.call<void>("install"); }
  void ask_for_files() override { shell_.call<void>("askForFiles"); }
  void send(const std::string& title, const std::string& words, const std::string& link) override {
    shell_.call<void>("send", title, words, link);
  }

  void keep_link(const std::string& link) override { shell_.call<void>("keepLink", link); }
  void show_room(const std::string& code) override { shell_.call<void>("showRoom", code); }

 private:
  const PagePart shell_ = page("shell");
};

}  // namespace

std::unique_ptr<Shell> system_shell() {
  return std::make_unique<BrowserShell>();
}

}  // namespace crokinole
