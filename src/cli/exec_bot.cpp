#include "src/cli/exec_bot.hpp"

#include <fmt/core.h>

#include "game/json_writer.hpp"
#include "game/value_reader.hpp"
#include "src/platform/child_process.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

Shot ask(ChildProcess& program, const Situation& situation, Seconds patience) {
  Json request{{"position", json_of(situation.position)},
               {"hands", Json::array()},
               {"table", json_of(situation.material)}};
  for (Player player = 0; player < situation.position.lineup().players; ++player) {
    request["hands"].push_back(json_of(situation.hands[player]));
  }
  const std::string answer = program.ask(one_line(request), patience);
  return naming(fmt::format("sent no legal shot in \"{}\"", printable(answer, 80)),
                [&] { return read_shot(Document(answer).root().at("shot"), situation.position); });
}

}  // namespace

Chooser exec_chooser(const std::string& command, Seconds patience) {
  const std::string name = fmt::format("bot \"exec:{}\"", printable(command));
  if (canonical_name(command).empty()) throw InputError("{bot}: the command is missing", name);
  const auto program = naming(name, [&] { return std::make_shared<ChildProcess>(command); });
  return {[=](const Situation& situation, Seed /*seed*/) {
    return Choice{naming(name, [&] { return ask(*program, situation, patience); })};
  }};
}

}  // namespace crokinole
