#include "src/server/sql.hpp"

#include <sqlite3.h>
#include "text/input_error.hpp"

namespace crokinole {

Sql::Sql(const Path& file) : connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int result = sqlite3_open(reinterpret_cast<const char*>(file.u8string().c_str()), &opened);
  connection_.reset(opened);
  if (result != SQLITE_OK) throw InputError(verbatim(sqlite3_errstr(result)));
  sqlite3_busy_timeout(opened, 2000);
}

std::vector<Sql::Row> Sql::run(const char* statement, std::initializer_list<Value> values) {
  sqlite3_stmt* prepared = nullptr;
  int result = sqlite3_prepare_v2(connection_.get(), statement, -1, &prepared, nullptr);
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(prepared, sqlite3_finalize);
  int place = 0;
  for (const Value& value : values) {
    if (result != SQLITE_OK) break;
    const auto* text = std::get_if<std::string_view>(&value);
    result = text != nullptr ? sqlite3_bind_text64(prepared, ++place, text->data(), text->size(),
                                                   nullptr, SQLITE_UTF8)
                             : sqlite3_bind_int64(prepared, ++place, std::get<std::int64_t>(value));
  }

  std::vector<Row> rows;
  while ((result == SQLITE_OK || result == SQLITE_ROW) &&
         (result = sqlite3_step(prepared)) == SQLITE_ROW) {
    Row& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(prepared); ++column) {
      const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(prepared, column));
      row.emplace_back(text != nullptr ? text : "");
    }
  }
  if (result != SQLITE_DONE) throw InputError(verbatim(sqlite3_errmsg(connection_.get())));
  return rows;
}

void Sql::roll_back() noexcept {
  sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace crokinole
