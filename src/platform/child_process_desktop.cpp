#include "src/platform/child_process.hpp"

#include "src/platform/stopwatch.hpp"
#include "text/input_error.hpp"

namespace crokinole {

std::string ChildProcess::ask(const std::string& line, Seconds patience) {
  constexpr std::size_t kLongestAnswer = std::size_t{1} << 20;
  const Stopwatch waited;
  if (unread_.find_first_not_of(" \t\r\n") != std::string::npos)
    throw InputError("answered one request with more than one line");
  // A program that has already gone may have left an answer, which says more than the broken pipe.
  if (!offer(line + "\n")) throw InputError("does not read its requests");

  while (true) {
    unread_.erase(0, unread_.find_first_not_of(" \t\r\n"));
    if (const std::size_t end = unread_.find('\n'); end != std::string::npos) {
      std::string answer = unread_.substr(0, end);
      unread_.erase(0, end);
      return answer;
    }
    if (unread_.size() > kLongestAnswer)
      throw InputError("sent more than 1 MiB without ending the line");
    const Seconds left = patience - waited.elapsed();
    if (left <= 0)
      throw InputError("timed out: no answer within {seconds} s (does it flush each line?)",
                       patience);
    if (!output_within(left)) continue;
    const std::string more = output_.read_some();
    if (more.empty()) fail_ended();
    unread_ += more;
  }
}

}  // namespace crokinole
