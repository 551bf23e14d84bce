#include "game/setup_json.hpp"

#include "game/json_writer.hpp"
#include "game/value_reader.hpp"
#include "rules/placement.hpp"
#include "text/names.hpp"

namespace crokinole {

int read_samples(const Field& parent) {
  const std::optional<Field> samples = parent.find("samples");
  return samples ? samples->integer(0, kMostSamples) : 0;
}

Technique read_technique(const Field& parent) {
  Technique technique;

  if (const auto release = parent.find("release"))
    technique.release = release->choice<Release>(kReleaseNames, msgid("release"));
  if (const auto sway = parent.find("sway")) {
    sway->known_keys({"angle", "speed", "period", "growth"});
    sway->read_if_given("angle", kSwayAngleRange, technique.sway.angle);
    sway->read_if_given("speed", kSwaySpeedRange, technique.sway.speed);
    sway->read_if_given("period", kSwayPeriodRange, technique.sway.period);
    sway->read_if_given("growth", kSwayGrowthRange, technique.sway.growth);
  }
  if (const auto flick = parent.find("flick")) {
    flick->known_keys({"strength", "steadying"});
    flick->read_if_given("strength", kStoredStrengthRange, technique.flick.strength);
    flick->read_if_given("steadying", {0, 1}, technique.flick.steadying);
  }
  return technique;
}

Format read_rules(const Field& field) {
  for (const std::string_view key :
       {"mode", "discs", "play_to_middle", "scoring", "rounds", "target", "tie_break"})
    static_cast<void>(field.at(key));
  return read_partial_rules(field, Mode::singles);
}

Format read_partial_rules(const Field& field, Mode usual_mode) {
  field.known_keys({"mode", "discs", "play_to_middle", "scoring", "rounds", "target", "tie_break",
                    "shoot_out_stops", "shoot_out_only"});
  const std::optional<Field> mode = field.find("mode");
  const std::optional<Field> scoring = field.find("scoring");
  Format format = usual_format(
      mode ? mode->choice<Mode>(kModeNames, msgid("mode")) : usual_mode,
      scoring ? scoring->choice<Scoring>(kScoringNames, msgid("scoring")) : Scoring::tournament);
  if (const auto discs = field.find("discs")) format.discs_each = discs->integer(1, kMostDiscsEach);
  if (const auto rule = field.find("play_to_middle")) format.play_to_middle = rule->boolean();
  const std::optional<Field> rounds = field.find("rounds");
  const std::optional<Field> target = field.find("target");
  if (rounds || target) {
    format.rounds = rounds ? rounds->integer(0, kMostRounds) : 0;
    format.target = target ? target->integer(0, kMostScore) : 0;
  }
  if (const auto tie_break = field.find("tie_break"))
    format.tie_break = tie_break->choice<TieBreak>(kTieBreakNames, msgid("tie-break"));
  // Release 1 had no such field, and took every shot.
  format.shoot_out_stops = field.flag("shoot_out_stops") || format.tie_break != TieBreak::shoot_out;
  format.shoot_out_only = field.flag("shoot_out_only");
  return format;
}

Terms read_terms(const Field& field) {
  field.known_keys({"kind", "coaching", "take_backs", "venue"});
  return {field.at("kind").choice<GameKind>(kGameKindNames, msgid("kind of game")),
          field.flag("coaching"), field.flag("take_backs"), read_venue(field, "venue")};
}

Ghost read_ghost(const Field& field) {
  field.known_keys({"of", "hand", "style", "judgement", "spot"});
  return {field.at("of").text(kLongestName), read_hand(field.at("hand")),
          field.at("style").text(kLongestName), field.at("judgement").number({0, 1}),
          field.at("spot").number({-kHalfArc, kHalfArc})};
}

Controller read_controller(const Field& field) {
  field.known_keys(
      {"bot", "hand", "samples", "release", "sway", "flick", "profile", "style", "tuned", "ghost"});
  const std::optional<Field> bot = field.find("bot");
  const std::optional<Field> profile = field.find("profile");
  Controller who{field.at("name").text(kLongestName)};
  if (bot) who.bot = bot->text(kLongestName);
  if (const auto style = field.find("style")) who.style = style->text(kLongestName);
  who.hand = read_hand(field.at("hand"));
  who.samples = read_samples(field);
  who.technique = read_technique(field);
  who.tuned = field.flag("tuned");
  if (profile) who.profile = profile->big_integer();
  if (const auto ghost = field.find("ghost"); ghost && who.bot == kGhostBot) {
    who.ghost = read_ghost(*ghost);
    who.name = PlayerName::ghost_of(who.ghost->of);
  }
  return who;
}

void add_technique(const Technique& technique, Json& json) {
  if (technique == Technique{}) return;
  const auto& [release, sway, flick] = technique;
  json["release"] = kReleaseNames[index_of(release)];
  json["sway"] = json_of(sway);
  json["flick"] = {{"strength", flick.strength}, {"steadying", flick.steadying}};
}

Json json_of(const Sway& sway) {
  return {{"angle", sway.angle},
          {"speed", sway.speed},
          {"period", sway.period},
          {"growth", sway.growth}};
}

Json json_of(const Format& format) {
  Json json{{"mode", kModeNames[index_of(format.mode)]},
            {"discs", format.discs_each},
            {"play_to_middle", format.play_to_middle},
            {"scoring", kScoringNames[index_of(format.scoring)]},
            {"rounds", format.rounds},
            {"target", format.target},
            {"tie_break", kTieBreakNames[index_of(format.tie_break)]}};
  if (format.tie_break == TieBreak::shoot_out) json["shoot_out_stops"] = format.shoot_out_stops;
  if (format.shoot_out_only) json["shoot_out_only"] = true;
  return json;
}

Json json_of(const Ghost& ghost) {
  return {{"of", ghost.of},
          {"hand", json_of(ghost.hand)},
          {"style", ghost.style},
          {"judgement", ghost.judgement},
          {"spot", ghost.spot}};
}

Json json_of(const Controller& who) {
  Json json{{"name", who.name},
            {"bot", who.is_person() ? Json() : Json(who.bot)},
            {"hand", json_of(who.hand)}};
  if (!who.style.empty()) json["style"] = who.style;
  if (who.samples > 0) json["samples"] = who.samples;
  add_technique(who.technique, json);
  if (who.tuned) json["tuned"] = true;
  if (who.ghost) json["ghost"] = json_of(*who.ghost);
  if (who.profile != kGuest) json["profile"] = std::to_string(who.profile);
  return json;
}

Json json_of(const Terms& terms) {
  Json json{{"kind", kGameKindNames[index_of(terms.kind)]}};
  if (terms.kind == GameKind::online) {
    json["coaching"] = terms.coaching;
    json["take_backs"] = terms.take_backs;
  }
  if (terms.venue) json["venue"] = kVenueNames[index_of(*terms.venue)];
  return json;
}

}  // namespace crokinole
