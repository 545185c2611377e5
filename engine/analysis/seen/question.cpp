// Reading what the user asks to check: the number and the skill.
#include "engine/analysis/seen/seen.hpp"
#include "engine/base/figures.hpp"
#include "engine/base/text.hpp"
#include "engine/schema/numbers.hpp"
#include "engine/schema/vocabulary.hpp"

#include <cmath>

namespace rollscope {

Checked<SeenNumber> read_seen_number(std::string_view text, const Origin& origin) {
    constexpr std::string_view digits = "0123456789";
    const Field amounts = field::integer("", "", 0, static_cast<double>(limit::amount));
    std::string typed{trimmed(text)};
    const auto number = read_number(typed, amounts, Quoted::yes);
    if (!number && !number.error().empty()) return refuse(origin, number.error());
    if (!number || std::abs(*number) > amounts.max || *number != std::trunc(*number))
        return refuse(origin, in_quotes(text) + " is not a whole number up to " +
                                  grouped(limit::amount) + ", such as 1,250 or 425K");

    // A game may show damage with a minus sign.
    const auto value = static_cast<Hp>(std::abs(*number));
    if (digits.contains(typed.back())) return SeenNumber{value, value, value};

    // With a unit, the last digit is worth whatever changing it by one makes of the number.
    char& last = typed[typed.find_last_of(digits)];
    last = static_cast<char>(last == '9' ? last - 1 : last + 1);
    const double changed = read_number(typed, amounts, Quoted::yes).value_or(*number);
    const Hp grain = std::max<Hp>(1, std::llround(std::abs(changed - *number)));
    return SeenNumber{value, std::max<Hp>(0, value - grain / 2), value + grain - 1};
}

std::vector<AccountEntry> skills_to_check(const Scenario& scenario, std::size_t fighter) {
    std::vector<AccountEntry> own;
    for (const AccountEntry& account : scenario.matchup->accounts())
        if (account.fighter == static_cast<FighterId>(fighter) &&
            !std::ranges::contains(own, account.key, &AccountEntry::key))
            own.push_back(account);
    std::ranges::stable_sort(own, {}, &AccountEntry::kind);
    return own;
}

std::size_t usual_target(const Header& header, std::size_t attacker) {
    const Side enemies = other(header.fighters[attacker].side);
    return index(std::ranges::find(header.fighters, enemies, &Fighter::side)->id);
}

Checked<AccountEntry> skill_to_check(const Scenario& scenario, std::size_t fighter,
                                     const Value& name) {
    const std::vector<AccountEntry> own = skills_to_check(scenario, fighter);
    Value entries;
    std::string keys;
    for (const AccountEntry& skill : own) {
        Value entry = Value::Table{{"name", skill.name}};
        const std::string_view bare = split(skill.key, ':').back(); // of "item:medicinal-herb"
        for (const Member& collection : scenario.content->members())
            if (const Value& french = collection.value[bare]["french"]; french.is_text())
                entry.set("french", french);
        if (const auto words = french_for(skill.key); entry["french"].is_null() && !words.empty())
            entry.set("french", words.front());
        entries.set(skill.key, std::move(entry));
        keys += (keys.empty() ? "" : ", ") + skill.key;
    }
    if (const Member* named = entry_named(entries, name.text()))
        return *std::ranges::find(own, named->key, &AccountEntry::key);
    // The log calls "magnum+legendary-perfect" by its item alone.
    const auto is_its_item = [&](const AccountEntry& skill) {
        const std::string item = skill.key.substr(0, skill.key.find('+'));
        return std::ranges::any_of(scenario.content->members(), [&](const Member& collection) {
            const Member* named = entry_named(collection.value, name.text());
            return named && named->key == item;
        });
    };
    if (std::ranges::count_if(own, is_its_item) == 1)
        return *std::ranges::find_if(own, is_its_item);
    return refuse(name.origin(), in_quotes(name.text()) + " does not name one skill of " +
                                     scenario.matchup->header().fighters[fighter].name +
                                     ", who has " + (keys.empty() ? "none" : keys));
}

} // namespace rollscope
