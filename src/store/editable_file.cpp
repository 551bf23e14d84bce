#include "src/store/editable_file.hpp"

#include "src/platform/language.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// The file's text, checked to be JSON of its kind; "{}" if it is to start afresh. Nothing if it
/// must not be written.
std::optional<std::string> usable_text(Storage& storage, const EditableFile& file,
                                       Notices& notices) {
  if (!storage.has(file.name)) return "{}";
  const auto leave = [&](const InputError& cause) {
    notices.push_back(tr("{file}: {cause}. It is left as it is, and changes are not kept.",
                         file.name.file, cause.message()));
    return std::nullopt;
  };
  std::string text;
  try {
    text = storage.read(file.name, kMostEditableBytes);
  } catch (const InputError& unreadable) {
    return leave(unreadable);
  }
  try {
    text = decode_text(text);
    // A line that was added by hand often repeats a key.
    Document document(text, {.allows_repeats = true});
    check_format(document.root(), file.format, file.version);
    if (!document.repeated_key()) return text;
    notices.push_back(tr("{file}: \"{key}\" is given twice. The later one is used.", file.name.file,
                         printable(*document.repeated_key(), 60)));
    return one_line(Json::parse(text));
  } catch (const NewerVersionError& newer) {
    return leave(newer);
  } catch (const InputError& damage) {
    const std::optional<StoredName> aside = storage.set_aside(file.name);
    notices.push_back(
        aside
            ? tr("{file} is damaged ({cause}). It is kept as {copy}, and the game starts afresh.",
                 file.name.file, damage.message(), aside->file)
            : tr("{file} is damaged ({cause}). It could not be set aside, so changes are not kept.",
                 file.name.file, damage.message()));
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

void LenientReader::report(const Message& fault) {
  if (std::ranges::count(faults_, fault) == 0) faults_.push_back(fault);
}

void LenientReader::member(std::string_view key, const std::function<void(const Field&)>& read) {
  known_[std::string(key)];
  member(document_.root(), key, read);
}

void LenientReader::member(const Field& item, std::string_view key,
                           const std::function<void(const Field&)>& read) {
  try {
    if (const std::optional<Field> field = item.find(key)) read(*field);
  } catch (const InputError& error) {
    report(msg("{cause}. The usual value is used", error.message()));
  }
}

void LenientReader::member(std::string_view parent, std::string_view key,
                           const std::function<void(const Field&)>& read) {
  known_[std::string(parent)].emplace(key);
  member(parent, [&](const Field& object) {
    if (const std::optional<Field> field = object.find(key)) read(*field);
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
        faults_.push_back(msg("{cause}. That entry is passed over", error.message()));
      }
      ++place;
    }
  });
}

std::vector<std::string> LenientReader::unknown_in(const std::string& key) const {
  const auto known = known_.find(key);
  if (known == known_.end()) return {key};
  std::vector<std::string> paths;
  if (known->second.empty() || !json_[key].is_object()) return paths;
  for (const auto& inner : json_[key].items()) {
    if (!known->second.contains(inner.key())) paths.push_back(key + "." + inner.key());
  }
  return paths;
}

std::vector<Message> LenientReader::faults() const {
  std::vector<Message> faults = faults_;
  for (const auto& field : json_.items()) {
    for (const std::string& path : unknown_in(field.key()))
      faults.push_back(unknown_key_warning(printable(path, 60)));
  }
  faults.insert(faults.end(), document_.warnings().begin(), document_.warnings().end());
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

void read_editable_file(Storage& storage, const EditableFile& file, Notices& notices,
                        const std::function<void(LenientReader&)>& read) {
  constexpr std::size_t kMostNotices = 10;
  LenientReader lenient(usable_text(storage, file, notices).value_or("{}"));
  read(lenient);
  std::vector<Message> faults = lenient.faults();
  if (const std::size_t count = faults.size(); count > kMostNotices) {
    faults.resize(kMostNotices - 1);
    faults.push_back(msg_n("there is {count} more fault", "there are {count} more faults",
                           count - faults.size()));
  }
  for (const Message& fault : faults)
    notices.push_back(tr("{file}: {cause}.", file.name.file, fault));
}

void revise_editable_file(Storage& storage, const EditableFile& file, Notices& notices,
                          const std::function<Revision(LenientReader&)>& revise) {
  const Hold hold = storage.hold(file.name.shelf);
  const std::optional<std::string> text = usable_text(storage, file, notices);
  LenientReader lenient(text.value_or("{}"));
  const auto [before, after] = revise(lenient);
  if (!text || (before == after && !lenient.empty())) return;
  try {
    storage.write(file.name, file_text(file.format, file.version, lenient.patched(before, after)));
  } catch (const InputError& error) {
    notices.push_back(tr(error.message()));
  }
}

}  // namespace crokinole
