// Gear as it is written.
#pragma once

#include "engine/games/dq9/content/profile.hpp"
#include "engine/games/dq9/content/weapons.hpp"
#include "engine/games/dq9/content/written_skills.hpp"

namespace rollscope::dq9 {

// The keys that are read without reading a whole entry.
namespace gear_key {
constexpr const char* slot = "slot";
constexpr const char* type = "type";
constexpr const char* stats = "stats";
constexpr const char* vocations = "vocations";
constexpr const char* blows = "blows";
constexpr const char* effects = "effects"; // of its blows
constexpr const char* defence_unknown = "defence_unknown";
} // namespace gear_key

// What a weapon does to the blows that are struck with it.
struct WeaponBlows : WeaponTraits {
    int hits = 1;
    Element element = Element::none;
    float drain = 0;
    bool reaches_all = false;
    bool unblockable = false;
    bool first = false;
    std::vector<WrittenEffect> effects; // after a plain attack

    static const Fields<WeaponBlows>& fields();
};

struct WrittenSpikes : Spikes {
    static const Fields<WrittenSpikes>& fields();
};

struct WrittenCurse : Curse {
    static const Fields<WrittenCurse>& fields();
};

enum class Sex : std::uint8_t { female, male };
constexpr auto names_of(Sex) { return names("female", "male"); }

struct GearEntry : ContentEntry {
    static constexpr std::string_view collection = "gear";

    GearSlot slot{};
    std::string type; // each text is empty if it is not given
    Sheet stats;
    std::string family;
    double family_factor = 1;
    int regeneration = 0;
    std::optional<Talent> talent;
    Defences defences;
    std::optional<WeaponBlows> blows;
    std::optional<WrittenSpikes> spikes;
    std::optional<WrittenCurse> curse;
    std::optional<EntryKey> use;        // the item that it can be used as
    std::vector<std::string> vocations; // that may wear it; with none, all
    std::optional<Sex> sex;
    std::optional<bool> stand_in;
    std::optional<bool> defence_unknown;
    std::string unmodelled;

    bool is_stand_in() const { return stand_in.value_or(false); }
    bool is_outfit() const { return is_stand_in() && slot == GearSlot::armour; }

    // Of the plain attack.
    Reach reach() const {
        return blows && blows->reaches_all ? Reach::all : weapon_type(type).reach;
    }

    static const Fields<GearEntry>& fields();
};

struct WrittenCombatant;

// The entries of a member's gear, in the order written.
struct Equipment {
    std::vector<GearEntry> pieces;

    Equipment(const WrittenCombatant& member, const Value& content);

    // `needed` is a slot or a type of weapon. An empty one is always held.
    bool holds(std::string_view needed) const;
};

} // namespace rollscope::dq9
