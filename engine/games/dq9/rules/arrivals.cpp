// Who is in the battle: defeat, departure and arrival.
#include "engine/games/dq9/rules/fight.hpp"

namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND {
namespace {

// Under the event of its defeat or departure.
void clear_away(Fight& fight, FighterId id) {
    const auto cause = fight.under_last();
    end_statuses(fight, id, statuses::all, "ended");
    fight.state[id].commands = {};
}

// Those whose numbers a new monster of this kind must follow.
bool is_namesake(const Build& earlier, const Build& kind) {
    return earlier.kin == &kind || earlier.shown.name.starts_with(kind.shown.name);
}

int count_namesakes(const State& state, const Build& kind) {
    int count = 0;
    for (const FighterId id : state.roster.everyone())
        count += is_namesake(*state[id].build, kind) ? 1 : 0;
    return count;
}

bool has_room(Fight& fight, FighterId cause) {
    if (!fight.state.roster.everyone().full()) return true;
    fight.overflow(cause, "another would arrive, and the engine holds 32 fighters in a battle");
    return false;
}

std::optional<FighterId> arrive(Fight& fight, const Build& kind, FighterId caller, int group) {
    FighterState body = kind.unhurt();
    body.group = group;
    body.namesake = count_namesakes(fight.state, kind) + 1;
    const auto id = fight.arrive(kind.shown, body, caller, [](FighterId) { return false; });
    if (id) fight.state[*id].ref.dice_key = std::to_underlying(*id);
    return id;
}

// A scenario's own groups are numbered up to `most_monsters`.
constexpr int group_of_replacements = most_monsters + 1;
int unused_group(const State& state) {
    return group_of_replacements + std::to_underlying(state.roster.next_id());
}

} // namespace

void defeat(Fight& fight, FighterId id) {
    fight.defeat(id);
    clear_away(fight, id);
    check_victory(fight);
}

// The battle is not over until `check_victory`, since another may be about to arrive.
void depart(Fight& fight, FighterId id, const char* reason) {
    fight.depart(id, reason);
    clear_away(fight, id);
}

// With nobody left on either side, as after a lone Kamikazee, the party has lost.
void check_victory(Fight& fight) {
    fight.end_if_wiped_out(monster_side);
    fight.end_if_wiped_out(party_side);
}

void roll_hp(Fight& fight, FighterId id) {
    if (fight.setup.options.scripted || build_of(fight, id).hp_given) return;
    const float share =
        roll_real(fight, rule::monster_hp, fight.site(fight.origin(), id, id), 0.8F, 1.0F);
    const float nearest = std::floor(0.5F + static_cast<float>(fight.state[id].max_hp) * share);
    const auto roll = fight.under_last();
    fight.set_max_hp(id, std::max<Hp>(1, static_cast<Hp>(nearest)));
}

void call_backup(Fight& fight, FighterId caller, std::size_t most) {
    if (fight.state.monsters().size() >= most) return fight.note(caller, "calls, and nobody comes");
    if (!has_room(fight, caller)) return;
    if (const auto id =
            arrive(fight, *build_of(fight, caller).kin, caller, fight.state[caller].group))
        roll_hp(fight, *id);
}

void fuse(Fight& fight, FighterId id, const effect::Fuse& fusion) {
    const FighterList slimes = battle_of(fight).awake_kin(id);
    if (std::cmp_not_equal(slimes.size(), fusion.count)) return fight.note(id, "cannot fuse");
    if (!has_room(fight, id)) return;
    for (const FighterId slime : slimes) depart(fight, slime, "fuses");
    arrive(fight, fight.setup.kind(fusion.into), id, unused_group(fight.state));
}

void replace_monsters(Fight& fight, const effect::Replace& replacement) {
    const Build& kind = fight.setup.kind(replacement.with);
    for (const FighterId replaced : FighterList{fight.state.monsters()}) {
        if (!has_room(fight, replaced)) return;
        depart(fight, replaced, "is transformed");
        const auto id = arrive(fight, kind, replaced, group_of_replacements);
        if (!id) return;
        roll_hp(fight, *id);
    }
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
