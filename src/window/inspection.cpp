#include "src/window/inspection.hpp"

#include "game/json_writer.hpp"
#include "game/position_code.hpp"
#include "src/play/game_presenter.hpp"

namespace crokinole {

Json inspect(ScreenHost& app, double zoom) {
  const double scale = app.canvas().scale() / zoom;
  const auto point = [&](Vec2 at) { return Json{{"x", at.x * scale}, {"y", at.y * scale}}; };
  const auto box = [&](Rect rect) {
    Json json = point(rect.centre());
    json["width"] = rect.w * scale;
    json["height"] = rect.h * scale;
    return json;
  };
  Json json{{"screen", app.top().name()},
            {"focus", app.widgets().focused()},
            {"controls", Json::array()},
            {"words", Json::array()},
            {"notices", Json::array()}};
  const Page page = app.page();
  for (const Widgets::Placed& placed : app.widgets().placed()) {
    if (const Control* control = control_with_id(page.controls(), placed.id))
      json["controls"].push_back({{"id", control->id},
                                  {"role", kRoleNames[control->role.index()]},
                                  {"label", control->label},
                                  {"value", control->value},
                                  {"enabled", control->enabled() && !app.top().deaf()},
                                  {"box", box(placed.rect)},
                                  {"clip", box(placed.clip)}});
  }
  for (const WrittenText& text : app.canvas().written()) json["words"].push_back(text.text);
  for (const NoticeBoard::Notice& notice : app.notices().showing())
    json["notices"].push_back(notice.text);

  if (const std::shared_ptr<OnlineSession> session = app.services().online.session();
      session && session->live())
    json["link"] = session->client().join_options().room.link();

  const std::optional<Camera>& camera = app.top().camera();
  const GamePresenter* presenter = app.top().presenter();
  if (presenter == nullptr || !camera) return json;
  const Match& match = presenter->game().match();
  json["game"] = {{"turns", presenter->game().tree.size() - 1},
                  {"round", match.standing.round},
                  {"over", match.standing.over},
                  {"position", position_code(match.position)},
                  {"hole", point(camera->project({0, 0}))}};
  Json& targets = json["game"]["targets"] = Json::array();
  for (const Disc& disc : match.position.discs) {
    if (disc.side != match.position.side()) targets.push_back(point(camera->project(disc.at)));
  }
  if (const Aiming* aiming = presenter->aiming(); aiming != nullptr && !app.top().board().gliding())
    json["aim"] = {{"disc", point(camera->project(aiming->shot().start))},
                   {"degrees", to_degrees(angle_of(aiming->shot().velocity))},
                   {"holding", aiming->holding()}};
  return json;
}

}  // namespace crokinole
