#pragma once

#include <optional>

#include "physics/random.hpp"
#include "src/platform/files.hpp"

namespace crokinole {

// One function for each command. They throw InputError on bad input.

struct PlayOptions {
  Path file;
  std::optional<std::string> mode;
  std::optional<std::string> players;
  std::optional<std::string> position;
  std::optional<Seed> seed;
  std::optional<std::string> table;
};
void run_play(const PlayOptions& options);

struct ShootOptions {
  Path file;
  std::string engine = "box2d";
};
void run_shoot(const ShootOptions& options);

struct ThinkOptions {
  Path file;
  std::string bot = "champion";
  Seed seed = 1;
};
void run_think(const ThinkOptions& options);

struct ArenaOptions {
  std::vector<std::string> bots;
  std::optional<std::string> mode;
  int rounds = 100;
  int first_round = 1;
  Seed seed = 1;
  std::optional<std::string> hand;
  std::string table = "plain";
  Path save;
  Seconds timeout = 10;
  bool json = false;
};
void run_arena(const ArenaOptions& options);

struct BenchOptions {
  Path file;
  bool json = false;
  std::string table = "plain";
};
void run_bench(const BenchOptions& options);

/// For the commands that read a file and report on it.
struct ReportOptions {
  Path file;
  bool json = false;
};
void run_replay(const ReportOptions& options);
void run_review(const ReportOptions& options);

struct PuzzleOptions {
  Path output;
  std::size_t count = 10;
  Seed seed = 1;
};
void run_puzzles(const PuzzleOptions& options);

struct RenderOptions {
  Path file;
  Path output;
  int size = 1024;
  std::string view = "top";
};
void run_render(const RenderOptions& options);

void run_export(const Path& file);

struct ImportOptions {
  std::vector<std::string> files;
  bool replace = false;
};
void run_import(const ImportOptions& options);

struct PlayersOptions {
  bool json = false;
};
void run_players(const PlayersOptions& options);

struct FitOptions {
  std::string mode = "singles";
  int rounds = 30000;
  Seed seed = 1;
  Path from;
  bool calibrate = false;
  Path output;
};
void run_fit(const FitOptions& options);

/// Runs the program, and returns its exit status.
int run_command_line(const std::vector<std::string>& arguments);

}  // namespace crokinole
