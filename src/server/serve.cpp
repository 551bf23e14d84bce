#include "src/server/serve.hpp"

#include <cstdio>
#include "src/platform/terminal.hpp"
#include "src/platform/web_address.hpp"
#include "src/server/web_folder.hpp"
#include "text/input_error.hpp"

namespace crokinole {

void run_serve(const ServerOptions& given) {
  ServerOptions options = given;
  options.data = server_data_folder(given.data);
  std::error_code unknown;
  if (!options.web.empty() && !is_directory(options.web, unknown))
    throw InputError("--web: {path} is not a folder", shown(options.web));
  if (options.web.empty()) options.web = usual_web_folder();
  options.stops_on_signals = true;
  options.log = [](const std::string& line) { std::fprintf(stderr, "%s\n", line.c_str()); };

  Server server(options);
  print_line(
      "listening on http://" +
      WebAddress{.secure = false, .host = options.listen, .port = server.port()}.authority());
  if (options.web.empty())
    options.log(
        "There is no browser build, so only desktop games can join. scripts/web --build makes "
        "one.");
  server.run();
}

}  // namespace crokinole
