#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>
#include "src/platform/calendar.hpp"
#include "src/platform/system.hpp"

namespace crokinole {

// Zip files, in memory. Each reader throws InputError, which names no file.

/// A whole file that is on its way in or out.
struct NamedBytes {
  std::string name;
  std::string bytes;

  bool operator==(const NamedBytes&) const = default;
};

/// Of a zip file as it is, packed. It is held in memory whole.
inline constexpr std::size_t kMostZipBytes = (std::size_t{2} << 30) - 1;

bool is_zip(std::string_view bytes);

class ZipWriter {
 public:
  ZipWriter();
  ~ZipWriter();

  void add(const NamedBytes& file, Time written = time_now());
  /// Once. Both throw InputError if the zip file would be over its limit.
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Unpacks one member at a time, so that neither a large zip file nor a damaged member costs the
/// rest.
class ZipReader {
 public:
  struct Member {
    /// With "/" between its folders.
    std::string name;
    Time written;
    /// The time is given to the second, and in no particular time zone.
    bool exactly_dated = false;
  };

  /// `bytes` must outlive it.
  explicit ZipReader(std::string_view bytes);
  ~ZipReader();

  /// Folders are left out.
  [[nodiscard]] const std::vector<Member>& members() const;
  std::string read(std::size_t member, std::size_t most_bytes);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace crokinole
