#include "src/screens/career/naming.hpp"

#include "src/career/joining.hpp"
#include "text/names.hpp"
#include "text/text.hpp"

namespace crokinole {

void ask_to_join(const Services& services, ProfileId kept, ProfileId other,
                 const std::function<void(bool)>& next) {
  const Profile* one = services.roster.find(kept);
  const Profile* two = services.roster.find(other);
  if (one == nullptr || two == nullptr || one == two) return next(false);
  const auto join = [&services, kept, other, next] {
    services.go.or_tell_why(
        [&] { services.roster.let_change([&] { join_players(services.storage, kept, other); }); });
    next(services.roster.find(kept) == services.roster.find(other));
  };
  services.go.ask({.title = tr("The same person?"),
                   .words = tr("Joining \"{one}\" and \"{other}\" makes one player, called "
                               "\"{kept}\", with the results "
                               "of both. It cannot be undone.",
                               one->shown_name(40), two->shown_name(40),
                               (one->is_named() ? one : two)->shown_name(40)),
                   .yes = msg("Join them"),
                   .action = join,
                   .no = msg("Keep apart"),
                   .otherwise = [next] { next(false); }});
}

void with_own_name(const Services& services, const std::string& name,
                   const std::function<void(const Controller&)>& use) {
  if (!name.empty() && is_blank(name))
    return services.go.tell(name_fault(name, kGuest, services.roster).value());
  const auto go = [&services, name, use] {
    use(person_named(name, services.roster.current().id, services.roster, services.settings));
  };
  const Profile& current = services.roster.current();
  if (name_fault(name, kGuest, services.roster) || current.is_named() ||
      services.roster.is_unused(current))
    return go();
  const auto rename = [&services, name, go, id = current.id] {
    services.roster.change(id, [name](Profile& profile) { profile.name = trimmed(name); });
    go();
  };
  services.go.ask(
      {.title = tr("Have you played here?"),
       .words = tr("Someone has played on this device with no name. If that was you, their "
                   "record becomes {name}'s.",
                   printable(trimmed(name), 40)),
       .yes = msg("That was me"),
       .action = rename,
       .no = msg("I am new"),
       .otherwise = go,
       .may_go_unanswered = true});
}

}  // namespace crokinole
