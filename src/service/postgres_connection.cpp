#include "src/service/postgres_connection.hpp"

#include <libpq-fe.h>
#include <array>
#include <map>

#include "src/platform/stopwatch.hpp"
#include "src/server/storage/schema.hpp"

namespace crokinole {

namespace {

using PostgresResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

class PostgresConnection final : public SqlConnection {
 public:
  explicit PostgresConnection(std::string address) : address_(std::move(address)) {}

  std::vector<SqlRow> run(const std::string& sql, const SqlRow& values) override {
    if (!is_open()) open();
    const bool between_transactions = PQtransactionStatus(link_.get()) == PQTRANS_IDLE;
    try {
      return execute(sql, values);
    } catch (const InputError&) {
      // That the database has restarted shows only when the old connection is next used.
      if (is_open() || !between_transactions) throw;
    }
    open();
    return execute(sql, values);
  }

  [[nodiscard]] bool shared() const override { return true; }

 private:
  [[nodiscard]] std::string begin_statement(Access access) const override {
    return access == Access::write ? "BEGIN" : "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
  }

  [[nodiscard]] bool is_open() const { return PQstatus(link_.get()) == CONNECTION_OK; }

  [[noreturn]] void fail() const {
    const std::string_view cause = PQerrorMessage(link_.get());
    // The later lines may quote a row.
    throw InputError(verbatim("PostgreSQL: " + std::string(cause.substr(0, cause.find('\n')))));
  }

  void open() {
    // A try may wait for its whole time, so a thousand callers must not each make one.
    constexpr Seconds kPause = 0.25;
    if (clock_.elapsed() < retry_at_) fail();
    // The address comes last, and so may change the rest.
    const std::array<const char*, 5> keys{"connect_timeout", "tcp_user_timeout", "application_name",
                                          "dbname", nullptr};
    const std::array<const char*, 5> values{"2", "5000", "crokinole-server", address_.c_str(),
                                            nullptr};
    link_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
    prepared_.clear();
    if (!is_open()) {
      retry_at_ = clock_.elapsed() + kPause;
      fail();
    }
    PQsetNoticeProcessor(link_.get(), [](void* /*context*/, const char* /*notice*/) {}, nullptr);
    // A server that hangs in a transaction must not keep its rooms from the others.
    checked(
        PQexec(link_.get(),
               "SET statement_timeout = '5s'; SET idle_in_transaction_session_timeout = '10s'"));
  }

  PostgresResult checked(PGresult* made) const {
    PostgresResult result(made, PQclear);
    const ExecStatusType status = PQresultStatus(made);
    if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK) fail();
    return result;
  }

  const std::string& name_of_prepared(const std::string& sql) {
    if (const auto known = prepared_.find(sql); known != prepared_.end()) return known->second;
    const std::string name = fmt::format("s{}", prepared_.size());
    checked(PQprepare(link_.get(), name.c_str(), sql.c_str(), 0, nullptr));
    return prepared_[sql] = name;
  }

  std::vector<SqlRow> execute(const std::string& sql, const SqlRow& values) {
    std::vector<const char*> texts;
    for (const std::string& value : values) texts.push_back(value.c_str());
    const PostgresResult result =
        checked(values.empty() ? PQexec(link_.get(), sql.c_str())
                               : PQexecPrepared(link_.get(), name_of_prepared(sql).c_str(),
                                                static_cast<int>(texts.size()), texts.data(),
                                                nullptr, nullptr, 0));
    std::vector<SqlRow> rows;
    for (int row = 0; row < PQntuples(result.get()); ++row) {
      rows.emplace_back();
      for (int column = 0; column < PQnfields(result.get()); ++column)
        rows.back().emplace_back(PQgetvalue(result.get(), row, column));
    }
    return rows;
  }

  std::string address_;
  std::unique_ptr<PGconn, decltype(&PQfinish)> link_{nullptr, PQfinish};
  /// The name of each statement.
  std::map<std::string, std::string> prepared_;
  Stopwatch clock_;
  Seconds retry_at_ = 0;
};

void prepare_postgres(SqlConnection& sql) {
  // Two servers may start at once.
  sql.query("SELECT pg_advisory_xact_lock(8720)");
  if (sql.query("SELECT to_regclass('crokinole_version') IS NULL").at(0).at(0) == "t") {
    create_tables(sql);
    sql.query(
        fmt::format("CREATE TABLE crokinole_version AS SELECT {} AS version", kDatabaseVersion));
  }
  require_known_version(std::stoi(sql.query("SELECT version FROM crokinole_version").at(0).at(0)));
}

}  // namespace

SqlPtr connect_to_postgres(const std::string& address) {
  return naming("--database", [&]() -> SqlPtr {
    // libpq's own words for this would repeat the address, with any password in it.
    if (!std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)>(
            PQconninfoParse(address.c_str(), nullptr), PQconninfoFree))
      throw InputError("it must be an address such as postgresql://USER@HOST/NAME");
    auto sql = std::make_unique<PostgresConnection>(address);
    sql->transaction(SqlConnection::Access::write, [&] { prepare_postgres(*sql); });
    return sql;
  });
}

}  // namespace crokinole
