#pragma once

#include <fmt/format.h>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "text/input_error.hpp"

namespace crokinole {

/// Every value travels as text, which both databases convert for a column of numbers.
using SqlRow = std::vector<std::string>;

/// One connection to SQLite or PostgreSQL, for one thread at a time. Its calls throw InputError.
class SqlConnection {
 public:
  enum class Access : std::uint8_t {
    /// All that is read comes from one moment.
    read,
    write,
  };

  SqlConnection() = default;
  SqlConnection(const SqlConnection&) = delete;
  SqlConnection& operator=(const SqlConnection&) = delete;
  virtual ~SqlConnection() = default;

  /// One statement, with $1 for the first value. It stays prepared, so no value goes in its text.
  virtual std::vector<SqlRow> run(const std::string& sql, const SqlRow& values) = 0;
  /// Whether other servers may be using the same database.
  [[nodiscard]] virtual bool shared() const = 0;

  std::vector<SqlRow> query(const std::string& sql, const auto&... values) {
    return run(sql, {fmt::to_string(values)...});
  }

  /// All that `body` writes is stored, or none of it.
  void transaction(Access access, const std::function<void()>& body) {
    query(begin_statement(access));
    try {
      body();
      query("COMMIT");
    } catch (...) {
      try {
        query("ROLLBACK");
      } catch (const InputError&) {
        // The first fault has ended the transaction already.
      }
      throw;
    }
  }

 private:
  [[nodiscard]] virtual std::string begin_statement(Access access) const = 0;
};

using SqlPtr = std::unique_ptr<SqlConnection>;
/// Opens another connection to one database, whose tables are then up to date.
using SqlConnector = std::function<SqlPtr()>;

}  // namespace crokinole
