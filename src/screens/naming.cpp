#include "src/screens/naming.hpp"

#include <fmt/format.h>

#include "src/career/joining.hpp"
#include "src/screens/screens.hpp"
#include "text/input_error.hpp"
#include "text/names.hpp"
#include "text/text.hpp"

namespace crokinole {

void ask_to_join(Context& context, ProfileId kept, ProfileId other,
                 const std::function<void(Context&, bool)>& next) {
  const Profile* one = context.roster.find(kept);
  const Profile* two = context.roster.find(other);
  if (one == nullptr || two == nullptr || one == two) return next(context, false);
  const auto join = [kept, other, next](Context& then) {
    try {
      then.roster.let_change([&] { join_players(then.storage, kept, other); });
    } catch (const InputError& error) {
      then.notices.emplace_back(error.what());
    }
    next(then, then.roster.find(kept) == then.roster.find(other));
  };
  context.push(question_screen(
      {.title = "The same person?",
       .words = fmt::format(
           "Joining \"{}\" and \"{}\" makes one player, called \"{}\", with the results "
           "of both. It cannot be undone.",
           printable(one->name, 40), printable(two->name, 40),
           printable((one->is_named() ? one : two)->name, 40)),
       .yes = "Join them",
       .action = join,
       .no = "Keep apart",
       .otherwise = [next](Context& then) { next(then, false); }}));
}

void with_own_name(Context& context, const std::string& name,
                   const std::function<void(Context&, const Controller&)>& use) {
  if (!name.empty() && is_blank(name))
    return context.notices.push_back(name_fault(name, kGuest, context.roster).value());
  const auto go = [name, use](Context& then) {
    use(then, person_named(name, then.roster.current().id, then.roster, then.settings));
  };
  const Profile& current = context.roster.current();
  if (name_fault(name, kGuest, context.roster) || current.is_named() ||
      context.roster.is_unused(current))
    return go(context);
  const auto rename = [name, go, id = current.id](Context& then) {
    then.roster.change(id, [name](Profile& profile) { profile.name = trimmed(name); });
    go(then);
  };
  context.push(
      question_screen({.title = "Have you played here?",
                       .words = fmt::format(
                           "Someone has played on this device with no name. If that was you, their "
                           "record becomes {}'s.",
                           printable(trimmed(name), 40)),
                       .yes = "That was me",
                       .action = rename,
                       .no = "I am new",
                       .otherwise = go,
                       .may_go_unanswered = true}));
}

}  // namespace crokinole
