// The rules of Dragon Quest IX in words, each with its basis.
#pragma once

#include "engine/sim/rule.hpp"

#include <array>

namespace rollscope::dq9::rule {

// clang-format off
inline constexpr RolledRule monster_hp{
    {"monster-hp", "A monster's HP", Basis::guide,
     "In a random encounter a monster has 80 to 100% of the HP on its sheet; in a scripted "
     "fight, all of them."},
    0};
inline constexpr RolledRule opening{
    {"opening", "Surprise and ambush", Basis::community,
     "The party surprises the monsters 2 + deftness ÷ 20 times in 100, and 10 more from behind. "
     "The monsters ambush it 2 times in 100."},
    1};
inline constexpr RolledRule ambush{
    {"ambush", "Acting in an ambush", Basis::guide,
     "In an ambush the party loses the first round, and each monster after the first acts 67 "
     "times in 100."},
    2, "acts", "does not act"};
inline constexpr RolledRule initiative{
    {"initiative", "Turn order", Basis::guide,
     "Each round everyone draws agility × 0.51 to 1, and the highest acts first."},
    3};
inline constexpr RolledRule actions{
    {"actions", "Actions a round", Basis::community,
     "Some monsters act more than once in a round."},
    4};
inline constexpr RolledRule move{
    {"move", "A monster's choice", Basis::community,
     "By the weights of its pattern, or by a coin within the next pair. An unusable move gives "
     "way to the nearest earlier one, else the nearest later one, or in a pair to the other."},
    5};
inline constexpr RolledRule target{
    {"target", "Target", Basis::community,
     "A monster weighs the front line 2 and the back 1; some add 2 and 1 for their last two "
     "attackers. Any other random target is drawn evenly."},
    6};
inline constexpr RolledRule hits{
    {"hits", "Number of hits", Basis::community,
     "Each count in the skill's range is as likely."},
    7};
inline constexpr RolledRule reflection{
    {"reflection", "Reflecting gear", Basis::guide,
     "Gear that reflects is tried first, before Counter Wait, Back Atcha and the critical roll. "
     "A spell goes back one time in four."},
    8, "reflected", "not reflected", Credit::target};
inline constexpr RolledRule tumble{
    {"tumble", "Rough 'n' Tumble", Basis::community,
     "Half of all blows are dodged and a quarter countered."},
    9};
inline constexpr RolledRule critical{
    {"critical", "Critical hit", Basis::guide,
     "2 points, a hundredth for each point of deftness over 150, and bonuses, times the action's"
     " share, over its hits. Monsters never roll it: their criticals are actions of their own."},
    10, "critical", "not critical"};
inline constexpr RolledRule gamble{
    {"gamble", "All or nothing", Basis::guide,
     "Half the time the blow is critical, and otherwise it misses."},
    11, "critical", "missed"};
inline constexpr RolledRule dodge{
    {"dodge", "Evasion", Basis::guide,
     "A party member has 2 points plus gear and skills; a monster has those of its sheet. Blows "
     "and breaths can be dodged."},
    12, "dodged", "not dodged", Credit::target};
inline constexpr RolledRule block{
    {"block", "Block", Basis::guide,
     "Rolled against a blow that was not dodged, and against some spells. A party member needs a "
     "shield."},
    13, "blocked", "not blocked", Credit::target};
inline constexpr RolledRule dazzle{
    {"dazzle", "Dazzle", Basis::community,
     "Five blows in eight of a dazzled fighter miss."},
    14, "missed", "did not miss", Credit::target};
inline constexpr RolledRule spread{
    {"spread", "Spread", Basis::guide,
     "A blow's base, (attack − defence ÷ 2) ÷ 2, varies by a sixteenth; one of attack ÷ 16 or "
     "less is drawn from 0 to that. A spell varies by its own spread."},
    15};
inline constexpr RolledRule jitter{
    {"jitter", "Last point of a blow", Basis::guide,
     "After its spread a blow varies by up to 1 either way."},
    16};
inline constexpr RolledRule critical_size{
    {"critical-size", "Size of a critical", Basis::guide,
     "A member's plain attack deals the greater of 1.2 times its damage and 0.95 to 1.05 times "
     "the attack; a skill or a spell, 1.5 to 2 times. A monster's is 0.85 to 0.95 of its attack."},
    17};
inline constexpr RolledRule coin{
    {"coin", "Damage of 0 or 1", Basis::community,
     "Damage of 0 becomes 0 or 1, unless the target is immune."},
    18, "1 damage", "no damage"};
inline constexpr RolledRule landing{
    {"landing", "Landing", Basis::guide,
     "The action's chance × the target's resistance, to the nearest point."},
    19, "landed", "did not land"};
inline constexpr RolledRule rousing{
    {"rousing", "Roused by a blow", Basis::guide,
     "A blow that hurts always wakes a party member, and a monster half the time. It ends "
     "confusion half the time, and a quarter for a monster."},
    20, "ended", "did not end", Credit::target};
inline constexpr RolledRule ending{
    {"ending", "End of a state", Basis::guide,
     "Once its fixed turns are spent, a state ends with 63, 75, 88 and then 100%; sleep and some"
     " others with 38, 63, 88 and 100%."},
    21, "ended", "did not end"};
inline constexpr RolledRule tension{
    {"tension", "Tension 100", Basis::guide,
     "The step from 50 to 100 works half the time."},
    22, "reached", "not reached"};
inline constexpr RolledRule betrayal{
    {"betrayal", "Confused attack", Basis::guide,
     "A confused fighter who has an ally standing attacks one half the time."},
    23, "attacks an ally", "does not attack"};
inline constexpr RolledRule reaction{
    {"reaction", "Confused reaction", Basis::guide,
     "One of four reactions, of which one paralyses, whatever the gear. A monster may also call "
     "for backup, and flee from a random encounter; metal is never paralysed so."},
    24};
inline constexpr RolledRule revival{
    {"revival", "Revival", Basis::assumed,
     "Zing's odds are not known, and are in its data."},
    25, "revived", "not revived"};
inline constexpr RolledRule mp{
    {"mp", "MP gained or lost", Basis::guide,
     "A wand gives 1 MP plus a draw from 0 to a tenth of the level, rounded down. Other amounts "
     "are on their cards."},
    26};
inline constexpr RolledRule flee{
    {"flee", "Fleeing", Basis::guide,
     "The greater of 25% for each attempt and 10% + the best deftness ÷ 20. It is sure after a "
     "surprise, against monsters who cannot move, and against those a third as strong."},
    27, "fled", "did not flee"};
inline constexpr RolledRule steal{
    {"steal", "Half-Inch", Basis::guide,
     "The item's rate × 2 at deftness 51 up to × 6 at 999, doubled by the medal, and 50% at "
     "most. The common item is tried first."},
    28, "stolen", "not stolen"};
inline constexpr RolledRule glow{
    {"glow", "Starting to glow", Basis::guide,
     "Rolled after each action, and after each damage by its share of max HP; times one more "
     "than the allies who glow. It needs level 10 and a free mind."},
    29, "glows", "does not glow"};
inline constexpr RolledRule urge{
    {"urge", "Urge", Basis::guide,
     "Each turn a tactic rolls its 21 urges. A support action is thought of only if its urges "
     "hold and the fight seems long enough for them."},
    30, "holds", "does not hold"};
inline constexpr RolledRule weight{
    {"weight", "An urge's weight", Basis::guide,
     "In hundredths. It multiplies the score of the actions that need the urge."},
    31};
inline constexpr RolledRule multiplier{
    {"multiplier", "Experience multiplier", Basis::community,
     "In tenths. The last one cast is the one that counts."},
    32};
inline constexpr RolledRule sure_drop{
    {"sure-drop", "A sure drop", Basis::community,
     "Some coups de grâce make a monster's drop certain."},
    33, "made sure", "not made sure"};
inline constexpr RolledRule drop{
    {"drop", "Drop", Basis::assumed,
     "After a win each fallen monster rolls its rare item and then its common one, and leaves "
     "one at most, but for those that it always leaves."},
    34, "dropped", "not dropped"};
inline constexpr RolledRule by_level{
    {"by-level", "A monster's amount by level", Basis::community,
     "A monster's greatest spells deal a drawn share of a figure that rises with its level, if "
     "that beats their fixed amount."},
    35};

inline constexpr std::array rolled{
    &monster_hp, &opening, &ambush, &initiative, &actions, &move, &target, &hits, &reflection,
    &tumble, &critical, &gamble, &dodge, &block, &dazzle, &spread, &jitter, &critical_size, &coin,
    &landing, &rousing, &ending, &tension, &betrayal, &reaction, &revival, &mp, &flee, &steal,
    &glow, &urge, &weight, &multiplier, &sure_drop, &drop, &by_level};

inline constexpr auto others = std::to_array<Rule>({
    {"multipliers", "Order of multipliers", Basis::guide,
     "A skill's factor, tension, the cap, the critical, the element, the weapon's family, wards "
     "and guards, the rank among several targets, and the combo. All of it is in 32-bit floats."},
    {"combo", "Combo", Basis::community,
     "The same side's same action on the same target, in a row within a round, deals ×1.2, ×1.5 "
     "and then ×2. Any other action, or one that deals nothing, breaks it."},
    {"guards", "Guards", Basis::community,
     "Defend, Pincushion and tension 100 each halve all damage, and Defending Champion leaves a "
     "tenth."},
    {"unlisted-flags", "What no source says of a skill", Basis::assumed,
     "Unless its card says otherwise, a skill builds no combo and only a blow can be blocked. A "
     "blow whose share of the critical chance is not known has all of it."},
    {"weapon-reach", "A whip's and a boomerang's attack", Basis::assumed,
     "It is 20% weaker on each further target, is not at close range, and builds no combo. A "
     "counter or a confused attack reaches one target."},
    {"fource", "A Fource of two elements", Basis::assumed,
     "A blow takes the one that its target resists less. A Fource is cast on its user alone."},
    {"recoil", "Recoil and drain", Basis::assumed,
     "They are shares of the whole damage, even past the target's last HP. The battle ends as the "
     "last of a side falls, so none follows that blow."},
    {"double-fall", "Both sides fall", Basis::assumed,
     "If one action leaves nobody standing, as a lone Kamikazee can, the party has lost."},
    {"sent-back", "A spell that is sent back", Basis::assumed,
     "A monster's takes the party's least amount, which might does not raise; a member's keeps "
     "its own. Bounce lasts as long as Magic Mirror."},
    {"tension-spent", "Spending tension on a heal", Basis::assumed,
     "A member's healing spell spends its tension and gains by it, as any action that deals "
     "damage does."},
    {"tension-lost", "Losing tension", Basis::guide,
     "Sleep, paralysis and a lost turn take it away. At 100 it cures poison and keeps those off,"
     " except from Roaring Tirade and Disco Tech."},
    {"tiers", "Tiers", Basis::guide,
     "Two up or down at most. Another cast starts the count again, except at the limit."},
    {"own-cast", "Counting turns", Basis::community,
     "A state counts down after each of its holder's turns, that of casting it on itself "
     "included. An ailment that lands again starts its count again."},
    {"metal", "Metal", Basis::community,
     "Attack spells miss, and a blow that is not critical deals 0 or 1."},
    {"ties", "Equal initiative", Basis::assumed,
     "The party acts first, then the fighter written first."},
    {"stances", "Stances", Basis::guide,
     "They are taken before anyone acts and last until the round ends. Equipment, Counter Wait "
     "and Back Atcha answer a blow in that order, before the critical roll."},
    {"helpless", "The helpless", Basis::community,
     "Nobody dodges, blocks or keeps a stance while asleep, paralysed or due to lose a turn."},
    {"sure-coups", "A coup's blow", Basis::assumed,
     "It cannot be dodged, blocked or countered, and dazzle does not make it miss."},
    {"counter", "A counter", Basis::assumed,
     "It takes the place of the blow, is a plain attack, and cannot be countered in turn."},
    {"protectors", "Protectors", Basis::assumed,
     "A protector takes, in an ally's place, any action that deals damage."},
    {"woken", "Woken in time", Basis::community,
     "A member who has slept during a round loses that round's action, and that turn counts "
     "nothing down."},
    {"commands", "Commands", Basis::assumed,
     "A member who cannot take an order as the round starts does nothing in that round, and a "
     "companion too loses the round in which it slept. If its target has fallen, it takes the "
     "first of that group."},
    {"flight-order", "An order to flee", Basis::assumed,
     "One member's order is the whole party's. If it fails, no member acts in that round."},
    {"choosers", "When a monster chooses", Basis::community,
     "An early chooser settles all its actions as the round starts, and plays them even if they "
     "have become pointless. A late chooser settles each as it acts."},
    {"unusable", "Unusable moves", Basis::community,
     "A move is unusable without its MP, a second time in a round if it is marked so, or if it "
     "deals no damage and would change nothing. A heal is usable at any HP."},
    {"monster-timing", "An early chooser that is hindered", Basis::assumed,
     "One that is asleep, paralysed, confused or due to lose a turn as the round starts chooses "
     "when it can act."},
    {"monster-aim", "A monster's aim at a party", Basis::assumed,
     "A move is usable if it suits any member, and is aimed among those. A target who has fallen "
     "since is drawn again. No shipped monster prefers its last attackers."},
    {"reactions", "Senseless reactions", Basis::assumed,
     "Those that the guide does not name do nothing."},
    {"backup", "Backup and fusion", Basis::guide,
     "A call adds one to the caller's group while there is room. A fusion needs an exact count "
     "of awake slimes, and leaves one monster at full HP."},
    {"arrivals", "Arrivals", Basis::assumed,
     "A monster that arrives acts from the next round, and one that was called rolls its HP."},
    {"one-theft", "One theft", Basis::assumed,
     "A monster gives up one stolen item, and may still leave a drop."},
    {"experience", "Experience", Basis::guide,
     "Each member's share is by (K + level) × rounds alive, rounded up, where K is 4 up to "
     "10,000, 3 up to 20,000 and then 2. Each further player adds 10%."},
    {"vocations", "Stats by level", Basis::assumed,
     "They are interpolated between levels 1 and 99."},
    {"tactics", "Tactics", Basis::guide,
     "A companion decides when it acts: it heals under its tactic's threshold, revives, follows "
     "its preference, or attacks the most worn-down monster. It uses no item."},
    {"start-rules", "Start-of-round rules", Basis::guide,
     "Knight Watch, a finishing Mercurial Thrust, Defend and protecting an ally are chosen as "
     "the round starts, in that order, with no roll."},
    {"length", "Length of the fight", Basis::community,
     "The attacks needed: for each monster, its HP ÷ (0.9375 × the mean base blow of the actor "
     "and its strongest ally + 0.5), rounded up, plus 1."},
    {"scores", "Scores", Basis::community,
     "Damage scores the share of each target's max HP that is forecast; a heal, the share "
     "healed, doubled for the weakest. A chance to kill counts as HP × its square."},
    {"support-scores", "Scores of support", Basis::assumed,
     "Before its weight, a support action scores as much as the best damage for each target that "
     "it would change, and a quarter more for each further round that the fight seems to need, up "
     "to double. It takes the weight of its last urge. Which urges it needs is known for Buff and "
     "Sap only."},
    {"companion-care", "What a companion avoids", Basis::assumed,
     "It raises no attack that is under two thirds of the strongest ally's, risks no recoil that "
     "could fell it, and spends a healing coup only on allies under 60% of their HP and Spelly "
     "Breath under half its MP. It counts a chance to kill, once squared, for 90% at most."},
    {"co-op", "Co-ops", Basis::guide,
     "When all four glow and choose their coup, any co-op of their vocations can replace the "
     "four actions."},
    {"co-op-timing", "Who joins a co-op, and when", Basis::assumed,
     "It acts first in the round. Glowing companions on tactics join a co-op that a member's order "
     "names, unless it is one that they never choose; they never start one."},
    {"round-cap", "The last round", Basis::assumed,
     "The game has no last round. Under a round cap, a battle with both sides standing after it "
     "is a draw."},
});
// clang-format on

} // namespace rollscope::dq9::rule
