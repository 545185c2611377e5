#include "engine/games/sword_x_staff/loadout.hpp"

#include <fmt/format.h>

#include <bitset>

namespace rollscope::sxs {
namespace {

const Value& entry_of(const Candidate& candidate) {
    return candidate.content[candidate.collection][candidate.key];
}

// Content can make a class its own ancestor, so the walk is bounded.
bool descends_from(const Value& classes, std::string_view role, std::string_view ancestor) {
    for (std::size_t step = 0; step < limit::nesting && !role.empty(); ++step) {
        if (role == ancestor) return true;
        role = classes[role]["parent"].text();
    }
    return false;
}

} // namespace

std::string learners(const Candidate& candidate) {
    std::string text;
    for (const Value& role : entry_of(candidate)["classes"].items())
        text +=
            (text.empty() ? "" : " or ") + candidate.content["classes"][role.text()]["name"].text();
    return text;
}

std::optional<std::string> objection(const Candidate& candidate) {
    if (candidate.collection != "techniques" && candidate.collection != "charms") return {};
    const Value& classes = candidate.content["classes"];
    const std::string& own = candidate.fighter["class"].text();
    const auto allowed = entry_of(candidate)["classes"].items();
    if (allowed.empty() || std::ranges::any_of(allowed, [&](const Value& role) {
            return descends_from(classes, own, role.text());
        }))
        return {};
    return fmt::format("{} belongs to the class {}, and a class equips only from itself and its "
                       "ancestors; this fighter's class is {}",
                       entry_of(candidate)["name"].text(), learners(candidate),
                       classes[own]["name"].text());
}

Scaling scaling_of(const Candidate& candidate) {
    const Value& entry = entry_of(candidate);
    const Value& own_rank =
        candidate.fighter[candidate.collection == "charms" ? "charm_ranks" : "technique_ranks"]
                         [candidate.key];
    const auto classes = entry["classes"].items();
    const Value& tier = entry["tier"].is_null() && !classes.empty()
                            ? candidate.content["classes"][classes.front().text()]["tier"]
                            : entry["tier"];
    const Value& rank = own_rank.is_null() ? candidate.fighter["skill_rank"] : own_rank;
    return {.rank = static_cast<int>(rank.integer()),
            .level = static_cast<int>(candidate.fighter["skill_level"].integer()),
            .tier = tier.is_null() ? 1 : static_cast<int>(tier.integer())};
}

int elements_equipped(const Value& content, const Value& fighter) {
    std::bitset<count_of<Element>> seen;
    for (const Value& key : fighter["techniques"].items())
        seen.set(index(content["techniques"][key.text()]["element"].choice<Element>()));
    seen.reset(index(Element::physical));
    return static_cast<int>(seen.count());
}

} // namespace rollscope::sxs
