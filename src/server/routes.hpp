#pragma once

#include "src/server/room_registry.hpp"
#include "src/server/web_folder.hpp"

namespace crokinole {

struct HttpRequest {
  std::string method;
  std::string target;
  std::string body;
  Caller caller;
};

struct HttpReply {
  unsigned status = 200;
  std::shared_ptr<const std::string> body;
  std::string_view type = "application/json";
  std::string_view caching = "no-store";
};

/// Logs it, and gives it as JSON, with the status that suits its code.
HttpReply refuse(RoomRegistry& registry, const Refusal& refusal);

/// Calls `answer` once, perhaps later.
void route(const HttpRequest& request, RoomRegistry& registry, WebFolder& web,
           const std::function<void(HttpReply)>& answer);

struct SocketRoute {
  std::string code;
  bool creating = false;
};
/// Nothing unless it is the target of a room's WebSocket.
std::optional<SocketRoute> socket_route(std::string_view target);

}  // namespace crokinole
