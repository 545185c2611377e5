#include "engine/games/sword_x_staff/formulas/calc.hpp"

#include "engine/games/sword_x_staff/content/scaling.hpp"
#include "engine/games/sword_x_staff/formulas/damage.hpp"
#include "engine/games/sword_x_staff/formulas/governor.hpp"
#include "engine/games/sword_x_staff/formulas/pace.hpp"

namespace rollscope::sxs {
namespace {

using namespace field;

constexpr double most = 1e9;

Steps interval(const Value& in) {
    return turn_interval<Notes::on>(in["spd"].number(), in["rank_scale"].number()).steps();
}

Steps worth_of_hits(const Value& in) {
    double worth = 1;
    Derived<Notes::on> total{"Hit 1", worth, Unit::factor};
    for (int hit = 2; hit <= in["hits"].small_integer(); ++hit) {
        worth = after_falloff(worth, in["decay"].number());
        total.add("Hit " + std::to_string(hit), worth);
    }
    return total.steps();
}

Steps stage(const Value& in) {
    return stage_damage<Notes::on>(in["round"].small_integer()).steps();
}
Steps stage_heals(const Value& in) {
    return stage_healing<Notes::on>(in["round"].small_integer()).steps();
}

Steps status_chance(const Value& in) {
    return landing_chance<Notes::on>(
               in["base"].number(), {in["effect_hit"].number(), in["hit_base"].number()},
               {in["effect_res"].number(), in["res_base"].number()}, in["ailment"].flag())
        .at_most("Never over 100%", 1)
        .steps();
}

Steps decay(const Value& in) {
    return rank_decay(in["rank"].small_integer(), in["server_age"].small_integer()).steps();
}

} // namespace

std::vector<Formula> formulas() {
    const Field round = integer("round", "Round", 1, limit::rounds);
    return {
        {record("sxs.interval", "Clock interval between a fighter's turns",
                {number("spd", "SPD", 1, most),
                 number("rank_scale", "Speed scale of the rank", 1, 1000).or_else(1)}),
         interval},
        {record("sxs.falloff", "Worth of a cast in full hits",
                {integer("hits", "Hits", 1, 1000), rate("decay", "Falloff per hit", 0, 1)}),
         worth_of_hits},
        {record("sxs.stage", "Damage scale of the stage", {round}), stage},
        {record("sxs.stage_heals", "Heal and shield scale of the stage", {round}), stage_heals},
        {record("sxs.status_chance", "Chance that a status lands, before the stage",
                {rate("base", "Base chance", 0, 1), number("effect_hit", "Effect Hit", 0, most),
                 number("hit_base", "Caster's effect base", 1, most),
                 number("effect_res", "Effect RES", 0, most),
                 number("res_base", "Target's effect base", 1, most),
                 flag("ailment", "Hard control", false)}),
         status_chance},
        {record("sxs.rank_decay", "Skill rank decay of the governor",
                {integer("rank", "Mean skill rank", 1, highest_skill_rank),
                 integer("server_age", "Server age in days", 0, 10'000).or_else(150)}),
         decay},
    };
}

} // namespace rollscope::sxs
