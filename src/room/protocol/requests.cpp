#include "src/room/protocol/requests.hpp"

#include <climits>
#include "game/json_writer.hpp"
#include "game/record_parts.hpp"
#include "game/value_reader.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// In the order of Request. A command has a type of its own.
constexpr std::array<std::string_view, std::variant_size_v<Request>> kRequestTypes{
    "",        "join",    "sit",  "leave", "arrange", "swap",  "say",
    "rematch", "replace", "ping", "peek",  "hold",    "unseat"};

struct RequestWriter {
  Json operator()(const request::Join& join) const {
    Json json = person_fields(join.who);
    json["protocol"] = kProtocol;
    if (!join.token.empty()) json["token"] = join.token;
    if (!join.nonce.empty()) json["nonce"] = join.nonce;
    if (join.watch) json["watch"] = true;
    if (join.create) json["create"] = json_of(*join.create);
    if (join.unfinished) json["unfinished"] = *join.unfinished;
    return json;
  }
  Json operator()(const request::Rematch& rematch) const {
    return {{"game", json_or_null(rematch.game)}, {"wanted", rematch.wanted}};
  }
  Json operator()(const request::Replace& replace) const {
    return {{"player", replace.player}, {"bot", bot_text(replace.bot)}};
  }
  Json operator()(const request::Peek& peek) const { return {{"token", peek.token}}; }
  Json operator()(const request::Hold& hold) const { return {{"held", hold.held}}; }
  Json operator()(const request::Unseat& unseat) const { return {{"player", unseat.player}}; }
  Json operator()(const request::Sit& sit) const { return person_fields(sit.who); }
  Json operator()(const request::Arrange& arrange) const { return json_of(arrange.plan); }
  Json operator()(const request::Swap& swap) const {
    return {{"first", swap.first}, {"second", swap.second}};
  }
  Json operator()(const request::Play& play) const { return json_of(play); }
  Json operator()(const request::Say& say) const { return {{"phrase", kPhraseNames[say.phrase]}}; }
  template <typename Empty>
  Json operator()(const Empty& /*empty*/) const {
    static_assert(std::is_empty_v<Empty>);
    return Json::object();
  }
};

request::Join read_join(const Field& root) {
  constexpr std::size_t kShortestNonce = 16;
  if (const int spoken = number_if_given(root, "protocol").value_or(kProtocol); spoken != kProtocol)
    throw Refusal(spoken < kProtocol ? RefusalKind::old_game : RefusalKind::old_server, spoken,
                  kProtocol);
  request::Join join{read_person(root)};
  if (const auto token = root.find("token")) join.token = token->text(200);
  if (const auto nonce = root.find("nonce")) {
    join.nonce = nonce->text(200);
    if (join.nonce.size() < kShortestNonce) nonce->fail("must have 16 symbols or more");
  }
  if (const auto watch = root.find("watch")) join.watch = watch->boolean();
  if (const auto create = root.find("create")) join.create = read_room_plan(*create);
  join.unfinished = number_if_given(root, "unfinished");
  return join;
}

}  // namespace

std::string type_of(const Request& request) {
  const auto* play = std::get_if<request::Play>(&request);
  if (play == nullptr) return std::string(kRequestTypes[request.index()]);
  const Json json = json_of(*play);
  return json.is_null() ? "" : json.at("type").get<std::string>();
}

std::string write_request(const Request& request) {
  Json json{{"type", type_of(request)}};
  json.update(std::visit(RequestWriter(), request));
  return one_line(json);
}

Request read_request(const Field& root) {
  const std::string type = root.at("type").text(100);
  const auto player = [&](std::string_view key) { return root.at(key).index(kMaxPlayers); };

  if (std::optional<request::Play> play = read_play(type, root)) return std::move(*play);
  if (type == "join") return read_join(root);
  if (type == "sit") return request::Sit{read_person(root)};
  if (type == "leave") return request::Leave{};
  if (type == "arrange") return request::Arrange{read_room_plan(root)};
  if (type == "swap") return request::Swap{player("first"), player("second")};
  if (type == "say")
    return request::Say{root.at("phrase").choice<std::size_t>(kPhraseNames, msgid("phrase"))};
  if (type == "rematch")
    return request::Rematch{number_if_given(root, "game"),
                            !root.find("wanted") || root.at("wanted").boolean()};
  if (type == "replace") return request::Replace{player("player"), read_bot(root.at("bot"))};
  if (type == "peek") return request::Peek{root.at("token").text(200)};
  if (type == "hold") return request::Hold{!root.find("held") || root.at("held").boolean()};
  if (type == "unseat") return request::Unseat{player("player")};
  if (type == "ping") return request::Ping{};
  throw Refusal(RefusalKind::unknown_type,
                msg("this server knows no message \"{type}\"", printable(type, 40)));
}

}  // namespace crokinole
