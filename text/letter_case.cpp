#include "text/letter_case.hpp"

// On Windows it is linked in, and its header would otherwise look for a DLL.
#ifndef UTF8PROC_STATIC
#define UTF8PROC_STATIC
#endif
#include <utf8proc.h>

#include <utf8.h>

#include <cstdlib>
#include <iterator>
#include <memory>

namespace crokinole {

namespace {

using CaseChange = utf8proc_int32_t (*)(utf8proc_int32_t);

std::string with_case(std::string_view text, CaseChange change, std::size_t most_letters) {
  std::string changed;
  for (; !text.empty() && most_letters > 0; --most_letters) {
    utf8proc_int32_t letter = 0;
    const utf8proc_ssize_t bytes =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                         static_cast<utf8proc_ssize_t>(text.size()), &letter);
    if (bytes > 0) {
      utf8::append(static_cast<char32_t>(change(letter)), std::back_inserter(changed));
    } else {
      changed += text.front();
    }
    text.remove_prefix(bytes > 0 ? static_cast<std::size_t>(bytes) : 1);
  }
  return changed.append(text);
}

}  // namespace

std::string lower_case(std::string_view text) {
  return with_case(text, utf8proc_tolower, text.size());
}

std::string upper_case(std::string_view text) {
  return with_case(text, utf8proc_toupper, text.size());
}

std::string capitalised(std::string_view text) {
  return with_case(text, utf8proc_totitle, 1);
}

std::string case_folded(const std::string& text) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> folded(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
  return folded ? reinterpret_cast<const char*>(folded.get()) : text;
}

}  // namespace crokinole
