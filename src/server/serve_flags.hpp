#pragma once

#include "src/platform/command_flags.hpp"
#include "src/server/serve.hpp"

namespace crokinole {

/// The same for `crokinole serve` and `crokinole-server`.
inline void add_serve_flags(CLI::App& serve, ServerOptions& options) {
  serve.add_option("--listen", options.listen, "0.0.0.0 lets other machines in")
      ->type_name("ADDRESS")
      ->capture_default_str();
  add_number(serve, "--port", options.port, "0 takes a free one", 0, UINT16_MAX);
  serve.add_option("--data", options.data, "For the database")->type_name("FOLDER");
  serve.add_option("--web", options.web, "The browser build")->type_name("FOLDER");
  serve.add_flag("--behind-proxy", options.behind_proxy, "Take callers' addresses from X-Real-IP");
  for (const auto& [name, value, help] : kLimitFlags) {
    const int least = value == &Limits::watchers || value == &Limits::grace_seconds ? 0 : 1;
    add_number(serve, name, options.limits.*value, help, least, 1'000'000'000)->group("Limits");
  }
}

}  // namespace crokinole
