// MinGW's std::filesystem::path gives its text in UTF-8, but takes it as Latin-1. The link puts
// this function in place of the one that does so, and then every string is UTF-8 both ways, as on
// Linux.

#include <windows.h>

#include <cwchar>
#include <locale>

extern "C" std::codecvt_base::result utf8_to_wide(
    const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end,
    wchar_t*& to_next) asm("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

/// As std::codecvt<wchar_t, char, std::mbstate_t>::do_in. Its caller has room for all of the text.
std::codecvt_base::result utf8_to_wide(const void* /*facet*/, std::mbstate_t& /*state*/,
                                       const char* from, const char* from_end,
                                       const char*& from_next, wchar_t* to, wchar_t* to_end,
                                       wchar_t*& to_next) {
  const int count = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                        static_cast<int>(to_end - to));
  from_next = from_end;
  to_next = to + count;
  return count > 0 ? std::codecvt_base::ok : std::codecvt_base::error;
}
