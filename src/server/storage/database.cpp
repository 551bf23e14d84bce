#include "src/server/storage/database.hpp"

#include "src/server/storage/sqlite_connection.hpp"

namespace crokinole {

Database::Database(const Path& folder, const SqlConnector& shared, Worker::Task wake)
    : claim_(shared ? nullptr : claim_data_folder(folder)),
      writer_(shared ? shared() : connect_to_sqlite(sqlite_file_in(folder))),
      reader_(shared ? shared() : connect_to_sqlite(sqlite_file_in(folder))),
      worker_(std::move(wake), ThreadPool::Priority::usual) {}

void Database::write(Write wanted) {
  waiting_.push_back(std::move(wanted));
  start_transaction();
}

void Database::start_transaction() {
  if (worker_.busy() || waiting_.empty()) return;
  under_way_ = std::exchange(waiting_, {});
  const auto write_all = [this] {
    try {
      writer_.transaction(SqlConnection::Access::write, [this] {
        for (const Write& each : under_way_) each.work(writer_);
      });
    } catch (const std::exception& error) {
      failure_ = error.what();
    }
  };
  worker_.post(write_all, [this] {
    const std::vector<Write> ended = std::exchange(under_way_, {});
    const Failure failure = std::exchange(failure_, std::nullopt);
    start_transaction();
    for (const Write& each : ended) each.done(failure);
  });
}

}  // namespace crokinole
