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

// Two kinds that are called the same share their numbers.
int next_number(const Fight& fight, const Build& kind) {
    const State& state = fight.state;
    int taken = kind.numbers_taken;
    for (const FighterId id :
         std::span{state.roster.everyone()}.subspan(fight.setup.starters.size()))
        taken += state[id].build->shown.name == kind.shown.name ? 1 : 0;
    for (const ForgottenArrivals& earlier : state.forgotten)
        taken += earlier.kind->shown.name == kind.shown.name ? earlier.count : 0;
    return taken + 1;
}

bool is_aiming_at(const FighterState& fighter, FighterId id) {
    return std::ranges::contains(fighter.commands, id, &BattleCommand::target) ||
           std::ranges::contains(fighter.statuses, id, &ActiveStatus::covered);
}

// The queue holds whoever is acting.
bool is_needed_this_round(const State& state, FighterId id) {
    const RoundState& round = state.round;
    return std::ranges::contains(round.queue, id) || round.aim == id || round.combo.target == id ||
           std::ranges::any_of(state.roster.everyone(),
                               [&](FighterId other) { return is_aiming_at(state[other], id); });
}

// The fallen can be revived for as long as they are remembered. So nobody is forgotten while
// there is room, and those who left go first. Of equals, the earliest arrival.
std::optional<FighterId> next_to_forget(const Fight& fight) {
    const State& state = fight.state;
    const FighterList& everyone = state.roster.everyone();
    if (!everyone.full()) return std::nullopt;
    for (const Presence presence : {Presence::gone, Presence::defeated})
        for (const FighterId id : std::span{everyone}.subspan(fight.setup.starters.size()))
            if (state[id].presence == presence && !is_needed_this_round(state, id)) return id;
    return std::nullopt;
}

// Keeps what its namesakes and the spoils need of it.
void forget(State& state, const FighterState& arrival) {
    ForgottenArrivals fate{arrival.build, arrival.presence == Presence::defeated};
    if (fate.defeated) fate.sure_drops = arrival.sure_drops;
    ForgottenArrivals* alike =
        std::ranges::find_if(state.forgotten, [&](const ForgottenArrivals& one) {
            return one.kind == fate.kind && one.defeated == fate.defeated &&
                   one.sure_drops == fate.sure_drops;
        });
    if (alike == state.forgotten.end()) alike = &state.forgotten.push_back(fate);
    ++alike->count;
    for (const FighterId id : state.roster.everyone())
        for (std::optional<FighterId>& attacker : state[id].attackers)
            if (attacker == arrival.ref.id) attacker.reset();
}

std::optional<FighterId> arrive(Fight& fight, const Build& kind, FighterId caller, int group) {
    FighterState body = kind.unhurt();
    body.group = group;
    body.namesake = next_number(fight, kind);
    const std::optional<FighterId> spare = next_to_forget(fight);
    if (spare) forget(fight.state, fight.state[*spare]);
    return fight.arrive(kind.shown, body, caller, [&](FighterId id) { return id == spare; });
}

// A scenario's own groups are numbered up to `most_monsters`.
constexpr int group_of_replacements = most_monsters + 1;
int unused_group(const State& state) {
    return group_of_replacements + std::to_underlying(state.roster.next_id());
}

// That of the caller, or else of the first monster of its kind.
int group_for_backup(const State& state, const Build& kind, FighterId caller) {
    if (state[caller].build->kin == kind.kin) return state[caller].group;
    for (const FighterId id : state.monsters())
        if (state[id].build->kin == kind.kin) return state[id].group;
    return unused_group(state);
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

void call_backup(Fight& fight, FighterId caller, std::size_t most, std::string_view monster) {
    const State& state = fight.state;
    if (state.monsters().size() >= most) return fight.note(caller, "calls, and nobody comes");
    const Build& kind =
        monster.empty() ? *build_of(fight, caller).backup : fight.setup.kind(monster);
    if (const auto id = arrive(fight, kind, caller, group_for_backup(state, kind, caller)))
        roll_hp(fight, *id);
}

void fuse(Fight& fight, FighterId id, const effect::Fuse& fusion) {
    const FighterList slimes = battle_of(fight).awake_kin(id);
    if (std::cmp_not_equal(slimes.size(), fusion.count)) return fight.note(id, "cannot fuse");
    for (const FighterId slime : slimes) depart(fight, slime, "fuses");
    arrive(fight, fight.setup.kind(fusion.into), id, unused_group(fight.state));
}

void replace_monsters(Fight& fight, const effect::Replace& replacement) {
    const Build& kind = fight.setup.kind(replacement.with);
    for (const FighterId replaced : FighterList{fight.state.monsters()}) {
        depart(fight, replaced, "is transformed");
        const auto id = arrive(fight, kind, replaced, group_of_replacements);
        if (!id) return;
        roll_hp(fight, *id);
    }
}

} // namespace rollscope::dq9::inline ROLLSCOPE_FIGHT_KIND
