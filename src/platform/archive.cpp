#include "src/platform/archive.hpp"

#include <unzip.h>
#include <zip.h>
#include <zlib.h>

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <memory>

#include "text/input_error.hpp"

namespace crokinole {

/// What minizip takes for a file: one that is read from `given`, or else written to `made`.
struct MemoryFile {
  std::string_view given;
  std::string made;
  std::size_t at = 0;

  static MemoryFile& of(void* stream) { return *static_cast<MemoryFile*>(stream); }
  [[nodiscard]] std::string_view bytes() const { return given.empty() ? made : given; }

  zlib_filefunc64_def calls() {
    return {[](void* file, const void* /*name*/, int /*mode*/) { return file; },
            [](void* file, void* /*stream*/, void* into, uLong size) -> uLong {
              const std::size_t count =
                  of(file).bytes().copy(static_cast<char*>(into), size, of(file).at);
              of(file).at += count;
              return static_cast<uLong>(count);
            },
            [](void* file, void* /*stream*/, const void* from, uLong size) {
              of(file).made.replace(of(file).at, size, static_cast<const char*>(from), size);
              of(file).at += size;
              return size;
            },
            [](void* file, void* /*stream*/) { return ZPOS64_T{of(file).at}; },
            [](void* file, void* /*stream*/, ZPOS64_T offset, int origin) -> long {
              const std::size_t size = of(file).bytes().size();
              const std::size_t from = origin == ZLIB_FILEFUNC_SEEK_END
                                           ? size
                                           : (origin == ZLIB_FILEFUNC_SEEK_CUR ? of(file).at : 0);
              // A step back comes as a number that wraps round.
              if (from + offset > size) return -1;
              of(file).at = static_cast<std::size_t>(from + offset);
              return 0;
            },
            [](void* /*file*/, void* /*stream*/) { return 0; },
            [](void* /*file*/, void* /*stream*/) { return 0; },
            this};
  }
};

namespace {

zip_fileinfo dated(Time time) {
  const auto part = [time](const char* format) {
    return static_cast<std::uint16_t>(std::stoi(time_text(time, format)));
  };
  zip_fileinfo info{};
  info.tmz_date = {part("%S"), part("%M"), part("%H"), part("%d"), 0, part("%Y")};
  info.tmz_date.tm_mon = static_cast<std::uint16_t>(part("%m") - 1);
  return info;
}

// Info-ZIP's extended timestamp, among a member's extra fields: "UT", its length, a byte of flags,
// and the seconds since 1970, lowest byte first.

std::string timestamp_field(Time time) {
  std::string field{'U', 'T', 5, 0, 1};
  const auto seconds = static_cast<std::uint32_t>(std::chrono::system_clock::to_time_t(time));
  for (int shift = 0; shift < 32; shift += 8) field += static_cast<char>(seconds >> shift);
  return field;
}

std::optional<Time> timestamp_in(std::string_view fields) {
  const auto number = [&](std::size_t at, std::size_t bytes) {
    std::uint32_t value = 0;
    while (bytes-- > 0) value = value << 8 | static_cast<unsigned char>(fields[at + bytes]);
    return value;
  };
  for (; fields.size() >= 9;
       fields.remove_prefix(std::min<std::size_t>(fields.size(), 4 + number(2, 2)))) {
    if (fields.starts_with("UT") && (fields[4] & 1) != 0)
      return Time(std::chrono::seconds(number(5, 4)));
  }
  return std::nullopt;
}

void require_zip_fits(const std::string& zip) {
  if (zip.size() > kMostZipBytes) throw InputError("a zip file can hold at most 2 GiB, packed");
}

}  // namespace

bool is_zip(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

struct ZipWriter::State {
  MemoryFile memory;
  zlib_filefunc64_def calls = memory.calls();
  std::unique_ptr<void, int (*)(zipFile)> zip{
      zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &calls),
      [](zipFile open) { return zipClose(open, nullptr); }};
};

ZipWriter::ZipWriter() : state_(std::make_unique<State>()) {}
ZipWriter::~ZipWriter() = default;

void ZipWriter::add(const NamedBytes& file, Time written) {
  constexpr uLong kNamesInUtf8 = 1 << 11;
  zipFile zip = state_->zip.get();
  const zip_fileinfo info = dated(written);
  const std::string extra = timestamp_field(written);
  const auto extra_size = static_cast<uInt>(extra.size());
  zipOpenNewFileInZip4(zip, file.name.c_str(), &info, extra.data(), extra_size, extra.data(),
                       extra_size, nullptr, Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS,
                       DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0, 0, kNamesInUtf8);
  zipWriteInFileInZip(zip, file.bytes.data(), static_cast<unsigned>(file.bytes.size()));
  zipCloseFileInZip(zip);
  require_zip_fits(state_->memory.made);
}

std::string ZipWriter::finish() {
  if (zipClose(state_->zip.release(), nullptr) != ZIP_OK)
    throw InputError("the zip file could not be made");
  require_zip_fits(state_->memory.made);
  return std::move(state_->memory.made);
}

struct ZipReader::State {
  MemoryFile memory;
  zlib_filefunc64_def calls = memory.calls();
  std::unique_ptr<void, int (*)(unzFile)> zip{nullptr, unzClose};
  std::vector<Member> members;
  std::vector<unz_file_pos> places;
};

ZipReader::ZipReader(std::string_view bytes) : state_(std::make_unique<State>()) {
  if (bytes.starts_with("PK\5\6")) return;
  state_->memory.given = bytes;
  state_->zip.reset(unzOpen2_64("", &state_->calls));
  unzFile zip = state_->zip.get();
  if (zip == nullptr) throw InputError("the zip file is damaged or cut short");
  std::uint64_t packed = 0;
  for (int state = unzGoToFirstFile(zip); state != UNZ_END_OF_LIST_OF_FILE;
       state = unzGoToNextFile(zip)) {
    std::array<char, 1024> name{};
    std::array<char, 256> extra{};
    unz_file_info info{};
    unz_file_pos place{};
    if (state != UNZ_OK || unzGetFilePos(zip, &place) != UNZ_OK ||
        unzGetCurrentFileInfo(zip, &info, name.data(), name.size() - 1, extra.data(), extra.size(),
                              nullptr, 0) != UNZ_OK)
      throw InputError("the zip file's list of contents is damaged");
    // Members that share their bytes would unpack to any size at all.
    if (info.compressed_size <= bytes.size() &&
        (packed += info.compressed_size) > 2 * std::uint64_t{bytes.size()})
      throw InputError("the zip file's members overlap");

    const tm_unz& date = info.tmu_date;
    const std::optional<Time> exact =
        timestamp_in({extra.data(), std::min<std::size_t>(extra.size(), info.size_file_extra)});
    const std::optional<Time> local =
        time_in(fmt::format("{}-{}-{} {}:{}", date.tm_year, date.tm_mon + 1, date.tm_mday,
                            date.tm_hour, date.tm_min),
                "%Y-%m-%d %H:%M");
    Member member{name.data(), exact.value_or(local.value_or(time_now())), exact.has_value()};
    // Some programs on Windows write that system's own separator.
    std::ranges::replace(member.name, '\\', '/');
    if (member.name.ends_with('/')) continue;
    state_->members.push_back(std::move(member));
    state_->places.push_back(place);
  }
}

ZipReader::~ZipReader() = default;

const std::vector<ZipReader::Member>& ZipReader::members() const {
  return state_->members;
}

std::string ZipReader::read(std::size_t member, std::size_t most_bytes) {
  unzFile zip = state_->zip.get();
  unz_file_info info{};
  if (unzGoToFilePos(zip, &state_->places.at(member)) != UNZ_OK ||
      unzGetCurrentFileInfo(zip, &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
    throw InputError("is damaged in the zip file");
  if ((info.flag & 1) != 0) throw InputError("has a password");
  if (info.uncompressed_size > most_bytes)
    throw InputError("is larger than the limit of {size} MiB", most_bytes >> 20);
  if (unzOpenCurrentFile(zip) != UNZ_OK)
    throw InputError("is damaged in the zip file, or is packed in an unusual way");
  std::string bytes;
  std::array<char, 16384> chunk{};
  int count = 0;
  while (bytes.size() <= info.uncompressed_size &&
         (count = unzReadCurrentFile(zip, chunk.data(), chunk.size())) > 0)
    bytes.append(chunk.data(), static_cast<std::size_t>(count));
  if (unzCloseCurrentFile(zip) != UNZ_OK || count < 0 || bytes.size() != info.uncompressed_size)
    throw InputError("is damaged in the zip file");
  return bytes;
}

}  // namespace crokinole
