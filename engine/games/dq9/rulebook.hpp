// The rules of Dragon Quest IX in words, each with its basis, and what goals can count.
#pragma once

#include "engine/sim/rule.hpp"

#include <array>

namespace rollscope::dq9::rule {

// clang-format off
inline constexpr auto rolled = rolled_rules({
    {{"monster-hp", "Share of full HP", Basis::guide,
      "In a random encounter a monster has 80 to 100% of the HP on its sheet; in a scripted "
      "fight, all of them."}},
    {{"opening", "Opening", Basis::community,
      "The party surprises the monsters 2 + deftness ÷ 20 times in 100, and 10 more from behind. "
      "The monsters ambush it 2 times in 100."}},
    {{"ambush", "Acting in an ambush", Basis::guide,
      "In an ambush the party loses the first round, and each monster after the first acts 67 "
      "times in 100."},
     "acted in the ambush", "missed the ambush", Phrasing::verb_of_roller},
    {{"initiative", "Turn order", Basis::guide,
      "Each round everyone draws agility × 0.51 to 1, and the highest acts first."}},
    {{"actions", "Actions a round", Basis::community,
      "Some monsters act more than once in a round."}},
    {{"move", "A monster's choice", Basis::community,
      "By the weights of its pattern, or by a coin within the next pair. An unusable move gives "
      "way to the nearest earlier one, else the nearest later one, or in a pair to the other."}},
    {{"target", "Target", Basis::community,
      "A monster weighs the front line 2 and the back 1; some add 2 and 1 for their last two "
      "attackers. Any other random target is drawn evenly."}},
    {{"hits", "Number of hits", Basis::community,
      "Each count in the skill's range is as likely."}},
    {{"reflection", "Reflecting gear", Basis::guide,
      "Gear that reflects is tried first, before Counter Wait, Back Atcha and the critical roll. "
      "A spell goes back one time in four."},
     "reflected", "not reflected", Phrasing::adjective, Credit::target},
    {{"tumble", "Rough 'n' Tumble", Basis::community,
      "Half of all blows are dodged and a quarter countered."},
     "", "", Phrasing::verb_of_roller, Credit::target},
    {{"critical", "Critical hit", Basis::guide,
      "2 points, a hundredth for each point of deftness over 150, and bonuses, times the action's"
      " share, over its hits. Monsters never roll it: their criticals are actions of their own."},
     "critical", "not critical", Phrasing::adjective},
    {{"gamble", "All or nothing", Basis::guide,
      "Half the time the blow is critical, and otherwise it misses."},
     "was critical", "missed", Phrasing::verb},
    {{"dodge", "Evasion", Basis::guide,
      "A party member has 2 points plus gear and skills; a monster has those of its sheet. Blows "
      "and breaths can be dodged."},
     "dodged", "not dodged", Phrasing::adjective, Credit::target},
    {{"block", "Block", Basis::guide,
      "Rolled against a blow that was not dodged, and against some spells. A party member needs a "
      "shield."},
     "blocked", "not blocked", Phrasing::adjective, Credit::target},
    {{"dazzle", "Dazzle", Basis::community,
      "Five blows in eight of a dazzled fighter miss."},
     "missed", "did not miss", Phrasing::verb, Credit::target},
    {{"spread", "Spread of the amount", Basis::guide,
      "A blow's base, (attack − defence ÷ 2) ÷ 2, varies by a sixteenth; one of attack ÷ 16 or "
      "less is drawn from 0 to that. A spell varies by its own spread."}},
    {{"jitter", "Last point of a blow", Basis::guide,
      "After its spread a blow varies by up to 1 either way."}},
    {{"critical-size", "Size of a critical", Basis::guide,
      "A member's plain attack deals the greater of 1.2 times its damage and 0.95 to 1.05 times "
      "the attack; a skill or a spell, 1.5 to 2 times. A monster's is 0.85 to 0.95 of its attack."}},
    {{"coin", "Damage of 0 or 1", Basis::community,
      "Damage of 0 becomes 0 or 1, unless the target is immune."},
     "dealt 1 damage", "dealt no damage", Phrasing::verb},
    {{"landing", "Effect landing", Basis::guide,
      "The action's chance × the target's resistance, to the nearest point."},
     "landed", "did not land", Phrasing::verb},
    {{"rousing", "Roused by a blow", Basis::guide,
      "A blow that hurts always wakes a party member, and a monster half the time. It ends "
      "confusion half the time, and a quarter for a monster."},
     "ended", "did not end", Phrasing::verb, Credit::target},
    {{"ending", "End of a state", Basis::guide,
      "Once its fixed turns are spent, a state ends with 63, 75, 88 and then 100%; sleep and some"
      " others with 38, 63, 88 and 100%."},
     "ended", "did not end", Phrasing::verb},
    {{"tension", "Tension 100", Basis::guide,
      "The step from 50 to 100 works half the time."},
     "reached", "not reached", Phrasing::adjective},
    {{"betrayal", "Confused attack", Basis::guide,
      "A confused fighter who has an ally standing attacks one half the time."},
     "attacked an ally", "attacked no ally", Phrasing::verb_of_roller, Credit::foes},
    {{"reaction", "Confused reaction", Basis::guide,
      "One of four reactions, of which one paralyses, whatever the gear. A monster may also call "
      "for backup, and flee from a random encounter; metal is never paralysed so."},
     "", "", Phrasing::verb_of_roller},
    {{"revival", "Revival", Basis::assumed,
      "Zing's odds are not known, and are in its data."},
     "worked", "failed", Phrasing::verb},
    {{"mp", "Amount of MP", Basis::guide,
      "A wand gives 1 MP plus a draw from 0 to a tenth of the level, rounded down. Other amounts "
      "are on their cards."}},
    {{"flee", "Fleeing", Basis::guide,
      "The greater of 25% for each attempt and 10% + the best deftness ÷ 20. It is sure after a "
      "surprise, against monsters who cannot move, and against those a third as strong."},
     "got away", "did not get away", Phrasing::verb_of_roller},
    {{"steal", "Half-Inch", Basis::guide,
      "The item's rate × 2 at deftness 51 up to × 6 at 999, doubled by the medal, and 50% at "
      "most. The common item is tried first."},
     "stolen", "not stolen", Phrasing::adjective},
    {{"glow", "Coup de grâce", Basis::guide,
      "Rolled after each action, and after each damage by its share of max HP; times one more "
      "than the allies who glow. It needs level 10 and a free mind."},
     "got its coup ready", "got no coup ready", Phrasing::verb_of_roller},
    {{"urge", "Tactic's urge", Basis::guide,
      "Each turn a tactic rolls its 21 urges. A support action is thought of only if its urges "
      "hold and the fight seems long enough for them."},
     "held", "did not hold", Phrasing::verb},
    {{"weight", "Weight", Basis::guide,
      "An urge's weight, in hundredths. It multiplies the score of the actions that need the urge."}},
    {{"multiplier", "Experience multiplier", Basis::community,
      "In tenths. The last one cast is the one that counts."}},
    {{"sure-drop", "A sure drop", Basis::community,
      "Some coups de grâce make a monster's drop certain."},
     "made sure", "not made sure", Phrasing::adjective},
    {{"drop", "Drop", Basis::assumed,
      "After a win each fallen monster rolls its rare item and then its common one, and leaves "
      "one at most, but for those that it always leaves. A boss's third item is rolled apart."},
     "dropped", "not dropped", Phrasing::adjective},
    {{"by-level", "Amount by level", Basis::community,
      "A monster's greatest spells deal a drawn share of a figure that rises with its level, if "
      "that beats their fixed amount."}},
    {{"weapon-miss", "An unwieldy weapon", Basis::community,
      "A share of its blows miss, which its card gives."},
     "missed", "did not miss", Phrasing::verb, Credit::target},
    {{"curse", "Cursed gear", Basis::assumed,
      "Each cursed piece is rolled as its wearer acts. The action then fails, and costs nothing."},
     "was stopped by a curse", "was not stopped by a curse", Phrasing::verb_of_roller,
     Credit::foes},
    {{"spikes", "Damage returned", Basis::assumed,
      "Each such piece is rolled after a blow at close range that hurts its wearer, who still takes "
      "all of the damage."},
     "returned damage", "returned no damage", Phrasing::verb, Credit::target},
    {{"spell-absorption", "MP from a spell", Basis::assumed,
      "It is rolled once a foe's spell has reached the wearer, who gains the spell's whole cost and "
      "still suffers the spell."},
     "absorbed", "not absorbed", Phrasing::adjective, Credit::target},
    {{"factor", "A skill's factor", Basis::community,
      "Some blows draw their factor anew for each hit."}},
});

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
    {"weapon-effects", "What a weapon does to blows", Basis::assumed,
     "Its effects hold for Attack and for abilities that strike a blow, and its side effects for "
     "Attack alone. A second strike has its full damage, and the two share the critical chance. A "
     "skill's own element, or a Fource, replaces the weapon's. Of two drains the greater counts."},
    {"mp-absorption", "MP absorption", Basis::assumed,
     "Attack takes that share of its damage from the target's MP, times the target's percentage "
     "for MP drain, rounded up. It takes no more than the target has."},
    {"gear-as-item", "Gear used as an item", Basis::assumed,
     "Whoever wears or carries it can use it, and it is never used up. It is no spell: it is never "
     "critical, sent back or stopped by Fizzle, and neither tension nor magic adds to it."},
    {"experience-bonus", "Experience from gear", Basis::assumed,
     "It adds to its wearer's own share, before that is rounded up."},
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
     "A call adds one to the group of its kind while there is room. A fusion needs an exact count "
     "of awake slimes, and leaves one monster at full HP."},
    {"arrivals", "Arrivals", Basis::assumed,
     "A monster that arrives acts from the next round, and one that was called rolls its HP. "
     "Past 32 fighters it takes the place of the earliest arrival that has left, else of the "
     "earliest that has fallen, which can then no longer be revived."},
    {"one-theft", "One theft", Basis::assumed,
     "A monster gives up one stolen item, and may still leave a drop."},
    {"experience", "Experience", Basis::guide,
     "Each member's share is by (K + level) × rounds alive, rounded up, where K is 4 up to "
     "10,000, 3 up to 20,000 and then 2. Each further player adds 10%."},
    {"gold", "Gold", Basis::community,
     "A win gives the gold of every monster that fell. Haulellujah multiplies it as it does the "
     "experience."},
    {"legacy-drops", "A legacy boss's orb", Basis::assumed,
     "Where only its least and greatest rates are known, the rate rises evenly from boss level 1 "
     "to 99."},
    {"given-moves", "Moves that the scenario gives", Basis::assumed,
     "No source gives these monsters' moves, so the odds are those of the scenario's guess."},
    {"unknown-actions", "Unknown actions a round", Basis::assumed,
     "Where no source gives them, a monster has one action a round unless its card says more."},
    {"unknown-resistances", "Unknown resistances", Basis::assumed,
     "Where no source gives them, an ordinary monster resists nothing. A boss takes 25% of dazzle "
     "and lost turns, all of lowered tiers and MP drains, and nothing of the rest."},
    {"unknown-evasion", "Unknown evasion or block", Basis::assumed,
     "Where no source gives one of them, it is 0."},
    {"unknown-level", "Unknown level", Basis::assumed,
     "Where no source gives a monster's hidden level, it is 50."},
    {"endless-mp", "Endless MP", Basis::assumed,
     "A boss with 255 MP never runs short, as is known of those that have an emulator."},
    {"party-figures", "A party's spell from a monster", Basis::assumed,
     "Where no source gives a monster's figure, it has the party's least. The known ones are "
     "lower for damage."},
    {"vocations", "Stats by level", Basis::assumed,
     "Those that are not typed are interpolated between levels 1 and 99."},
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
     "to double. A foe that resists it counts for less. It takes the weight of its last urge. Which "
     "urges it needs is known for Buff and Sap only."},
    {"companion-care", "What a companion avoids", Basis::assumed,
     "It raises no attack that is under two thirds of the strongest ally's, risks no recoil that "
     "could fell it, and spends a healing coup only on allies under 60% of their HP and Spelly "
     "Breath under half its MP. It counts a chance to kill, once squared, for 90% at most. "
     "It takes the Fource that the foes resist least, and none that they resist."},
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

inline constexpr const RolledRule& monster_hp = listed_in(rolled, "monster-hp");
inline constexpr const RolledRule& opening = listed_in(rolled, "opening");
inline constexpr const RolledRule& ambush = listed_in(rolled, "ambush");
inline constexpr const RolledRule& initiative = listed_in(rolled, "initiative");
inline constexpr const RolledRule& actions = listed_in(rolled, "actions");
inline constexpr const RolledRule& move = listed_in(rolled, "move");
inline constexpr const RolledRule& target = listed_in(rolled, "target");
inline constexpr const RolledRule& hits = listed_in(rolled, "hits");
inline constexpr const RolledRule& reflection = listed_in(rolled, "reflection");
inline constexpr const RolledRule& tumble = listed_in(rolled, "tumble");
inline constexpr const RolledRule& critical = listed_in(rolled, "critical");
inline constexpr const RolledRule& gamble = listed_in(rolled, "gamble");
inline constexpr const RolledRule& dodge = listed_in(rolled, "dodge");
inline constexpr const RolledRule& block = listed_in(rolled, "block");
inline constexpr const RolledRule& dazzle = listed_in(rolled, "dazzle");
inline constexpr const RolledRule& spread = listed_in(rolled, "spread");
inline constexpr const RolledRule& jitter = listed_in(rolled, "jitter");
inline constexpr const RolledRule& critical_size = listed_in(rolled, "critical-size");
inline constexpr const RolledRule& coin = listed_in(rolled, "coin");
inline constexpr const RolledRule& landing = listed_in(rolled, "landing");
inline constexpr const RolledRule& rousing = listed_in(rolled, "rousing");
inline constexpr const RolledRule& ending = listed_in(rolled, "ending");
inline constexpr RolledRule ending_of_boon = ending.credited_to(Credit::foes);
inline constexpr const RolledRule& tension = listed_in(rolled, "tension");
inline constexpr const RolledRule& betrayal = listed_in(rolled, "betrayal");
inline constexpr const RolledRule& reaction = listed_in(rolled, "reaction");
inline constexpr const RolledRule& revival = listed_in(rolled, "revival");
inline constexpr const RolledRule& mp = listed_in(rolled, "mp");
inline constexpr const RolledRule& flee = listed_in(rolled, "flee");
inline constexpr const RolledRule& steal = listed_in(rolled, "steal");
inline constexpr const RolledRule& glow = listed_in(rolled, "glow");
inline constexpr const RolledRule& urge = listed_in(rolled, "urge");
inline constexpr const RolledRule& weight = listed_in(rolled, "weight");
inline constexpr const RolledRule& multiplier = listed_in(rolled, "multiplier");
inline constexpr const RolledRule& sure_drop = listed_in(rolled, "sure-drop");
inline constexpr const RolledRule& drop = listed_in(rolled, "drop");
inline constexpr const RolledRule& by_level = listed_in(rolled, "by-level");
inline constexpr const RolledRule& weapon_miss = listed_in(rolled, "weapon-miss");
inline constexpr const RolledRule& curse = listed_in(rolled, "curse");
inline constexpr const RolledRule& spikes = listed_in(rolled, "spikes");
inline constexpr const RolledRule& spell_absorption = listed_in(rolled, "spell-absorption");
inline constexpr const RolledRule& factor = listed_in(rolled, "factor");

} // namespace rollscope::dq9::rule

namespace rollscope::dq9::counter {

inline constexpr auto all = std::to_array<GameCounter>({{"thefts"}, {"experience"}, {"gold"}});
inline constexpr const GameCounter& thefts = listed_in(all, "thefts");
inline constexpr const GameCounter& experience = listed_in(all, "experience");
inline constexpr const GameCounter& gold = listed_in(all, "gold");

} // namespace rollscope::dq9::counter
