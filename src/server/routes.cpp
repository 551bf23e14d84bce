#include "src/server/routes.hpp"

#include "game/json_writer.hpp"
#include "src/room/protocol/replies.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

constexpr std::string_view kRoomsPath = "/rooms/";

constexpr const char* kNoBrowserBuild =
    "This is a Crokinole server with no browser build.\n\n"
    "To play, paste the room's link into the desktop game, under Online.\n"
    "To add the browser build, run scripts/web --build and start the server again.\n";

HttpReply with_text(unsigned status, std::string body, std::string_view type = "application/json") {
  return {status, std::make_shared<const std::string>(std::move(body)), type};
}

/// A room's code, and what follows it.
std::pair<std::string_view, std::string_view> split_room(std::string_view path) {
  path.remove_prefix(kRoomsPath.size());
  const std::size_t end = std::min(path.find('/'), path.size());
  return {path.substr(0, end), path.substr(end)};
}

void require_method(const HttpRequest& request, std::string_view method) {
  if (request.method != method && (method != "GET" || request.method != "HEAD"))
    throw Refusal(RefusalKind::bad_method, msg("this route takes only {method}", method));
}

void route_room(const HttpRequest& request, std::string_view path, RoomRegistry& registry,
                const std::function<void(HttpReply)>& answer) {
  constexpr std::string_view kGamesPath = "/games/";
  const auto [code, rest] = split_room(path);
  if (rest == "/socket") throw Refusal(RefusalKind::not_a_socket);
  const std::optional<int> number =
      rest.starts_with(kGamesPath) ? as_number<int>(rest.substr(kGamesPath.size())) : std::nullopt;
  if (number || rest == "/game") {
    require_method(request, "GET");
    return answer(with_text(200, registry.read_game(request.caller, code, number) + '\n'));
  }
  if (!rest.empty()) throw Refusal(RefusalKind::not_found);
  require_method(request, "PUT");
  registry.create(request.caller, code, request.body,
                  [answer, &registry, given = std::string(code)](
                      const std::optional<Refusal>& refusal, const Warnings& warnings) {
                    if (refusal) return answer(refuse(registry, *refusal));
                    Json made{{"code", read_room_code(given)}};
                    if (!warnings.empty()) made["warnings"] = json_of(warnings);
                    answer(with_text(201, one_line(made)));
                  });
}

void route_health(RoomRegistry& registry, const std::function<void(HttpReply)>& answer) {
  registry.check_health([answer, &registry](bool healthy) {
    Json health{{"status", healthy ? "ok" : "failing"}};
    health.update(registry.counts());
    answer(with_text(healthy ? 200 : 503, one_line(health)));
  });
}

}  // namespace

HttpReply refuse(RoomRegistry& registry, const Refusal& refusal) {
  static const std::map<std::string_view, unsigned> statuses{
      {"not_found", 404},      {"no_such_room", 404}, {"bad_method", 405}, {"taken", 409},
      {"too_large", 413},      {"not_a_socket", 426}, {"throttled", 429},  {"too_fast", 429},
      {"too_many_rooms", 503}, {"busy", 503},         {"storage", 507}};
  registry.log_refusal(refusal);
  const auto status = statuses.find(refusal.code());
  return with_text(status != statuses.end() ? status->second : 400, write_reply(refusal));
}

void route(const HttpRequest& request, RoomRegistry& registry, WebFolder& web,
           const std::function<void(HttpReply)>& answer) {
  const std::string_view path =
      std::string_view(request.target).substr(0, request.target.find('?'));
  try {
    if (path.starts_with(kRoomsPath)) return route_room(request, path, registry, answer);
    require_method(request, "GET");
    if (path == "/health") return route_health(registry, answer);
    if (const std::optional<WebFolder::File> file = web.find(path))
      return answer({200, file->bytes, file->type,
                     file->immutable ? "max-age=31536000, immutable" : "no-cache"});
    if (path == "/") return answer(with_text(404, kNoBrowserBuild, "text/plain; charset=utf-8"));
    throw Refusal(RefusalKind::not_found);
  } catch (const Refusal& refusal) {
    answer(refuse(registry, refusal));
  } catch (const InputError& error) {
    answer(refuse(registry, Refusal(RefusalKind::bad_message, error.message())));
  }
}

std::optional<SocketRoute> socket_route(std::string_view target) {
  if (!target.starts_with(kRoomsPath)) return std::nullopt;
  const auto [code, rest] = split_room(target.substr(0, target.find('?')));
  if (rest != "/socket") return std::nullopt;
  return SocketRoute{std::string(code), target.ends_with("?new")};
}

}  // namespace crokinole
