#include "engine/games/dq9/content/gaps.hpp"

#include <fmt/format.h>

namespace rollscope::dq9 {

std::optional<EntryGap> gap_in_skill(const Value& content, std::string_view collection,
                                     std::string_view key) {
    const Value& entry = content[collection][key];
    if (!entry[gap_key::effects].items().empty()) return std::nullopt;
    if (entry[gap_key::outside_battle].flag()) return EntryGap{"of no use in battle"};
    if (entry[gap_key::lacks].is_null()) return std::nullopt;
    return EntryGap{"figures not known"};
}

std::optional<std::string> why_unplayable(const WrittenSkill& entry) {
    if (!entry.effects.empty()) return std::nullopt;
    if (entry.outside_battle == true) return entry.name + " is of no use in battle; take it out";
    if (entry.lacks.empty()) return std::nullopt;
    const std::string_view usual = entry.hostile()
                                       ? R"({ type = "damage", amount = 50, spread = 5 })"
                                       : R"({ type = "heal", amount = 50, spread = 5 })";
    // An error is one line, so this is a dotted key and not a table.
    return fmt::format("{} is known by name only, since no source gives {}. Take it out, or put "
                       "this line, with your own figures, under the file's game line: "
                       R"(content.{}.{} = {{ basis = "assumed", effects = [{}] }})",
                       entry.name, entry.lacks,
                       entry.kind == SkillKind::item ? ItemEntry::collection
                                                     : SkillEntry::collection,
                       entry.key, entry.example.empty() ? usual : entry.example);
}

} // namespace rollscope::dq9
