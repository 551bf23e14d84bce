#include "src/room/protocol/requests.hpp"

#include <fmt/format.h>
#include <climits>
#include "game/record_parts.hpp"
#include "game/value_reader.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// In the order of Request.
constexpr std::array<std::string_view, std::variant_size_v<Request>> kRequestTypes{
    "join",   "sit",    "leave", "arrange", "swap",    "shoot", "aim", "take_back",
    "assist", "adjust", "say",   "rematch", "replace", "claim", "ping"};

/// A profile means nothing on another machine.
Json person_fields(Controller who) {
  who.profile = kGuest;
  Json json = json_of(who);
  json.erase("bot");
  return json;
}

Controller read_person(const Field& root) {
  const std::optional<Field> name = root.find("name");
  const std::optional<Field> hand = root.find("hand");
  return {.name = name ? name->text(kLongestName) : "",
          .hand = hand ? read_hand(*hand) : kPersonHand,
          .technique = read_technique(root)};
}

struct RequestWriter {
  Json operator()(const request::Join& join) const {
    Json json = person_fields(join.who);
    json["protocol"] = kProtocol;
    if (!join.token.empty()) json["token"] = join.token;
    if (!join.nonce.empty()) json["nonce"] = join.nonce;
    if (join.watch) json["watch"] = true;
    if (join.create) json["create"] = json_of(*join.create);
    return json;
  }
  Json operator()(const request::Shoot& shoot) const {
    Json json{{"id", shoot.id}, {"intended", json_of(shoot.intended)}};
    if (shoot.own) {
      json["executed"] = json_of(shoot.own->executed);
      json["release"] = kReleaseNames[index_of(shoot.own->how)];
    }
    if (shoot.game) json["game"] = *shoot.game;
    if (shoot.after) json["after"] = *shoot.after;
    return json;
  }
  Json operator()(const request::Adjust& adjust) const {
    Json json = person_fields(adjust.who);
    json["player"] = adjust.player;
    return json;
  }
  Json operator()(const request::Rematch& rematch) const {
    return {{"game", rematch.game ? Json(*rematch.game) : Json()}, {"wanted", rematch.wanted}};
  }
  Json operator()(const request::Replace& replace) const {
    return {{"player", replace.player}, {"bot", replace.bot.bot}};
  }
  Json operator()(const request::Sit& sit) const { return person_fields(sit.who); }
  Json operator()(const request::Arrange& arrange) const { return json_of(arrange.plan); }
  Json operator()(const request::Swap& swap) const {
    return {{"first", swap.first}, {"second", swap.second}};
  }
  Json operator()(const request::Aim& aim) const { return {{"shot", json_of(aim.shot)}}; }
  Json operator()(const request::TakeBack& back) const { return {{"to", back.to}}; }
  Json operator()(const request::Say& say) const { return {{"phrase", kPhraseNames[say.phrase]}}; }
  template <typename Empty>
  Json operator()(const Empty& /*empty*/) const {
    static_assert(std::is_empty_v<Empty>);
    return Json::object();
  }
};

std::optional<int> number_if_given(const Field& root, std::string_view key) {
  const std::optional<Field> field = root.find(key);
  return field ? std::optional(field->integer(0, INT_MAX)) : std::nullopt;
}

request::Join read_join(const Field& root) {
  constexpr std::size_t kShortestNonce = 16;
  if (const int spoken = number_if_given(root, "protocol").value_or(kProtocol); spoken != kProtocol)
    throw Refusal("version",
                  fmt::format("this game speaks protocol {} and the server {}, so update the {}",
                              spoken, kProtocol, spoken < kProtocol ? "game" : "server"));
  request::Join join{read_person(root)};
  if (const auto token = root.find("token")) join.token = token->text(200);
  if (const auto nonce = root.find("nonce")) {
    join.nonce = nonce->text(200);
    if (join.nonce.size() < kShortestNonce) nonce->fail("must have 16 symbols or more");
  }
  if (const auto watch = root.find("watch")) join.watch = watch->boolean();
  if (const auto create = root.find("create")) join.create = read_room_plan(*create);
  return join;
}

request::Shoot read_shoot(const Field& root) {
  request::Shoot shoot{.id = root.at("id").index(INT_MAX),
                       .intended = read_any_shot(root.at("intended")),
                       .game = number_if_given(root, "game"),
                       .after = number_if_given(root, "after")};
  if (const std::optional<Field> executed = root.find("executed")) {
    const std::optional<Field> how = root.find("release");
    shoot.own = {how ? how->choice<Release>(kReleaseNames, "release") : Release::timed,
                 read_any_shot(*executed)};
  }
  return shoot;
}

}  // namespace

std::string_view type_of(const Request& request) {
  return kRequestTypes[request.index()];
}

std::string write_request(const Request& request) {
  Json json{{"type", type_of(request)}};
  json.update(std::visit(RequestWriter(), request));
  return one_line(json);
}

Request read_request(std::string_view text) {
  Document document(text);
  const Field root = document.root();
  const std::string type = root.at("type").text(100);
  const auto player = [&](std::string_view key) { return root.at(key).index(kMaxPlayers); };

  if (type == "join") return read_join(root);
  if (type == "sit") return request::Sit{read_person(root)};
  if (type == "leave") return request::Leave{};
  if (type == "arrange") return request::Arrange{read_room_plan(root)};
  if (type == "swap") return request::Swap{player("first"), player("second")};
  if (type == "shoot") return read_shoot(root);
  if (type == "aim") return request::Aim{read_any_shot(root.at("shot"))};
  if (type == "take_back") return request::TakeBack{root.at("to").index(INT_MAX)};
  if (type == "assist") return request::Assist{};
  if (type == "adjust") return request::Adjust{player("player"), read_person(root)};
  if (type == "say")
    return request::Say{root.at("phrase").choice<std::size_t>(kPhraseNames, "phrase")};
  if (type == "rematch")
    return request::Rematch{number_if_given(root, "game"),
                            !root.find("wanted") || root.at("wanted").boolean()};
  if (type == "replace") return request::Replace{player("player"), read_bot(root.at("bot"))};
  if (type == "claim") return request::Claim{};
  if (type == "ping") return request::Ping{};
  throw Refusal("unknown_type",
                fmt::format("this server knows no message \"{}\"", printable(type, 40)));
}

}  // namespace crokinole
