#include "src/store/settings.hpp"

#include <SDL_keyboard.h>

#include "game/game.hpp"
#include "game/json_writer.hpp"
#include "game/text.hpp"
#include "game/value_reader.hpp"

namespace crokinole {

namespace {

constexpr std::string_view kFormat = "crokinole-settings";
constexpr int kVersion = 1;
constexpr const char* kFileName = "settings.json";

struct Flag {
  const char* name;
  bool Settings::*value;
};
constexpr std::array<Flag, 8> kFlags{{{"muted", &Settings::muted},
                                      {"live_odds", &Settings::live_odds},
                                      {"turn_board", &Settings::turn_board},
                                      {"flick", &Settings::flick},
                                      {"gamepad_each", &Settings::gamepad_each},
                                      {"reduced_motion", &Settings::reduced_motion},
                                      {"full_screen", &Settings::full_screen},
                                      {"lesson_offered", &Settings::lesson_offered}}};

struct Number {
  const char* name;
  double Settings::*value;
  Range range;
};
constexpr std::array<Number, 4> kNumbers{
    {{"volume", &Settings::volume, {0, 1}},
     {"advice_delay", &Settings::advice_delay, kAdviceDelayRange},
     {"pace", &Settings::pace, kPaceRange},
     {"interface_scale", &Settings::interface_scale, kInterfaceScaleRange}}};

void read_keys(const Field& field, KeyBindings& keys) {
  for (std::size_t action = 0; action < kRebindable; ++action) {
    const std::optional<Field> key = field.find(kActions[action].name);
    if (!key) continue;
    const SDL_Keycode code = SDL_GetKeyFromName(key->text(40).c_str());
    if (code == SDLK_UNKNOWN) key->fail("is not the name of a key");
    keys[action] = SDL_GetKeyName(code);
  }
}

}  // namespace

Settings read_settings(const Field& root) {
  check_format(root, kFormat, kVersion);
  Settings settings;
  for (const Flag& flag : kFlags) {
    if (const auto given = root.find(flag.name)) settings.*flag.value = given->boolean();
  }
  for (const Number& number : kNumbers) {
    if (const auto given = root.find(number.name))
      settings.*number.value = given->number(number.range);
  }
  if (const auto help = root.find("aim_help"))
    settings.aim_help = help->choice<AimHelp>(kAimHelpNames, "aim help");
  if (const auto hand = root.find("hand")) settings.hand = read_hand(*hand);
  if (const auto keys = root.find("keys")) read_keys(*keys, settings.keys);
  if (const auto hands = root.find("named_hands")) {
    for (const Field& item : hands->items(0, kMostNamedHands)) {
      settings.named_hands.push_back(
          {item.at("name").text(kLongestName), read_hand(item.at("hand"))});
    }
  }
  return settings;
}

std::string write_settings(const Settings& settings) {
  Json json;
  for (const Flag& flag : kFlags) json[flag.name] = settings.*flag.value;
  for (const Number& number : kNumbers) json[number.name] = settings.*number.value;
  json["aim_help"] = kAimHelpNames[index_of(settings.aim_help)];
  json["hand"] = json_of(settings.hand);
  for (std::size_t action = 0; action < kRebindable; ++action)
    json["keys"][std::string(kActions[action].name)] = settings.keys[action];
  json["named_hands"] = Json::array();
  for (const NamedHand& named : settings.named_hands)
    json["named_hands"].push_back({{"name", named.name}, {"hand", json_of(named.hand)}});
  return file_text(kFormat, kVersion, json);
}

Settings load_settings(const Path& folder, Notices& notices) {
  Settings settings;
  read_own_file(folder / kFileName, notices,
                [&](const Field& root) { settings = read_settings(root); });
  return settings;
}

void save_settings(const Path& folder, const Settings& before, const Settings& after,
                   Notices& notices) {
  Settings stored = before;
  const auto keep_change = [&](auto member) {
    if (after.*member != before.*member) stored.*member = after.*member;
  };
  rewrite_own_file(
      folder / kFileName, notices, [&](const Field& root) { stored = read_settings(root); },
      [&] {
        for (const Flag& flag : kFlags) keep_change(flag.value);
        for (const Number& number : kNumbers) keep_change(number.value);
        keep_change(&Settings::aim_help);
        keep_change(&Settings::hand);
        keep_change(&Settings::keys);
        keep_change(&Settings::named_hands);
        return write_settings(stored);
      });
}

}  // namespace crokinole
