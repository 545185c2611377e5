#include "engine/games/sword_x_staff/content/loadout.hpp"

#include <fmt/format.h>

#include <algorithm>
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

Problems missing_standing(const Value& fighter) {
    Problems problems;
    const auto need = [&](const char* key, const char* what, const char* example) {
        if (fighter[key].is_null())
            problems.emplace_back(fighter.origin(),
                                  fmt::format("{} has no {}, which sets {}; give the character's "
                                              "own, as in {} = {}",
                                              fighter["name"].text(), key, what, key, example));
    };
    need("rank", "what its ratings are divided by", "\"champion-3\"");
    need("skill_level", "the flat parts of its Techniques and Charms", "127");
    return problems;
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
    const auto damages = [](const Value& hit) {
        return hit["coefficient"].number() > 0 || hit["flat"].number() > 0 ||
               !hit["follow_up"].is_null();
    };
    for (const Value& key : fighter["techniques"].items())
        if (const Value& entry = content["techniques"][key.text()];
            std::ranges::any_of(entry["hits"].items(), damages))
            seen.set(index(entry["element"].choice<Element>()));
    seen.reset(index(Element::physical));
    return static_cast<int>(seen.count());
}

} // namespace rollscope::sxs
