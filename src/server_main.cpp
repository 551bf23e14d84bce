// crokinole-server: `crokinole serve` with no graphics, and with what an operator needs.

#include "src/server/serve_flags.hpp"
#include "src/service/operator_commands.hpp"
#include "src/service/postgres_connection.hpp"

int main(int argc, char** argv) {
  using namespace crokinole;
  CLI::App app("Hosts rooms of Crokinole, and the browser build.", "crokinole-server");
  app.set_version_flag("--version", "crokinole-server " CROKINOLE_VERSION);
  app.require_subcommand(0, 1)->fallthrough();
  app.footer("With no command, it serves. The commands take --data or --database too.");

  ServerOptions options;
  add_serve_flags(app, options);
  std::optional<std::string> database;
  app.add_option("--database", database,
                 "PostgreSQL, which several servers can share, in place of SQLite")
      ->type_name("postgresql://...");

  Path file;
  CLI::App& backup =
      *app.add_subcommand("backup", "Write every room to one file, even while the server runs");
  backup.add_option("FILE", file, "A SQLite database")->required();
  bool json = false;
  CLI::App& rooms = *app.add_subcommand("rooms", "List the stored rooms");
  rooms.add_flag("--json", json, "A line of JSON for each");
  std::vector<std::string> codes;
  CLI::App& remove = *app.add_subcommand("remove", "Remove rooms, with all their games");
  remove.add_option("CODE", codes, "Their codes or links")->required();
  const CLI::App& move_in =
      *app.add_subcommand("move-in", "Copy the rooms in --data into --database");

  return run_with_flags(app, start_program(argc, argv), [&] {
    if (database)
      options.shared_database = [address = *database] { return connect_to_postgres(address); };
    if (backup.parsed()) return run_backup(options, file);
    if (rooms.parsed()) return run_list_rooms(options, json);
    if (remove.parsed()) return run_remove_rooms(options, codes);
    if (move_in.parsed()) return run_move_in(options);
    run_serve(options);
  });
}
