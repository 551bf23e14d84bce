#include "src/store/own_file.hpp"

#include <fmt/format.h>

#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// A line that was added by hand often repeats a key. The later one is then meant.
std::string without_repeats(const std::string& text, const std::string& name, Notices& notices) {
  std::vector<std::set<std::string>> keys;
  std::set<std::string> repeated;
  bool too_deep = false;
  const auto watch = [&](int depth, Json::parse_event_t event, const Json& value) {
    too_deep = too_deep || static_cast<std::size_t>(depth) > kMaxJsonDepth;
    if (event == Json::parse_event_t::object_start && !too_deep) keys.emplace_back();
    if (event == Json::parse_event_t::object_end && !too_deep) keys.pop_back();
    if (event == Json::parse_event_t::key && !too_deep &&
        !keys.back().insert(value.get<std::string>()).second)
      repeated.insert(value.get<std::string>());
    return !too_deep;
  };
  const Json json = Json::parse(text, watch, false);
  if (json.is_discarded() || too_deep || repeated.empty()) return text;
  notices.push_back(fmt::format("{}: \"{}\" is given twice. The later one is used.", name,
                                printable(*repeated.begin(), 60)));
  return one_line(json);
}

/// The file's text, checked to be JSON of its kind; "{}" if it is to start afresh. Nothing if it
/// must not be written.
std::optional<std::string> usable_text(Storage& storage, const OwnFile& file, Notices& notices) {
  constexpr std::size_t kMostBytes = std::size_t{16} << 20;
  if (!storage.has(file.name)) return "{}";
  const auto leave = [&](const InputError& cause) {
    notices.push_back(fmt::format("{}: {}. It is left as it is, and changes are not kept.",
                                  file.name.file, cause.what()));
    return std::nullopt;
  };
  std::string text;
  try {
    text = storage.read(file.name, kMostBytes);
  } catch (const InputError& unreadable) {
    return leave(unreadable);
  }
  try {
    text = without_repeats(decode_text(text), file.name.file, notices);
    check_format(Document(text).root(), file.format, file.version);
    return text;
  } catch (const NewerVersionError& newer) {
    return leave(newer);
  } catch (const InputError& damage) {
    const std::optional<StoredName> aside = storage.set_aside(file.name);
    notices.push_back(
        fmt::format("{} is damaged ({}). {}", file.name.file, damage.what(),
                    aside ? "It is kept as " + aside->file + ", and the game starts afresh."
                          : "It could not be set aside, so changes are not kept."));
    return aside ? std::optional("{}") : std::nullopt;
  }
}

/// How many of the members that both items have differ.
std::size_t differences(const Json& item, const Json& written) {
  std::size_t count = 0;
  for (const auto& member : item.items())
    count += std::size_t{written.contains(member.key()) && written[member.key()] != member.value()};
  return count;
}

/// `after`, with each item that has not changed as it is `written`: with any keys of its own, and
/// any bad values. A reader may put a list in another order, so an item is found by its first
/// member and not by its place.
Json as_written(const Json& written, const Json& before, Json after) {
  if (after.empty() || !after[0].is_object() || after[0].empty()) return after;
  const std::string first = after[0].begin().key();
  std::multimap<std::string, const Json*> originals;
  for (const Json& item : written) {
    if (item.contains(first)) originals.emplace(one_line(item[first]), &item);
  }
  std::set<std::string> unchanged;
  for (const Json& item : before) unchanged.insert(one_line(item));

  for (Json& item : after) {
    if (!item.contains(first) || !unchanged.contains(one_line(item))) continue;
    const auto [from, to] = originals.equal_range(one_line(item[first]));
    auto nearest = to;
    std::size_t fewest = SIZE_MAX;
    for (auto each = from; each != to && fewest > 0; ++each) {
      if (const std::size_t count = differences(item, *each->second); count < fewest)
        std::tie(nearest, fewest) = std::pair(each, count);
    }
    // Where several share a first member, only one that agrees is sure to be the same item.
    if (nearest == to || (fewest > 0 && std::next(from) != to)) continue;
    item.update(*nearest->second);
  }
  return after;
}

}  // namespace

void LenientReader::report(const std::string& fault) {
  if (std::ranges::count(faults_, fault) == 0) faults_.push_back(fault);
}

void LenientReader::member(std::string_view key, const std::function<void(const Field&)>& read) {
  known_[std::string(key)];
  member(root_, key, read);
}

void LenientReader::member(const Field& item, std::string_view key,
                           const std::function<void(const Field&)>& read) {
  try {
    if (const std::optional<Field> field = item.find(key)) read(*field);
  } catch (const InputError& error) {
    report(fmt::format("{}. The usual value is used", error.what()));
  }
}

void LenientReader::member(std::string_view parent, std::string_view key,
                           const std::function<void(const Field&)>& read) {
  known_[std::string(parent)].emplace(key);
  member(parent, [&](const Field& object) {
    if (const std::optional<Field> field = object.find(key)) read(*field);
  });
}

bool LenientReader::has_unknown(const std::string& parent) const {
  return std::ranges::any_of(faults(), [&](const std::string& fault) {
    return fault.starts_with("unknown key \"" + parent + ".");
  });
}

void LenientReader::items(std::string_view key, const std::function<void(const Field&)>& read) {
  member(key, [&](const Field& list) {
    std::size_t place = 0;
    for (const Field& item : list.items(0, SIZE_MAX)) {
      try {
        read(item);
      } catch (const InputError& error) {
        unread_[std::string(key)].insert(place);
        faults_.push_back(fmt::format("{}. That entry is passed over", error.what()));
      }
      ++place;
    }
  });
}

std::vector<std::string> LenientReader::faults() const {
  std::vector<std::string> faults = faults_;
  const auto unknown = [&](const std::string& path) {
    faults.push_back(fmt::format("unknown key \"{}\" is ignored", printable(path, 60)));
  };
  for (const auto& field : json_.items()) {
    const auto known = known_.find(field.key());
    if (known == known_.end()) unknown(field.key());
    if (known == known_.end() || known->second.empty() || !field.value().is_object()) continue;
    for (const auto& inner : field.value().items()) {
      if (!known->second.contains(inner.key())) unknown(field.key() + "." + inner.key());
    }
  }
  return faults;
}

Json LenientReader::patched_list(const std::string& key, const Json& before,
                                 const Json& after) const {
  const std::set<std::size_t> unread =
      unread_.contains(key) ? unread_.at(key) : std::set<std::size_t>();
  Json read = Json::array();
  Json kept = Json::array();
  for (std::size_t place = 0; place < json_[key].size(); ++place)
    (unread.contains(place) ? kept : read).push_back(json_[key][place]);
  Json list = as_written(read, before, after);
  list.insert(list.end(), kept.begin(), kept.end());
  return list;
}

Json LenientReader::patched(const Json& before, const Json& after) const {
  Json fields = json_;
  fields.erase("format");
  fields.erase("version");
  for (const auto& field : after.items()) {
    const std::string& key = field.key();
    const Json& value = field.value();
    if (fields.contains(key) && before.contains(key) && before[key] == value) continue;
    Json& stored = fields[key];
    if (value.is_object() && stored.is_object()) {
      stored.update(value);
    } else {
      stored = value.is_array() && stored.is_array()
                   ? patched_list(key, before.value(key, Json::array()), value)
                   : value;
    }
  }
  return fields;
}

void read_own_file(Storage& storage, const OwnFile& file, Notices& notices,
                   const std::function<void(LenientReader&)>& read) {
  constexpr std::size_t kMostNotices = 10;
  const std::string text = usable_text(storage, file, notices).value_or("{}");
  Document document(text);
  const Json json = Json::parse(text);
  LenientReader lenient(document.root(), json);
  read(lenient);
  std::vector<std::string> faults = lenient.faults();
  faults.insert(faults.end(), document.warnings().begin(), document.warnings().end());
  if (const std::size_t count = faults.size(); count > kMostNotices) {
    faults.resize(kMostNotices - 1);
    faults.push_back(fmt::format("there are {} more faults", count - faults.size()));
  }
  for (const std::string& fault : faults)
    notices.push_back(fmt::format("{}: {}.", file.name.file, fault));
}

void revise_own_file(Storage& storage, const OwnFile& file, Notices& notices,
                     const std::function<Revision(LenientReader&)>& revise) {
  const Hold hold = storage.hold(file.name.shelf);
  const std::optional<std::string> text = usable_text(storage, file, notices);
  Document document(text.value_or("{}"));
  const Json json = Json::parse(text.value_or("{}"));
  LenientReader lenient(document.root(), json);
  const auto [before, after] = revise(lenient);
  if (!text || (before == after && !json.empty())) return;
  try {
    storage.write(file.name, file_text(file.format, file.version, lenient.patched(before, after)));
  } catch (const InputError& error) {
    notices.emplace_back(error.what());
  }
}

}  // namespace crokinole
