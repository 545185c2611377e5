#include "engine/games/sword_x_staff/content/companions.hpp"

#include "engine/games/sword_x_staff/cards/companion_cards.hpp"

#include <fmt/format.h>

namespace rollscope::sxs {
namespace {

// Who a companion belongs to.
struct Owner {
    const Fighter& shown;
    const RankBases& bases;
};

// `adjust(maker)` may change the sheet and the terms before they are settled.
Build& make_companion(const Preparation& preparation, const auto& entry, UnitKind kind,
                      const Owner& owner, Sheet sheet, Scaling scaling, const auto& adjust) {
    Fighter shown{.id = owner.shown.id,
                  .name = entry.name,
                  .side = owner.shown.side,
                  .role = kind == UnitKind::fantomon ? "Fantomon" : "Summon",
                  .look = entry.look,
                  .owner = owner.shown.id};
    shown.passives.push_back(card_key_of(entry));
    sheet[Stat::move] = entry.move;
    BuildMaker maker{preparation, shown, sheet, owner.bases, kind};
    const Circumstances given = circumstances_of(entry, scaling, preparation.content);
    for (const std::string& key : entry.techniques)
        maker.equip(entry_of<CompanionTechnique>(preparation.content, key), given);
    for (const std::string& key : entry.charms)
        maker.equip(entry_of<CompanionCharm>(preparation.content, key), given);
    CompanionTerms& terms = maker.build().companion;
    terms = {owner.shown.id, Salt{entry.key}, entry.life, entry.stealth};
    adjust(maker);
    maker.finish();
    shown.name = fmt::format("{} ({})", entry.name, owner.shown.name);
    if (kind == UnitKind::decoy) shown.side = other(shown.side);
    terms.shown = std::move(shown);
    return maker.build();
}

// A Charm that costs its summons turns of life does nothing for those that have no limit.
void apply_summon_charms(const Setup& setup, const Build& owner, BuildMaker& summon) {
    int& life = summon.build().companion.life;
    for (const Account account : owner.accounts) {
        const Ability& charm = *setup[account].ability;
        if (life == 0 && charm.summon_life != 0) continue;
        summon.add_modifiers(charm.summon_modifiers, setup.account(account).name);
        if (life > 0) life = std::max(1, life + charm.summon_life);
    }
}

const Build& make_summon(const Preparation& preparation, const SummonEntry& entry, FighterId owner,
                         const Build& owners, const Build& model, Scaling scaling) {
    return make_companion(preparation, entry, entry.decoy ? UnitKind::decoy : UnitKind::summon,
                          {preparation.setup.header.fighters[index(owner)], model.bases},
                          summon_sheet(entry, model.opening, scaling), scaling,
                          [&](BuildMaker& maker) {
                              maker.build().companion.acts_at_once = entry.acts_at_once;
                              maker.build().companion.cells = entry.cells;
                              apply_summon_charms(preparation.setup, owners, maker);
                          });
}

} // namespace

Sheet fantomon_sheet(const FantomonStats& given, const Sheet& owner) {
    constexpr double assumed_share = 0.5;
    Sheet sheet;
    sheet[Stat::hp] = given.hp.value_or(assumed_share * owner[Stat::hp]);
    sheet[Stat::atk] = given.atk.value_or(assumed_share * owner[Stat::atk]);
    sheet[Stat::def] = given.def.value_or(assumed_share * owner[Stat::def]);
    sheet[Stat::spd] = given.spd.value_or(owner[Stat::spd]);
    sheet[Stat::crit_rate] = 0.05;
    sheet[Stat::crit_dmg] = 0.5;
    sheet[Stat::block_rate] = 0.05;
    sheet[Stat::block_efficiency] = 1;
    return sheet;
}

Sheet summon_sheet(const SummonEntry& entry, const Sheet& model, Scaling scaling) {
    Sheet sheet;
    for (const Stat stat : all_stats)
        if (on_sheet(stat)) sheet[stat] = model[stat];
    sheet[Stat::hp] *= entry.hp;
    sheet[Stat::atk] *= entry.atk;
    sheet[Stat::def] *= entry.def;
    sheet[Stat::spd] *= entry.spd;
    scaling.tier = entry.tier.value_or(scaling.tier);
    if (entry.scales == SummonScale::atk) {
        sheet[Stat::atk] =
            sheet[Stat::atk] * scaling.summon_atk() + scaling.flat_summon_atk(entry.flat);
    } else {
        const double factor =
            entry.scales == SummonScale::hp ? scaling.buff_column() : scaling.decoy_hp();
        sheet[Stat::hp] = sheet[Stat::hp] * factor + scaling.flat_summon_hp(entry.flat);
    }
    return sheet;
}

Scaling fantomon_scaling(const WrittenFantomon& written, Scaling usual) {
    return {.rank = written.rank.value_or(usual.rank),
            .level = written.level.value_or(usual.level),
            .tier = fantomon_tier};
}

bool has_assumed_stats(const WrittenFantomon& written) {
    const FantomonStats& given = written.stats;
    return !given.atk || (*written.adult && (!given.hp || !given.def || !given.spd));
}

void give_fantomon(const Preparation& preparation, const Character& character, Scaling usual,
                   BuildMaker& owner, Fighter& shown) {
    if (!character.fantomon) return;
    const WrittenFantomon& written = *character.fantomon;
    const auto entry = entry_of<FantomonEntry>(preparation.content, written.kind);
    const bool has_adult = *written.adult && entry.gauge_full;
    if (*written.adult && !entry.gauge_full && entry.support)
        preparation.problems.emplace_back(
            written.adult.origin,
            fmt::format("{} has no adult form; write adult = false", entry.name));
    if (!preparation.setup.on_grid() || is_none(entry)) return;

    const Scaling scaling = fantomon_scaling(written, usual);
    const Sheet sheet = fantomon_sheet(written.stats, character.stats);
    FantomonTerms& terms = owner.build().fantomon;
    terms.atk = bounded(Stat::atk, sheet[Stat::atk]);
    shown.pet = entry.look;

    if (entry.support)
        owner.equip(entry_of<CompanionCharm>(preparation.content, *entry.support),
                    of_support(entry, scaling, preparation.content));
    for (Card& card : preparation.setup.header.cards)
        if (card.kind == EntryKind::passive && card.key == entry.support && card.owner == shown.id)
            add_fantomon_atk(card, written, terms.atk);
    if (!has_adult) return;

    preparation.setup.add_card(shown.id, fantomon_card(entry, written, character.stats, scaling));

    const Options& options = preparation.setup.options;
    if (entry.support && !options.support_goes_on && !owner.build().accounts.empty())
        terms.rests_while_out = owner.build().accounts.back();
    terms.gauge_full = *entry.gauge_full;
    terms.gauge_start = std::min(terms.gauge_full, entry.gauge_start + written.gauge_bonus);
    terms.adult = &make_companion(
        preparation, entry, UnitKind::fantomon, {shown, owner.build().bases}, sheet, scaling,
        [&](BuildMaker& maker) {
            CompanionTerms& adult = maker.build().companion;
            adult.cells.push_back({.ahead = entry.appears == Appears::front ? 1 : -1});
            adult.acts_at_once = !options.fantomon_waits;
        });
}

void make_summons(const Preparation& preparation, std::span<const Build* const> characters) {
    Setup& setup = preparation.setup;
    const auto side_of = [&](std::size_t id) { return setup.header.fighters[id].side; };
    for (std::size_t id = 0; id < characters.size(); ++id)
        for (const Account account : characters[id]->accounts) {
            const Ability& ability = *setup[account].ability;
            for (const auto& key : ability.summons) {
                const auto entry = entry_of<SummonEntry>(preparation.content, *key);
                const auto like = [&](const Build& model) {
                    return &make_summon(preparation, entry, static_cast<FighterId>(id),
                                        *characters[id], model, ability.scaling);
                };
                std::vector<const Build*> builds;
                if (!entry.decoy) builds.push_back(like(*characters[id]));
                for (std::size_t foe = 0; entry.decoy && foe < characters.size(); ++foe)
                    builds.push_back(side_of(foe) == side_of(id) ? nullptr
                                                                 : like(*characters[foe]));
                setup.equipped[index(account)].summons.push_back(std::move(builds));
            }
        }
}

} // namespace rollscope::sxs
