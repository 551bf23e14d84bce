#include "src/career/transfer/import.hpp"
#include "src/coach/shared.hpp"
#include "src/online/tickets.hpp"
#include "src/platform/memory_storage.hpp"
#include "src/platform/packed_text.hpp"
#include "tests/fuzz/readers.hpp"
#include "tests/support/games.hpp"
#include "tests/support/home.hpp"

namespace crokinole {

void fuzz_link(std::string_view bytes) {
  error_of([&] { read_shared(bytes); });
  error_of([&] { read_invitation(bytes); });
  // Random bytes would never pass the checksum.
  const std::string packed = deflate_base64(bytes);
  for (const std::string kind : {"#puzzle=", "#shot=", "#table=", "#five=", "#ghost="})
    error_of([&] { read_shared(kind + packed); });
}

void fuzz_file(std::string_view bytes) {
  import_files({{"a.json", std::string(bytes)}}, *storage_holding({Shelf::records, "none"}, ""),
               spell_as_given);
  load_tickets(*storage_holding({Shelf::records, "tickets"}, std::string(bytes)));
}

}  // namespace crokinole
