#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>
#include "src/platform/files.hpp"

struct sqlite3;

namespace crokinole {

/// One connection to an SQLite file, for one thread at a time. Every call throws InputError.
class Sql {
 public:
  using Value = std::variant<std::int64_t, std::string_view>;
  /// Each column as text.
  using Row = std::vector<std::string>;

  explicit Sql(const Path& file);

  /// One statement, with a `?` for each value.
  std::vector<Row> run(const char* statement, std::initializer_list<Value> values = {});
  /// Ends any transaction that is open, with no effect.
  void roll_back() noexcept;

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace crokinole
