#include "game/drill.hpp"

#include "game/value_reader.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

Goal read_goal(const Field& field) {
  field.known_keys({"make", "rest", "hide", "lead"});
  Goal goal;
  goal.feats.set(Feat::valid);
  if (const auto make = field.find("make")) {
    for (const Field& feat : make->items(0, kFeatNames.size()))
      goal.feats.set(feat.choice<Feat>(kFeatNames, msgid("feat")));
  }
  if (const auto rest = field.find("rest")) {
    rest->known_keys({"x", "y", "radius"});
    goal.rest = {read_place(*rest), rest->at("radius").number({1, kOuterLine})};
    if (glm::length(goal.rest->centre) > kOuterLine)
      rest->fail("the circle's centre is past the outer line");
  }
  if (const auto hide = field.find("hide")) goal.hide = hide->boolean();
  if (const auto lead = field.find("lead")) goal.lead = lead->boolean();
  return goal;
}

}  // namespace

Drill read_drill(const Field& root) {
  check_format(root, "crokinole-drill", 1);
  root.known_keys({"format", "version", "group", "task", "position", "goal"});
  const std::optional<Field> group = root.find("group");
  Drill drill{printable(root.at("name").text(), 60),
              group ? printable(group->text(), 40) : in_english(msg("Your own")),
              printable(root.at("task").text(), 300), read_position_to_shoot(root),
              read_goal(root.at("goal"))};
  if (const auto fault = no_room_fault(drill.position)) root.at("position").fail(*fault);
  return drill;
}

}  // namespace crokinole
