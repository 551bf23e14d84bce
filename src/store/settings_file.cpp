#include "src/store/settings_file.hpp"

#include "game/value_reader.hpp"
#include "src/platform/memory_storage.hpp"
#include "src/store/editable_file.hpp"
#include "src/store/languages.hpp"

namespace crokinole {

namespace {

const EditableFile kSettingsFile{kSettingsName, "crokinole-settings"};

struct Flag {
  const char* name;
  bool Settings::* value;
};
constexpr std::array<Flag, 9> kFlags{{{"muted", &Settings::muted},
                                      {"live_odds", &Settings::live_odds},
                                      {"turn_board", &Settings::turn_board},
                                      {"instant_replays", &Settings::instant_replays},

                                      {"gamepad_each", &Settings::gamepad_each},
                                      {"reduced_motion", &Settings::reduced_motion},
                                      {"screen_reader", &Settings::screen_reader},
                                      {"full_screen", &Settings::full_screen},
                                      {"lesson_offered", &Settings::lesson_offered}}};

struct Number {
  const char* name;
  double Settings::* value;
  Range range;
};
constexpr std::array<Number, 7> kNumbers{
    {{"volume", &Settings::volume, {0, 1}},
     {"advice_delay", &Settings::advice_delay, kAdviceDelayRange},
     {"beat_lag", &Settings::beat_lag, kBeatLagRange},
     {"my_twenty_rate", &Settings::my_twenty_rate, {0, 1}},
     {"scan_time", &Settings::scan_time, kScanTimeRange},
     {"pace", &Settings::pace, kPaceRange},
     {"interface_scale", &Settings::interface_scale, kInterfaceScaleRange}}};

/// Of two actions with one key, the one that the file names keeps it, or else the first.
KeyBindings read_keys(LenientReader& file, KeySpeller speller) {
  KeyBindings keys = usual_keys();
  std::bitset<kRebindable> named;
  for (std::size_t action = 0; action < kRebindable; ++action) {
    file.member("keys", kActions[action].name, [&](const Field& field) {
      const std::optional<KeyName> key = speller(field.text(40));
      if (!key) field.fail("is not the name of a key");
      if (is_fixed_key(*key)) field.fail("{key} has a fixed use", *key);
      const auto holder = static_cast<std::size_t>(std::ranges::find(keys, *key) - keys.begin());
      if (holder < kRebindable && named[holder])
        field.fail("{key} is bound twice, here and to {action}", *key, kActions[holder].name);
      rebind(keys, action, *key);
      named.set(action);
    });
  }
  // A file from release 1.0 may rightly use the keys of the later actions, which take free ones.
  for (std::size_t action = 0; action < index_of(Action::move_forward); ++action) {
    const ActionInfo& info = kActions[action];
    const auto holder =
        static_cast<std::size_t>(std::ranges::find(keys, info.usual_key) - keys.begin());
    if (!named[action] && holder < kRebindable && holder != action) {
      file.report(msg(
          "keys: {key} is bound twice, to {first} and to {second}, which gets {other} in its place",
          info.usual_key, kActions[holder].name, info.name, keys[action]));
    }
  }
  return keys;
}

BoardMeasures read_measures(const Field& field) {
  BoardMeasures measures;
  for (const MeasureField& part : kMeasureFields)
    measures.*part.value = field.at(part.name).number(part.range);
  measures.wooden_pegs = field.at("wooden_pegs").boolean();
  return measures;
}

Settings read_settings(LenientReader& file, KeySpeller speller) {
  Settings settings;
  for (const Flag& flag : kFlags)
    file.member(flag.name, [&](const Field& field) { settings.*flag.value = field.boolean(); });
  for (const Number& number : kNumbers)
    file.member(number.name,
                [&](const Field& field) { settings.*number.value = field.number(number.range); });
  file.member("aim_help",
              choice_into<AimHelp>(settings.aim_help, kAimHelpNames, msgid("aim help")));
  file.member("view", choice_into<View>(settings.view, kViewNames, msgid("view")));
  file.member("finish", choice_into<Finish>(settings.finish, kFinishNames, msgid("finish")));
  // Release 1 wrote `flick`, and had no `release`.
  file.member("flick", [&](const Field& field) {
    settings.release = field.boolean() ? Release::flick : settings.release;
  });
  file.member("release", choice_into<Release>(settings.release, kReleaseNames, msgid("release")));

  for (const HandField& part : kHandFields)
    file.member("hand", part.name,
                [&](const Field& field) { settings.hand.*part.value = field.number(part.range); });
  // As anywhere else, a part of a hand that is left out is 0, unless it may only be misspelt.
  file.member("hand", [&](const Field& field) {
    for (const HandField& part : kHandFields) {
      if (!field.find(part.name) && !file.has_unknown("hand")) settings.hand.*part.value = 0;
    }
  });
  file.member("my_board", [&](const Field& field) { settings.my_board = read_measures(field); });
  file.member("language", [&](const Field& field) {
    std::vector<std::string_view> codes;
    for (const Language& each : languages()) codes.emplace_back(each.code);
    settings.language = codes[field.choice<std::size_t>(codes, msgid("language"))];
  });
  file.member("server", [&](const Field& field) { settings.server = field.text(kLongestAddress); });
  file.member("public_address",
              [&](const Field& field) { settings.public_address = field.text(kLongestAddress); });
  settings.keys = read_keys(file, speller);
  file.items("named_hands", [&](const Field& item) {
    if (settings.named_hands.size() == kMostNamedHands)
      item.fail(msg_n("at most {count} hand can be named", "at most {count} hands can be named",
                      kMostNamedHands));
    const std::string name = item.at("name").text(kLongestName);
    settings.named_hands.push_back({name, read_hand(item.at("hand"))});
  });
  return settings;
}

Json fields_of(const Settings& settings) {
  Json json;
  for (const Flag& flag : kFlags) json[flag.name] = settings.*flag.value;
  for (const Number& number : kNumbers) json[number.name] = settings.*number.value;
  json["release"] = kReleaseNames[index_of(settings.release)];
  json["aim_help"] = kAimHelpNames[index_of(settings.aim_help)];
  json["view"] = settings.view ? Json(kViewNames[index_of(*settings.view)]) : Json();
  json["finish"] = kFinishNames[index_of(settings.finish)];
  json["language"] = settings.language.empty() ? Json() : Json(settings.language);
  json["server"] = settings.server;
  json["public_address"] = settings.public_address;
  // With every part, as one that is left out stays as it was in the file.
  for (const HandField& part : kHandFields)
    json["hand"][std::string(part.name)] = settings.hand.*part.value;
  for (std::size_t action = 0; action < kRebindable; ++action)
    json["keys"][std::string(kActions[action].name)] = settings.keys[action];
  Json& board = json["my_board"];
  if (settings.my_board) {
    for (const MeasureField& part : kMeasureFields)
      board[std::string(part.name)] = *settings.my_board.*part.value;
    board["wooden_pegs"] = settings.my_board->wooden_pegs;
  }
  json["named_hands"] = Json::array();
  for (const NamedHand& named : settings.named_hands)
    json["named_hands"].push_back({{"name", named.name}, {"hand", json_of(named.hand)}});
  return json;
}

}  // namespace

SettingsFile::SettingsFile(Storage& storage, KeySpeller speller, Notices& notices)
    : storage_(storage), speller_(speller) {
  read_editable_file(storage, kSettingsFile, notices,
                     [&](LenientReader& file) { stored_ = read_settings(file, speller); });
}

void SettingsFile::store(const Settings& settings, Notices& notices) {
  if (settings == stored_) return;
  const Json old_fields = fields_of(std::exchange(stored_, settings));
  const Json new_fields = fields_of(settings);
  revise_editable_file(storage_, kSettingsFile, notices, [&](LenientReader& file) {
    const Json found = fields_of(read_settings(file, speller_));
    // A file that has gone, or was set aside, is written whole.
    Revision revision{found, storage_.has(kSettingsFile.name) ? found : new_fields};
    for (const auto& field : new_fields.items()) {
      if (field.value() != old_fields[field.key()]) revision.after[field.key()] = field.value();
    }
    return revision;
  });
}

Settings settings_in(const std::string& text, KeySpeller speller, Notices& notices) {
  return SettingsFile(*storage_holding(kSettingsFile.name, text), speller, notices).stored();
}

Release stored_release(const Storage& storage) {
  const KeySpeller any_key = [](const std::string& name) { return std::optional(name); };
  Notices said_at_the_start;
  try {
    return settings_in(storage.read(kSettingsName, kMostEditableBytes), any_key, said_at_the_start)
        .release;
  } catch (const InputError&) {
    return Settings{}.release;
  }
}

}  // namespace crokinole
