#include "engine/games/sword_x_staff/content/loadout.hpp"

#include "engine/games/sword_x_staff/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

namespace rollscope::sxs {
namespace {

// Content can make a class its own ancestor, so the walk is bounded.
bool descends_from_one(std::string role, std::span<const std::string> ancestors,
                       const Value& content) {
    for (std::size_t step = 0; step < limit::nesting && !role.empty(); ++step) {
        if (std::ranges::contains(ancestors, role)) return true;
        role = entry_of<ClassEntry>(content, role).parent;
    }
    return false;
}

int count_magic_elements(std::span<const TechniqueEntry> techniques) {
    const auto damages = [](const WrittenHits& hits) {
        return hits.coefficient > 0 || hits.flat > 0 || hits.follow_up;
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
    return scaling(entry, character_.technique_ranks);
}

Scaling Training::scaling(const CharmEntry& entry) const {
    return scaling(entry, character_.charm_ranks);
}

Scaling Training::scaling(const AbilityEntry& entry, const Keyed<int>& own_ranks) const {
    const auto own = std::ranges::find(own_ranks, entry.key, &Keyed<int>::value_type::first);
    const int class_tier =
        entry.classes.empty() ? 1 : entry_of<ClassEntry>(content_, entry.classes.front()).tier;
    return {.rank = own == own_ranks.end() ? character_.skill_rank : own->second,
            .level = *character_.skill_level,
            .tier = entry.tier.value_or(class_tier),
            .elements = elements_};
}

std::string learners(const AbilityEntry& entry, const Value& content) {
    std::string text;
    for (const std::string& role : entry.classes)
        text += (text.empty() ? "" : " or ") + entry_of<ClassEntry>(content, role).name;
    return text;
}

std::optional<std::string> objection(const Candidate& candidate) {
    if (candidate.collection != TechniqueEntry::collection &&
        candidate.collection != CharmEntry::collection)
        return {};
    const Value& content = candidate.content;
    const Value& checked = content[candidate.collection][candidate.key];
    auto entry = read_as<AbilityEntry>(checked);
    const std::string own = read_as<ClassChoice>(candidate.fighter).class_key;
    if (entry.classes.empty() || descends_from_one(own, entry.classes, content)) return {};
    ContentEntry::common_fields().read_into(entry, checked);
    return fmt::format("{} belongs to the class {}, and a class equips only from itself and its "
                       "ancestors; this fighter's class is {}",
                       entry.name, learners(entry, content),
                       entry_of<ClassEntry>(content, own).name);
}

} // namespace rollscope::sxs
