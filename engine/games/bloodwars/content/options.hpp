// What a scenario's [rules] say.
#pragma once

#include "engine/schema/binding.hpp"

namespace rollscope::bloodwars {

enum class Server : std::uint8_t { ultima_thule, moria };
constexpr auto names_of(Server) { return names("ultima-thule", "moria"); }

enum class LuckRule : std::uint8_t { bounds, shift };
constexpr auto names_of(LuckRule) { return names("bounds", "shift"); }

enum class Initiative : std::uint8_t { share, highest };
constexpr auto names_of(Initiative) { return names("share", "highest"); }

enum class FirstBlow : std::uint8_t { first_attack, first_hit };
constexpr auto names_of(FirstBlow) { return names("first-attack", "first-hit"); }

enum class LuckRounding : std::uint8_t { cut, exact };
constexpr auto names_of(LuckRounding) { return names("cut", "exact"); }

enum class LuckDeficit : std::uint8_t { ignored, subtracts };
constexpr auto names_of(LuckDeficit) { return names("ignored", "subtracts"); }

enum class DefenceComes : std::uint8_t { last, first };
constexpr auto names_of(DefenceComes) { return names("last", "first"); }

struct Options {
    Server server = Server::ultima_thule;
    std::optional<double> other_factor;
    LuckRule luck_rule = LuckRule::bounds;
    int round_cap = 10;
    Initiative initiative = Initiative::share;
    FirstBlow first_blow = FirstBlow::first_attack;
    LuckRounding luck_rounding = LuckRounding::cut;
    LuckDeficit luck_deficit = LuckDeficit::ignored;
    DefenceComes defence = DefenceComes::last;
    double hit_floor = 10;
    double dodge_cap = 100;

    // Of the hit formula.
    double factor() const { return other_factor.value_or(server == Server::moria ? 3 : 2); }

    static const Fields<Options>& fields();
};

} // namespace rollscope::bloodwars
