#include "game/position_code.hpp"
#include "game/record.hpp"
#include "game/value_reader.hpp"
#include "src/cli/commands.hpp"
#include "src/platform/terminal.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/scene/ditch.hpp"
#include "src/window/graphics/off_screen.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// A saved game's last position. After a round's last shot that is the full board, not the next
/// round's empty one.
DiscSprites last_position(const Game& game) {
  const NodeId end = game.tree.end_of_line(game.cursor);
  if (end == kRoot) return sprites_at(game.tree, kRoot);
  return sprites_after(game.tree, end);
}

DiscSprites discs_in(const std::string& text, const std::string& subject) {
  if (canonical_name(text.substr(0, kLongestCode)).starts_with("ck"))
    return sprites_of(position_from_code(text).discs);
  Document document(text);
  const Field root = document.root();
  DiscSprites discs;
  if (!root.is_text() && (root.find("format") || root.find("turns")) && !root.find("position")) {
    discs = last_position(read_record(root));
  } else {
    discs = sprites_of(
        read_position(root.is_text() ? root : root.find("position").value_or(root)).discs);
  }
  for (const Message& warning : document.warnings()) warn(subject + ": " + in_english(warning));
  return discs;
}

}  // namespace

void run_render(const RenderOptions& options) {
  const std::string subject = shown(options.file);
  std::error_code unknown;
  const bool is_code = canonical_name(options.file.string()).starts_with("ck1-") &&
                       !std::filesystem::exists(options.file, unknown);
  const DiscSprites discs = naming(subject, [&] {
    return discs_in(
        is_code ? options.file.string() : decode_text(read_file(options.file, kMaxRecordBytes)),
        subject);
  });
  if (std::filesystem::equivalent(options.file, options.output, unknown))
    throw InputError("-o: the picture would replace {file}", subject);
  require_writable(options.output);

  write_file(options.output, draw_off_screen({options.size, options.size}, {.discs = discs},
                                             options.view == "seat" ? View::seat : View::top));
}

}  // namespace crokinole
