#include "tests/support/cluster.hpp"

#include <unistd.h>
#include <csignal>
#include <thread>

#include "src/platform/stopwatch.hpp"
#include "src/server/tokens.hpp"
#include "src/service/postgres_connection.hpp"

namespace crokinole {

namespace {

/// PostgreSQL will not run as root, so `nobody` then runs it.
unsigned cluster_user() {
  return geteuid() == 0 ? 65534 : 0;
}

/// Debian keeps them off the PATH, in a folder for each version.
std::string postgres_program(const std::string& name) {
  std::string found = name;
  std::error_code unknown;
  for (const auto& version : std::filesystem::directory_iterator("/usr/lib/postgresql", unknown)) {
    if (exists(version.path() / "bin/postgres"))
      found = std::max(found == name ? "" : found, (version.path() / "bin" / name).string());
  }
  return found;
}

}  // namespace

Cluster::Cluster(bool durable) : durable_(durable), password_(fresh_token()) {
  write_file(folder_ / "password", password_);
  for (const Path& own : {folder_.path(), folder_ / "password"}) {
    if (cluster_user() != 0 && chown(own.c_str(), cluster_user(), cluster_user()) != 0)
      throw std::runtime_error("no folder for PostgreSQL");
  }
  if (Spawned({postgres_program("initdb"), "-D", folder_ / "data", "-U", "test", "--pwfile",
               folder_ / "password", "-A", "md5", "-E", "UTF8", "--no-locale", "--no-sync"},
              cluster_user())
          .end(0) != 0)
    throw std::runtime_error("initdb failed. Is the package postgresql installed?");
  start();
}

void Cluster::start() {
  process_.emplace(
      std::vector<std::string>{postgres_program("postgres"), "-D", folder_ / "data", "-h",
                               "127.0.0.1", "-p", std::to_string(port_), "-k", "",
                               "--log_min_messages=panic", durable_ ? "--fsync=on" : "--fsync=off"},
      cluster_user());
  for (const Stopwatch clock;; std::this_thread::sleep_for(std::chrono::milliseconds(20))) {
    try {
      connect_to_postgres(address());
      return;
    } catch (const InputError&) {
      if (clock.elapsed() > 60) throw;
    }
  }
}

void Cluster::stop() {
  if (process_) process_->end(SIGQUIT);
}

void Cluster::clear() const {
  connect_to_postgres(address())->query("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
}

std::string Cluster::address() const {
  return fmt::format("postgresql://test:{}@127.0.0.1:{}/postgres", password_, port_);
}

SqlConnector Cluster::connector() const {
  return [where = address()] { return connect_to_postgres(where); };
}

}  // namespace crokinole
