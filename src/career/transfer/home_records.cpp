#include "src/career/transfer/home_records.hpp"

#include <algorithm>
#include <charconv>

#include "game/record.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/platform/language.hpp"
#include "src/platform/memory_storage.hpp"
#include "src/store/library.hpp"
#include "src/store/settings_file.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// Any smaller number in a file's name is a date or a count, and not a random id.
constexpr ProfileId kLeastRandomId = 1'000'000'000;

/// Whose a file such as "statistics-12.json" is, if it has the name that the game gave it.
std::optional<ProfileId> number_in(const std::string& name, StoredName (*file_of)(ProfileId)) {
  ProfileId number = kFirstProfile;
  if (const std::size_t dash = name.find('-'); dash != std::string::npos)
    std::from_chars(name.data() + dash + 1, name.data() + name.size(), number);
  return number != kGuest && file_of(number).file == canonical_name(name) ? std::optional(number)
                                                                          : std::nullopt;
}

class HomeReader {
 public:
  HomeReader(const Profiles& here, KeySpeller speller, Imported& done)
      : here_(here), speller_(speller), done_(done) {}

  void read(const OfferedFile& file) {
    // Most of a home is autosaves, and this spares reading each twice.
    if (time_in_autosave_name(file.name)) return records_.games.push_back(&file);
    const std::string text = file.text();
    const std::string format = format_of_file(text);
    if (format == kRecordFormat) return records_.games.push_back(&file);
    if (format == "crokinole-drill") return records_.drills.push_back(&file);
    if (format == "crokinole-recent") return records_.lists_of_recent_games.push_back(&file);

    Notices faults;
    StoredName usual;
    if (format == "crokinole-settings") {
      usual = kSettingsName;
      records_.settings = settings_in(text, speller_, faults);
    } else if (format == "crokinole-profiles") {
      usual = kProfilesFile;
      add_profiles(load_profiles(*storage_holding(usual, text), faults));
    } else if (format == "crokinole-statistics") {
      usual = statistics_file(kFirstProfile);
      statistics_.push_back({&file, statistics_in(text, faults), fingerprint_of(text)});
    } else if (format == "crokinole-notebook") {
      usual = notebook_file(kFirstProfile);
      notebooks_.emplace_back(&file,
                              load_notebook(*storage_holding(usual, text), faults, kFirstProfile));
    } else if (format == "crokinole-tournament") {
      records_.tournament = read_whole_tournament(text);
    } else {
      throw InputError("{subject}: {cause}", "format",
                       msg("is not that of a game, a drill or one of the game's own files"));
    }
    // The readers know the file by its usual name.
    for (std::string& fault : faults) {
      if (const std::size_t at = fault.find(usual.file); at != std::string::npos)
        fault.replace(at, usual.file.size(), file.label);
      done_.faults.push_back(fault);
    }
    ++done_.files_read;
  }

  HomeRecords finish() {
    // A file that says whose it is leaves fewer to choose from for one that does not.
    for (const bool says_whose : {true, false}) {
      for (const StatisticsFile& file : statistics_) {
        if (stated_owner(file).has_value() == says_whose) assign(file);
      }
    }
    for (const auto& [file, studies] : notebooks_) assign(*file, studies);
    return std::move(records_);
  }

 private:
  struct StatisticsFile {
    const OfferedFile* file;
    OwnedStatistics read;
    std::uint64_t fingerprint;
  };

  /// It must be JSON, and not from a later version.
  static std::string format_of_file(const std::string& text) {
    Document document(text);
    std::string format = canonical_name(document.root().at("format").text(100));
    if (format != kRecordFormat && format != "crokinole-drill")
      check_format(document.root(), format, 1);
    return format;
  }

  void add_profiles(const Profiles& profiles) {
    for (const Profile& profile : profiles.all) {
      const bool first = &profile == &profiles.all.front();
      // A file with no first player is read as having one that nobody has used.
      const bool in_the_file = profile.id != kFirstProfile || profile.once_unidentified;
      if (in_the_file && offered_with(profile.id) == nullptr)
        records_.players.push_back({profile, first});
    }
    records_.profiles = profiles;
  }

  OfferedPlayer* offered_with(ProfileId id) {
    const auto found = std::ranges::find_if(records_.players, [&](const OfferedPlayer& player) {
      return id == kFirstProfile ? player.first : player.profile.has_id(id);
    });
    return found == records_.players.end() ? nullptr : &*found;
  }

  [[nodiscard]] bool is_an_id(ProfileId number) {
    return number >= kLeastRandomId || here_.find(number) != nullptr ||
           offered_with(number) != nullptr;
  }

  std::optional<ProfileId> stated_owner(const StatisticsFile& file) {
    const std::optional<ProfileId> number = number_in(file.file->name, statistics_file);
    // A first player whose profile was lost has a new id, and the file that they had before.
    if (number == kFirstProfile && offered_with(kFirstProfile) != nullptr) return number;
    if (file.read.owner > kFirstProfile) return file.read.owner;
    return number && is_an_id(*number) ? number : std::nullopt;
  }

  /// Null for one who was removed there, and is not here either.
  OfferedPlayer* owner_with(ProfileId id, const OfferedFile& file) {
    if (OfferedPlayer* listed = offered_with(id)) return listed;
    if (id == kFirstProfile) return &records_.players.emplace_back(OfferedPlayer{.first = true});
    if (records_.profiles && here_.find(id) == nullptr) {
      done_.remarks.push_back(tr("{file} is left out, as its player was removed.", file.label));
      return nullptr;
    }
    return &records_.players.emplace_back(
        OfferedPlayer{{.id = id}, file.name == statistics_file(kFirstProfile).file});
  }

  void assign(const StatisticsFile& file) {
    const auto lacks_a_file = [](const OfferedPlayer& player) { return !player.statistics; };
    OfferedPlayer* owner = nullptr;
    if (const std::optional<ProfileId> id = stated_owner(file)) {
      owner = owner_with(*id, *file.file);
    } else if (std::ranges::count_if(records_.players, lacks_a_file) == 1) {
      owner = &*std::ranges::find_if(records_.players, lacks_a_file);
    } else {
      owner = &records_.players.emplace_back();
    }
    if (owner == nullptr) return;
    if (owner->statistics) return merge_statistics(file.read.statistics, *owner->statistics);
    owner->statistics = file.read.statistics;
    owner->fingerprint = file.fingerprint;
  }

  void assign(const OfferedFile& file, const std::vector<Study>& studies) {
    const std::optional<ProfileId> number = number_in(file.name, notebook_file);
    ProfileId id = number && is_an_id(*number) ? *number : kFirstProfile;
    // A notebook holds nothing to know its player by, so one that comes alone is the device's own.
    if (id == kFirstProfile && offered_with(id) == nullptr) id = here_.all.front().id;
    if (offered_with(id) == nullptr && here_.find(id) == nullptr)
      return done_.remarks.push_back(
          tr("{file} is left out, as its player is not here.", file.label));
    std::vector<Study>& all = owner_with(id, file)->studies;
    all.insert(all.end(), studies.begin(), studies.end());
  }

  const Profiles& here_;
  KeySpeller speller_;
  Imported& done_;
  HomeRecords records_;
  std::vector<StatisticsFile> statistics_;
  std::vector<std::pair<const OfferedFile*, std::vector<Study>>> notebooks_;
};

}  // namespace

HomeRecords read_home(const OfferedHome& home, const Profiles& here, KeySpeller speller,
                      Imported& done) {
  HomeReader reader(here, speller, done);
  for (const OfferedFile& file : home)
    or_name_the_fault(file.label, done.faults, [&] { reader.read(file); });
  return reader.finish();
}

}  // namespace crokinole
