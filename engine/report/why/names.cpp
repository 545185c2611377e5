#include "engine/report/why/names.hpp"

#include "engine/base/text.hpp"
#include "engine/report/bare_events.hpp"
#include "engine/report/english.hpp"
#include "engine/report/wording.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

Header header_with_rules(const Scenario& scenario) {
    Header header = scenario.matchup->header();
    header.rules = scenario.game->rulebook();
    return header;
}

} // namespace

WhyNames::WhyNames(const Scenario& scenario, std::size_t fighter)
    : cards_(header_with_rules(scenario), {}), fighter_(fighter) {}

bool WhyNames::is_me(const WhySubject& subject) const {
    return subject.whose == Whose::fighter && subject.fighter == fighter_;
}

std::string WhyNames::side(Side which) const {
    const auto team = names_on(cards_.fighters(), which);
    if (team.size() == 1) return team.front();
    return which == me().side ? possessive(me().name) + " side" : "the other side";
}

std::string WhyNames::who(const WhySubject& subject) const {
    if (subject.whose == Whose::fighter) return cards_.fighters()[subject.fighter].name;
    return subject.whose == Whose::nobody ? "no fighter" : subject.detail;
}

std::string WhyNames::entry(const WhySubject& subject) const {
    const auto owner =
        subject.whose == Whose::fighter ? static_cast<FighterId>(subject.fighter) : me().id;
    return subject.key.empty() ? "other harm"
                               : without_aside(name_of_key(cards_, subject.key, owner));
}

std::string WhyNames::status(const WhySubject& subject) const {
    const Card* card = cards_.card(EntryKind::status, subject.key, std::nullopt);
    const std::string name = card ? card->name : words_of_key(subject.key);
    return has_words(name, "turn") ? "effects that cost a turn" : name;
}

std::string WhyNames::source(const WhySubject& subject, const WhySubject* before) const {
    std::string name = entry(subject);
    const bool borne = is_me(subject) && cards_.card(EntryKind::status, subject.key, me().id) &&
                       !cards_.card(EntryKind::skill, subject.key, me().id);
    if (subject.whose == Whose::nobody || borne ||
        (before && before->whose == subject.whose && before->fighter == subject.fighter &&
         before->detail == subject.detail))
        return name;
    const std::string whose = is_me(subject) ? "its own" : possessive(who(subject));
    if (subject.whose != Whose::fighter || subject.detail.empty()) return whose + ' ' + name;
    return fmt::format("{} {} {}", whose, possessive(kind_of_summon({.name = subject.detail})),
                       name);
}

std::string WhyNames::rate_of(const WhySubject& roll) const {
    const std::string whose = is_me(roll)                 ? "its"
                              : roll.whose == Whose::foes ? possessive(side(other(me().side)))
                                                          : "its allies'";
    const RuleEntry* rule = cards_.rule(roll.key);
    const std::string title = rule ? rule->title : words_of_key(roll.key);
    // A title such as "End of a state" or "Tackle" does not say what a success is.
    const bool by_outcome =
        rule && (rule->phrasing == Phrasing::verb_of_roller ||
                 (rule->phrasing == Phrasing::verb && split(title, ' ').size() > 2));
    return fmt::format("{} {}{}", whose,
                       by_outcome ? fmt::format("rate of “{}”", rule->success)
                                  : uncapitalised(title) + " rate",
                       roll.detail.empty() ? "" : " for " + roll.detail);
}

} // namespace rollscope
