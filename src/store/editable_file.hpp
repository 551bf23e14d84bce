#pragma once

#include <map>
#include <set>

#include "game/json_reader.hpp"
#include "game/json_writer.hpp"
#include "src/platform/storage.hpp"
#include "src/store/notices.hpp"

namespace crokinole {

/// One of the game's own small files, which people also edit by hand.
struct EditableFile {
  StoredName name;
  std::string_view format;
  int version = 1;
};

inline constexpr std::size_t kMostEditableBytes = std::size_t{16} << 20;

/// Reads a file part by part, so that a bad value costs only itself.
class LenientReader {
 public:
  /// Throws InputError if the text is not JSON.
  explicit LenientReader(const std::string& text) : document_(text), json_(Json::parse(text)) {}

  [[nodiscard]] bool empty() const { return json_.empty(); }

  /// Calls `read` with a member of the file, if it is there.
  void member(std::string_view key, const std::function<void(const Field&)>& read);
  /// The same for a member of a member.
  void member(std::string_view parent, std::string_view key,
              const std::function<void(const Field&)>& read);
  /// The same for a member of a list's item.
  void member(const Field& item, std::string_view key,
              const std::function<void(const Field&)>& read);
  /// Calls `read` with each item of a list.
  void items(std::string_view key, const std::function<void(const Field&)>& read);
  /// Whether a member has members of its own that nobody has asked for.
  [[nodiscard]] bool has_unknown(const std::string& parent) const {
    return json_.contains(parent) && !unknown_in(parent).empty();
  }
  void report(const Message& fault);

  /// All that was wrong, with the keys that nobody asked for.
  [[nodiscard]] std::vector<Message> faults() const;
  /// The file's fields, with only what differs between `before` and `after` changed. What could not
  /// be read stays.
  [[nodiscard]] Json patched(const Json& before, const Json& after) const;

 private:
  /// The paths of those in a member of the file, or its own if nobody has asked for it.
  [[nodiscard]] std::vector<std::string> unknown_in(const std::string& key) const;
  [[nodiscard]] Json patched_list(const std::string& key, const Json& before,
                                  const Json& after) const;

  Document document_;
  Json json_;
  /// By key, the members of it that were asked for.
  std::map<std::string, std::set<std::string>> known_{{"format", {}}, {"version", {}}};
  /// By key, the places of the items that could not be read.
  std::map<std::string, std::set<std::size_t>> unread_;
  std::vector<Message> faults_;
};

/// For `LenientReader::member`: sets `value` to the choice that the field names.
template <typename Enum, typename Value>
auto choice_into(Value& value, std::span<const std::string_view> names, MessageId what) {
  return [&value, names, what](const Field& field) { value = field.choice<Enum>(names, what); };
}

/// Reads the file, if there is one, with a notice for each fault. One that is not JSON of its kind
/// is set aside, and one from a newer release is left alone.
void read_editable_file(Storage& storage, const EditableFile& file, Notices& notices,
                        const std::function<void(LenientReader&)>& read);

/// The same, and returns what `read` does.
template <typename Read>
auto load_editable_file(Storage& storage, const EditableFile& file, Notices& notices, Read read) {
  std::invoke_result_t<Read, LenientReader&> contents;
  read_editable_file(storage, file, notices,
                     [&](LenientReader& fields) { contents = read(fields); });
  return contents;
}

/// A file's fields as they were read, and as they are to be.
struct Revision {
  Json before;
  Json after;
};

/// Reads, changes and rewrites the file, while other copies of the game wait. `revise` is given an
/// empty file if there is none. A failure becomes a notice, and leaves the file as it was.
void revise_editable_file(Storage& storage, const EditableFile& file, Notices& notices,
                          const std::function<Revision(LenientReader&)>& revise);

}  // namespace crokinole
