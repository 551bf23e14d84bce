#include "src/platform/archive.hpp"

#include <unzip.h>
#include <zip.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>

#include "game/input_error.hpp"
#include "src/platform/system.hpp"

namespace crokinole {

namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// What minizip takes for a file.
struct MemoryFile {
  std::string bytes;
  std::size_t at = 0;

  static MemoryFile& of(void* stream) { return *static_cast<MemoryFile*>(stream); }

  zlib_filefunc_def calls() {
    return {[](void* file, const char* /*name*/, int /*mode*/) { return file; },
            [](void* file, void* /*stream*/, void* into, uLong size) -> uLong {
              const std::size_t count =
                  of(file).bytes.copy(static_cast<char*>(into), size, of(file).at);
              of(file).at += count;
              return static_cast<uLong>(count);
            },
            [](void* file, void* /*stream*/, const void* from, uLong size) {
              of(file).bytes.replace(of(file).at, size, static_cast<const char*>(from), size);
              of(file).at += size;
              return size;
            },
            [](void* file, void* /*stream*/) { return static_cast<long>(of(file).at); },
            [](void* file, void* /*stream*/, uLong offset, int origin) -> long {
              const std::size_t size = of(file).bytes.size();
              const std::size_t from = origin == ZLIB_FILEFUNC_SEEK_END
                                           ? size
                                           : (origin == ZLIB_FILEFUNC_SEEK_CUR ? of(file).at : 0);
              if (offset > size - from) return -1;
              of(file).at = from + offset;
              return 0;
            },
            [](void* /*file*/, void* /*stream*/) { return 0; },
            [](void* /*file*/, void* /*stream*/) { return 0; },
            this};
  }
};

zip_fileinfo dated_now() {
  const auto part = [now = time_now()](const char* format) {
    return static_cast<std::uint16_t>(std::stoi(time_text(now, format)));
  };
  zip_fileinfo info{};
  info.tmz_date = {0, part("%M"), part("%H"), part("%d"), 0, part("%Y")};
  info.tmz_date.tm_mon = static_cast<std::uint16_t>(part("%m") - 1);
  return info;
}

/// The file that `zip` is at. `room` is what may still be unpacked.
NamedBytes read_entry(unzFile zip, std::size_t& room) {
  std::array<char, 1024> name{};
  unz_file_info info{};
  if (unzGetCurrentFileInfo(zip, &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) !=
      UNZ_OK)
    throw InputError("the zip file is damaged");
  if ((info.flag & 1) != 0) throw InputError("the zip file has a password");
  if (unzOpenCurrentFile(zip) != UNZ_OK)
    throw InputError("the zip file is damaged, or is packed in an unusual way");
  NamedBytes file{name.data(), {}};
  std::array<char, 16384> chunk{};
  int count = 0;
  while ((count = unzReadCurrentFile(zip, chunk.data(), chunk.size())) > 0) {
    if (static_cast<std::size_t>(count) > room) throw InputError("the zip file holds too much");
    room -= static_cast<std::size_t>(count);
    file.bytes.append(chunk.data(), static_cast<std::size_t>(count));
  }
  if (unzCloseCurrentFile(zip) != UNZ_OK || count < 0) throw InputError("the zip file is damaged");
  return file;
}

/// Repacks groups of `from` bits as groups of `to`. With `pad`, a last short group is filled out.
std::string regrouped(std::string_view groups, int from, int to, bool pad) {
  std::string out;
  unsigned held = 0;
  int bits = 0;
  const auto add = [&](unsigned value) { out += static_cast<char>(value & ((1U << to) - 1)); };
  for (const char group : groups) {
    held = held << from | static_cast<unsigned char>(group);
    for (bits += from; bits >= to; bits -= to) add(held >> (bits - to));
  }
  if (pad && bits > 0) add(held << (to - bits));
  return out;
}

Bytef* bytes_of(std::string& text) {
  return reinterpret_cast<Bytef*>(text.data());
}

}  // namespace

bool is_zip(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

std::string write_zip(const std::vector<NamedBytes>& files) {
  constexpr uLong kNamesInUtf8 = 1 << 11;
  MemoryFile memory;
  zlib_filefunc_def calls = memory.calls();
  zipFile zip = zipOpen2("", APPEND_STATUS_CREATE, nullptr, &calls);
  const zip_fileinfo info = dated_now();
  for (const auto& [name, bytes] : files) {
    zipOpenNewFileInZip4(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                         Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY,
                         nullptr, 0, 0, kNamesInUtf8);
    zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size()));
    zipCloseFileInZip(zip);
  }
  if (zipClose(zip, nullptr) != ZIP_OK) throw InputError("the zip file could not be made");
  return std::move(memory.bytes);
}

std::vector<NamedBytes> read_zip(std::string_view bytes, std::size_t most_bytes) {
  if (bytes.starts_with("PK\5\6")) return {};
  MemoryFile memory{std::string(bytes)};
  zlib_filefunc_def calls = memory.calls();
  const std::unique_ptr<void, int (*)(unzFile)> zip(unzOpen2("", &calls), unzClose);
  if (!zip) throw InputError("the zip file is damaged or cut short");
  std::vector<NamedBytes> files;
  for (int state = unzGoToFirstFile(zip.get()); state != UNZ_END_OF_LIST_OF_FILE;
       state = unzGoToNextFile(zip.get())) {
    if (state != UNZ_OK) throw InputError("the zip file is damaged");
    NamedBytes file = read_entry(zip.get(), most_bytes);
    // Some programs on Windows write that system's own separator.
    std::ranges::replace(file.name, '\\', '/');
    if (!file.name.ends_with('/')) files.push_back(std::move(file));
  }
  return files;
}

std::string squeezed(std::string_view bytes) {
  std::string plain(bytes);
  uLongf size = compressBound(static_cast<uLong>(plain.size()));
  std::string packed(size, 0);
  compress2(bytes_of(packed), &size, bytes_of(plain), static_cast<uLong>(plain.size()),
            Z_BEST_COMPRESSION);
  std::string text = regrouped({packed.data(), size}, 8, 6, true);
  for (char& symbol : text) symbol = kBase64[static_cast<std::size_t>(symbol)];
  return text;
}

std::string unsqueezed(std::string_view text, std::size_t most_bytes) {
  std::string sixes;
  for (const char symbol : text) {
    if (kBase64.find(symbol) == std::string_view::npos) throw InputError("a letter in it is wrong");
    sixes += static_cast<char>(kBase64.find(symbol));
  }
  std::string packed = regrouped(sixes, 6, 8, false);
  std::string plain(most_bytes, 0);
  auto size = static_cast<uLongf>(most_bytes);
  if (uncompress(bytes_of(plain), &size, bytes_of(packed), static_cast<uLong>(packed.size())) !=
      Z_OK)
    throw InputError("it has been cut short or changed");
  plain.resize(size);
  return plain;
}

}  // namespace crokinole
