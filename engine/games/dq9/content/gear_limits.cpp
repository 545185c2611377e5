// Who may wear a piece of gear, and which pieces cannot be worn together.
#include "engine/games/dq9/content/gear.hpp"
#include "engine/games/dq9/content/training.hpp"
#include "engine/schema/original.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

namespace rollscope::dq9 {
namespace {

// `kind` is a type of weapon, or "shield".
std::string why_not_wielded(const Value& piece, const Value& vocation, std::string_view kind,
                            const Value& content) {
    const auto points = points_to_wield(content, kind);
    return fmt::format(
        "the vocation {} has no {} skill, so it cannot wield {}; write {}gear without it",
        vocation["name"].text(), kind, piece["name"].text(),
        points ? fmt::format("skill_points = {{ {} = {} }}, or ", kind, *points) : "");
}

// A second weapon, shield or accessory is refused even on an unrestricted member.
std::optional<std::string> why_not_beside(const GearEntry& piece, const GearEntry& earlier,
                                          bool either_sex) {
    if (is_armour_slot(piece.slot) && piece.slot == earlier.slot)
        return fmt::format(
            "{} is a second piece for the {}, beside {}; write gear with one of them", piece.name,
            name_of(piece.slot), earlier.name);
    const GearEntry& outfit = piece.is_outfit() ? piece : earlier;
    const GearEntry& part = piece.is_outfit() ? earlier : piece;
    if (outfit.is_outfit() && is_armour_slot(part.slot))
        return fmt::format(R"("{}" is a made-up stand-in for all five pieces of armour, so {} )"
                           "would count twice; write gear with real pieces in its place",
                           outfit.key, part.name);
    if (piece.sex && earlier.sex && piece.sex != earlier.sex && !either_sex)
        return fmt::format("{} is for {} characters and {} for {} ones; write gear with one of "
                           R"(them, or with "wear-with-all-award")",
                           piece.name, name_of(*piece.sex), earlier.name, name_of(*earlier.sex));
    return std::nullopt;
}

} // namespace

// A picker asks it of every piece, so it reads no entry whole.
std::optional<std::string> objection_to_gear(const Candidate& candidate) {
    const Value& piece = candidate.content[GearEntry::collection][candidate.key];
    const std::string& vocation_key = candidate.fighter[training_key::vocation].text();
    const Value& vocation = candidate.content[VocationEntry::collection][vocation_key];
    const std::string& slot = piece[gear_key::slot].text();
    const std::string& kind =
        slot == name_of(GearSlot::shield) ? slot : piece[gear_key::type].text();
    if (!kind.empty() && !may_wield(candidate.fighter, candidate.content, kind))
        return why_not_wielded(piece, vocation, kind, candidate.content);

    // A vocation with no trees is a user's own, which no piece's list could name.
    const auto wearers = piece[gear_key::vocations].items();
    if (wearers.empty() || vocation[training_key::trees].items().empty() ||
        std::ranges::contains(wearers, vocation_key, &Value::text) ||
        std::ranges::contains(
            wearers, original_of(candidate.content, VocationEntry::collection, vocation_key),
            &Value::text))
        return std::nullopt;
    return fmt::format(
        "the vocation {} cannot wear {}, which is only for: {}; write gear without it",
        vocation["name"].text(), piece["name"].text(),
        fmt::join(wearers | std::views::transform(&Value::text), ", "));
}

Problems breaches_of_gear(const WrittenCombatant& member, const Equipment& equipment) {
    const std::vector<GearEntry>& pieces = equipment.pieces;
    const bool either_sex = std::ranges::any_of(
        pieces, [](const GearEntry& piece) { return piece.talent == Talent::either_sex; });
    Problems problems;
    for (std::size_t i = 0; i < pieces.size(); ++i)
        for (const GearEntry& earlier : std::span{pieces}.first(i))
            if (auto why = why_not_beside(pieces[i], earlier, either_sex)) {
                problems.emplace_back((*member.gear)[i].origin, std::move(*why));
                break;
            }
    return problems;
}

std::optional<EntryGap> gap_in_gear(const Value& content, std::string_view key) {
    const Value& piece = content[GearEntry::collection][key];
    if (!piece[gear_key::defence_unknown].flag() ||
        !piece[gear_key::stats][stat_infos[index(Stat::defence)].key].is_null())
        return std::nullopt;
    return EntryGap{"defence not known"};
}

} // namespace rollscope::dq9
