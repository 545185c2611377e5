#include "engine/games/sword_x_staff/content/loadout.hpp"

#include "engine/games/sword_x_staff/parts.hpp"
#include "engine/schema/original.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

namespace rollscope::sxs {
namespace {

// The class and then its ancestors. Content can make a class its own ancestor.
std::vector<std::string> line_of(std::string role, const Value& content) {
    std::vector<std::string> line;
    while (line.size() < limit::nesting && !role.empty() && !std::ranges::contains(line, role)) {
        line.push_back(role);
        role = entry_of<ClassEntry>(content, role).parent;
    }
    return line;
}

// "Paladin, Knight and Warrior"
std::string class_names(std::span<const std::string> roles, std::string_view last_joint,
                        const Value& content) {
    std::string text;
    for (const std::string& role : roles) {
        if (&role != &roles.front()) text += &role == &roles.back() ? last_joint : ", ";
        text += entry_of<ClassEntry>(content, role).name;
    }
    return text;
}

int count_magic_elements(std::span<const TechniqueEntry> techniques) {
    const auto damages = [](const WrittenHits& hits) {
        return hits.coefficient > 0 || !hits.by_quality.empty() || hits.flat > 0 || hits.follow_up;
    };
    std::bitset<count_of<Element>> seen;
    for (const TechniqueEntry& entry : techniques)
        if (entry.element != Element::physical && std::ranges::any_of(*entry.hits, damages))
            seen.set(index(entry.element));
    return static_cast<int>(seen.count());
}

} // namespace

Training::Training(const Character& character, const Value& content)
    : character_(character), content_(content) {
    for (const std::string& key : character.techniques)
        techniques_.push_back(entry_of<TechniqueEntry>(content, key));
    elements_ = count_magic_elements(techniques_);
}

Scaling Training::scaling(const TechniqueEntry& entry) const {
    return scaling(entry, character_.technique_ranks, character_.technique_levels);
}

Scaling Training::scaling(const CharmEntry& entry) const {
    return scaling(entry, character_.charm_ranks, character_.charm_levels);
}

Scaling Training::scaling(const AbilityEntry& entry, const Keyed<int>& own_ranks,
                          const Keyed<int>& own_levels) const {
    const auto own_or = [&](const Keyed<int>& own, int usual) {
        const auto found = std::ranges::find(own, entry.key, &Keyed<int>::value_type::first);
        return found == own.end() ? usual : found->second;
    };
    const int class_tier =
        entry.classes.empty() ? 1 : entry_of<ClassEntry>(content_, entry.classes.front()).tier;
    return {.rank = own_or(own_ranks, character_.skill_rank),
            .level = own_or(own_levels, *character_.skill_level),
            .tier = entry.tier.value_or(class_tier),
            .elements = elements_};
}

std::string learners(const AbilityEntry& entry, const Value& content) {
    return class_names(entry.classes, " or ", content);
}

std::optional<std::string> objection(const Candidate& candidate) {
    if (candidate.collection != TechniqueEntry::collection &&
        candidate.collection != CharmEntry::collection)
        return {};
    const Value& content = candidate.content;
    const Value& checked = content[candidate.collection][candidate.key];
    auto entry = read_as<AbilityEntry>(checked);
    if (entry.classes.empty()) return {};
    const std::string own = read_as<ClassChoice>(candidate.fighter).class_key;
    const auto line = line_of(own, content);
    for (const std::string& role : line)
        if (std::ranges::contains(entry.classes, role) ||
            std::ranges::contains(entry.classes,
                                  original_of(content, ClassEntry::collection, role)))
            return {};
    ContentEntry::common_fields().read_into(entry, checked);
    return fmt::format("{} belongs to the class {} and those that come from it; this fighter's "
                       "class is {}, which equips from {}",
                       entry.name, learners(entry, content),
                       entry_of<ClassEntry>(content, own).name,
                       class_names(line, " and ", content));
}

} // namespace rollscope::sxs
