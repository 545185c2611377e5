#include "engine/sim/game.hpp"

#include "engine/base/text.hpp"

namespace rollscope {

Checked<FighterId> fighter_named(const Header& header, const Written<std::string>& name) {
    std::vector<std::string> known;
    known.reserve(header.fighters.size());
    for (const Fighter& fighter : header.fighters) known.push_back(fighter.name);
    const auto meant = names_meant(*name, known);
    if (meant.size() == 1) return header.fighters[meant.front()].id;
    if (!meant.empty())
        return refuse(name.origin, doubt_between(*name, known, meant) + "; write the name exactly");
    return refuse(name.origin,
                  in_quotes(*name) + " is not a fighter's name; " + suggestion(*name, known));
}

std::optional<std::string> Game::refusal_of(const Candidate& candidate) const {
    return candidate.fighter["unrestricted"].flag() ? std::nullopt : objection(candidate);
}

std::vector<RuleEntry> Game::rulebook(const Remarks& remarks) const {
    std::vector<RuleEntry> entries;
    const auto add = [&](const Rule& rule, std::string_view success, std::string_view failure) {
        entries.emplace_back(std::string{rule.key}, std::string{rule.title},
                             remarks.sentence_of(rule), rule.basis, std::string{success},
                             std::string{failure});
    };
    for (const RolledRule& rolled : rolled_rules) {
        add(rolled, rolled.success, rolled.failure);
        entries.back().favours_target = rolled.credit == Credit::target;
        entries.back().rolled = true;
        entries.back().phrasing = rolled.phrasing;
    }
    for (const Rule& rule : other_rules) add(rule, "", "");
    return entries;
}

} // namespace rollscope
