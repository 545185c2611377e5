#include "engine/core/game.hpp"

namespace rollscope {

std::vector<RuleEntry> Game::rulebook() const {
    std::vector<RuleEntry> entries;
    const auto add = [&](const Rule& rule, std::string_view success, std::string_view failure) {
        entries.emplace_back(std::string{rule.key}, std::string{rule.title},
                             std::string{rule.sentence}, rule.basis, std::string{success},
                             std::string{failure});
    };
    for (const RolledRule* rolled : rolled_rules) {
        add(rolled->rule, rolled->success, rolled->failure);
        entries.back().favours_target = rolled->credit == Credit::target;
    }
    for (const Rule& rule : other_rules) add(rule, "", "");
    return entries;
}

} // namespace rollscope
