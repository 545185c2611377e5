// Summons and Fantomon as they are written. Together they are companions.
#pragma once

#include "engine/games/sword_x_staff/content/written.hpp"

namespace rollscope::sxs {

// These two are kept apart from a character's, so that nobody is offered them.
struct CompanionTechnique : TechniqueEntry {
    static constexpr std::string_view collection = "companion_techniques";

    static const Fields<CompanionTechnique>& fields();
};

struct CompanionCharm : CharmEntry {
    static constexpr std::string_view collection = "companion_charms";

    static const Fields<CompanionCharm>& fields();
};

struct CompanionEntry : CardEntry {
    std::string look;
    std::vector<std::string> techniques;
    std::vector<std::string> charms;
    int life = 0; // in its own turns, or a decoy's in its owner's; 0 is no limit
    int move = 0;
    bool stealth = false;
};

// The column of the skill ranks' table that scales one of a summon's stats.
enum class SummonScale : std::uint8_t { hp, atk, decoy_hp };
constexpr auto names_of(SummonScale) { return names("hp", "atk", "decoy-hp"); }

struct SummonEntry : CompanionEntry {
    static constexpr std::string_view collection = "summons";

    std::vector<Offset> cells; // one comes on each; with none, one comes on the aim
    bool acts_at_once = true;
    bool decoy = false;

    // Shares of its owner's stats, or for a decoy of its enemy's.
    double hp = 0;
    double atk = 0;
    double def = 0;
    double spd = 0;
    SummonScale scales = SummonScale::hp;
    double flat = 0;
    std::optional<int> tier; // of the flat part; else that of the summoning skill

    static const Fields<SummonEntry>& fields();
};

enum class Appears : std::uint8_t { front, behind };
constexpr auto names_of(Appears) { return names("front", "behind"); }

struct FantomonEntry : CompanionEntry {
    static constexpr std::string_view collection = "fantomon";

    std::optional<std::string> support; // the Charm that it gives its owner
    int gauge_start = 0;
    std::optional<int> gauge_full; // with none it has no adult form
    Appears appears = Appears::behind;

    static const Fields<FantomonEntry>& fields();
};

} // namespace rollscope::sxs
