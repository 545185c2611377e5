#include "engine/games/dq9/content/builds.hpp"

#include "engine/games/dq9/content/weapons.hpp"

#include <fmt/format.h>

#include <ranges>

namespace rollscope::dq9 {
namespace {

constexpr int least_coup_level = 10;
constexpr std::size_t most_kinds = 64;

template <class Key, class Item>
void for_each_given(Table<Key, Item>& table, const Value& written, const auto& visit) {
    for (const auto& [key, value] : written.members()) visit(table[*from_name<Key>(key)], value);
}

// Bonuses add up. What gear or a sheet takes off a percentage adds up too.
void add_defences(Build& build, const Value& written) {
    const auto lessen = [](int& taken, const Value& value) {
        taken = std::max(0, taken + value.small_integer() - 100);
    };
    for_each_given(build.bonuses, written["bonuses"], [](float& sum, const Value& value) {
        sum += static_cast<float>(value.number());
    });
    for_each_given(build.elements, written["elements"], lessen);
    for_each_given(build.hazards, written["hazards"], lessen);
}

Build blank(Side side) {
    Build build{.side = side,
                .shown = {.side = side, .stats = std::vector<StatValue>(shown_stats)}};
    build.elements.items.fill(100);
    build.hazards.items.fill(100);
    return build;
}

std::span<const double> weights_of(Rota rota) {
    static constexpr std::array<std::array<double, 6>, 4> tables{{{43, 42, 43, 43, 42, 43},
                                                                  {68, 58, 48, 38, 27, 17},
                                                                  {210, 29, 10, 4, 2, 1},
                                                                  {70, 70, 70, 16, 15, 15}}};
    return rota >= Rota::even && rota <= Rota::split
               ? std::span<const double>{tables[index(rota) - 1]}
               : std::span<const double>{};
}

} // namespace

Account Builder::account_for(Owner owner, EntryKind kind, const std::string& key,
                             const std::string& name) {
    auto& accounts = setup_.accounts;
    const auto found = std::ranges::find_if(
        accounts, [&](const AccountEntry& one) { return one.fighter == owner && one.key == key; });
    const auto account = static_cast<Account>(found - accounts.begin());
    if (found == accounts.end()) accounts.emplace_back(owner, kind, key, name);
    return account;
}

Slot Builder::learn(Build& build, Owner owner, std::string_view collection, const Value& key,
                    const std::function<void(Skill&)>& adapt) {
    Skill skill = read_skill(content_, collection, key.text(), build.side,
                             [&](const std::string& monster) { return kind_of(monster); });
    const auto known =
        std::ranges::find(build.skills, skill.key, [](const Known& one) { return one.skill.key; });
    const auto slot = static_cast<Slot>(known - build.skills.begin());
    if (known != build.skills.end()) return slot;
    if (build.member() ? skill.find<effect::Call>() || skill.find<effect::Fuse>()
                       : skill.kind >= Kind::coup || skill.find<effect::Replace>())
        problems_.emplace_back(key.origin(),
                               fmt::format("{} cannot be used by a {}", skill.name,
                                           build.member() ? "party member" : "monster"));
    if (slot == 0 && (skill.reach != Reach::one || skill.mp > 0 || skill.kind != Kind::ability ||
                      !skill.needs.empty() || !skill.physical))
        problems_.emplace_back(key.origin(),
                               skill.name + " cannot be a plain attack, which is a blow on one foe "
                                            "that needs no MP and no weapon");

    if (adapt) adapt(skill);
    Card card = card_of(skill, content_[collection][key.text()]);
    card.owner = owner;
    if (!std::ranges::contains(setup_.header.cards, card))
        setup_.header.cards.push_back(std::move(card));
    if (skill.haste != Haste::flight) build.shown.skills.push_back(skill.key);
    const Account account = account_for(owner, EntryKind::skill, skill.key, skill.name);
    build.skills.emplace_back(std::move(skill), account);
    return slot;
}

// A figure that is typed is the whole of it, as on the game's own screen.
void Builder::type_over(Build& build, const Value& written) {
    for (std::size_t i = 0; i < stat_infos.size(); ++i) {
        const Value& typed = written["stats"][stat_infos[i].key];
        const int most = build.member() ? highest_stat : stat_infos[i].most;
        if (typed.small_integer() > most)
            problems_.emplace_back(typed.origin(), fmt::format("a party member's {} is at most {}",
                                                               stat_infos[i].key, most));
        if (!typed.is_null() && i < shown_stats) build.shown.stats[i].modifiers.clear();
        build.sheet.values[i] =
            std::clamp(typed.is_null() ? build.sheet.values[i] : typed.small_integer(),
                       i == index(Stat::hp) ? 1 : 0, most);
    }
    add_defences(build, written);
    build.shown.name = written["name"].text();
    build.opening_tension = written["tension"].small_integer();
}

void Builder::equip(Build& build, FighterId id, const Value& key, std::vector<std::string>& slots) {
    const Value& gear = content_["gear"][key.text()];
    const std::string& slot = gear["slot"].text();
    if (slot != "talent" && slot != "armour" && std::ranges::contains(slots, slot))
        problems_.emplace_back(key.origin(),
                               fmt::format("{} is a second {}", gear["name"].text(), slot));
    slots.push_back(slot);
    build.sheet.add(Sheet::read(gear["stats"], stat_infos), gear["name"].text(), build.shown.stats);
    add_defences(build, gear);
    build.regeneration += gear["regeneration"].small_integer();
    if (!gear["talent"].is_null()) build.talents[gear["talent"].choice<Talent>()] = true;
    if (!gear["family"].is_null())
        build.banes.emplace(build.banes.begin(), gear["family"].text(),
                            static_cast<float>(gear["family_factor"].number()));
    if (const WeaponType type = weapon_type(gear["type"].text()); !type.family.empty())
        build.banes.emplace_back(std::string{type.family}, weapon_family_factor);
    setup_.header.cards.push_back(gear_card(gear, key.text()));
    setup_.header.cards.back().owner = id;
}

// The plain attack, with its weapon's reach, and then its spells and abilities.
void Builder::learn_skills(Build& build, FighterId id, const Value& written) {
    const Value& vocation = content_["vocations"][written["vocation"].text()];
    learn(build, id, "skills", vocation["attack"], [&](Skill& attack) {
        for (const WeaponType& type : weapon_types) {
            if (type.reach == Reach::one || !holds(written, content_, type.key)) continue;
            attack.reach = type.reach;
            attack.falls_off = true;
            attack.contact = attack.chains = false;
        }
    });
    for (const Value& key : written["skills"].items()) learn(build, id, "skills", key);
}

void Builder::add_member(FighterId id, const Value& written) {
    constexpr int levels = highest_level - 1;
    const Value& vocation = content_["vocations"][written["vocation"].text()];
    Build build = blank(party_side);
    build.level = std::max(1, written["level"].small_integer());
    build.shown.role = fmt::format("{}, level {}", vocation["name"].text(), build.level);
    build.shown.look = vocation["look"].text();
    build.tactic = written["tactic"].choice<Tactic>();
    build.front = written["row"].text() == "front";
    build.opening_glow = written["glowing"].flag();
    build.bonuses[Bonus::coup] = static_cast<float>(vocation["glow"].number());
    const Sheet first = Sheet::read(vocation["first"], stat_infos);
    const Sheet last = Sheet::read(vocation["last"], stat_infos);
    for (std::size_t i = 0; i < stat_infos.size(); ++i)
        build.sheet.values[i] =
            first.values[i] + (last.values[i] - first.values[i]) * (build.level - 1) / levels;

    std::vector<std::string> slots;
    for (const Value& key : written["gear"].items()) equip(build, id, key, slots);
    build.shield = holds(written, content_, "shield");
    build.wand = holds(written, content_, "wand");
    type_over(build, written);

    learn_skills(build, id, written);
    if (written["items"].members().size() > most_items)
        problems_.emplace_back(
            written["items"].origin(),
            fmt::format("{} is over the limit of {} kinds of item", build.shown.name, most_items));
    std::uint8_t pocket = 0;
    for (const auto& [key, count] : written["items"].members() | std::views::take(most_items)) {
        const Slot slot = learn(build, id, "items", Value{key}.from(count.origin()));
        build.skills[slot].pocket = pocket;
        setup_.opening[id].pockets[pocket++] = static_cast<std::uint8_t>(count.integer());
    }
    build.defend = learn(build, id, "skills", vocation["defend"]);
    build.flee = learn(build, id, "skills", vocation["flee"]);
    if (setup_.options.coups && build.level >= least_coup_level && !vocation["coup"].is_null()) {
        build.coup = learn(build, id, "skills", vocation["coup"]);
        if (!vocation["co_op"].is_null())
            build.co_ops.push_back(learn(build, id, "skills", vocation["co_op"]));
    }
    if (build.opening_glow && build.level < least_coup_level)
        problems_.emplace_back(
            written["glowing"].origin(),
            fmt::format("{} cannot glow under level {}", build.shown.name, least_coup_level));
    for (Known& known : build.skills) known.wielded = holds(written, content_, known.skill.needs);
    build.passives = account_for(id, EntryKind::passive, "passives", "Passives");
    setup_.builds[index(id)] = std::move(build);
}

Move Builder::move_of(const Value& written, const Value& list, Build& build, Owner owner) {
    const Value& monster = content_["monsters"][build.key];
    const std::size_t lists = monster["lists"].items().size();
    const std::size_t moves = list["moves"].items().size();
    if (written["skill"].is_null() == written["list"].is_null() ||
        std::cmp_greater(written["list"].integer(), lists))
        problems_.emplace_back(
            written.origin(),
            fmt::format("a move has either a skill or a list from 1 to {}", lists));
    Move move{.once_a_round = written["once_a_round"].flag(),
              .must_hurt = written["must_hurt"].flag()};
    for (const Value& other : written["otherwise"].items()) {
        if (std::cmp_greater(other.integer(), moves))
            problems_.emplace_back(
                other.origin(),
                fmt::format("otherwise names moves of the same list, from 1 to {}", moves));
        move.otherwise.push_back(static_cast<std::uint8_t>(other.integer() - 1));
    }
    if (written["skill"].is_null())
        move.next_list = static_cast<std::uint8_t>(written["list"].integer() - 1);
    else
        move.slot = learn(build, owner, "skills", written["skill"], [&](Skill& skill) {
            if (monster["endless_mp"].flag()) skill.mp = 0;
        });
    return move;
}

Pattern Builder::pattern_of(const Value& written, Build& build, Owner owner) {
    Pattern pattern{written["rule"].choice<Rota>(), written["name"].text()};
    const auto table = weights_of(pattern.rota);
    const auto moves = written["moves"].items();
    if (!table.empty() && moves.size() != table.size())
        problems_.emplace_back(written["moves"].origin(),
                               fmt::format("the rule \"{}\" needs {} moves, not {}",
                                           name_of(pattern.rota), table.size(), moves.size()));
    for (const Value& move : moves) {
        const std::size_t at = pattern.moves.size();
        pattern.weights.push_back(at < table.size()    ? table[at]
                                  : pattern.weighted() ? move["weight"].number()
                                                       : 1);
        pattern.moves.push_back(move_of(move, written, build, owner));
    }
    return pattern;
}

Build Builder::monster(const std::string& key, Owner owner) {
    const Value& entry = content_["monsters"][key];
    Build build = blank(monster_side);
    build.key = key;
    build.level = entry["level"].small_integer();
    build.shown.name = entry["name"].text();
    build.shown.role = fmt::format("{}, level {}", entry["name"].text(), build.level);
    build.shown.look = entry["look"].text();
    build.sheet = Sheet::read(entry["stats"], stat_infos);
    build.sheet[Stat::hp] = std::max(1, build.sheet[Stat::hp]);
    build.family = entry["family"].text();
    build.metal = entry["metal"].flag();
    if (build.metal) build.hazards.items.fill(0);
    add_defences(build, entry);
    build.blocks_flight = entry["blocks_flight"].flag();
    build.remembers = entry["remembers"].flag();
    build.guards_drops = entry["guards_drops"].flag();
    build.least_actions = entry["actions"].small_integer();
    build.most_actions = std::max(build.least_actions, entry["most_actions"].small_integer());
    if (const Value& even = entry["even_round_actions"]; !even.is_null())
        build.even_round_actions = even.small_integer();
    build.timing = entry["chooses"].choice<Timing>();
    build.experience = entry["experience"].small_integer();
    build.drops = {Drop{entry["common"]["item"].text(), entry["common"]["rate"].number()},
                   Drop{entry["rare"]["item"].text(), entry["rare"]["rate"].number()}};
    learn(build, owner, "skills", entry["attack"]);
    for (const Value& list : entry["lists"].items())
        build.patterns.push_back(pattern_of(list, build, owner));
    build.passives = account_for(owner, EntryKind::passive, "passives", "Passives");
    build.kin = kind_of(key);
    return build;
}

BuildId Builder::kind_of(const std::string& key) {
    if (const auto found = std::ranges::find(kinds_, key, &decltype(kinds_)::value_type::first);
        found != kinds_.end())
        return found->second;
    if (kinds_.size() == most_kinds) {
        problems_.emplace_back(
            content_["monsters"][key].origin(),
            fmt::format("the battle is over the limit of {} kinds of monster", most_kinds));
        return {};
    }
    const auto id = static_cast<BuildId>(setup_.builds.size());
    kinds_.emplace_back(key, id);
    setup_.monster_keys.push_back(key);
    setup_.builds.emplace_back();
    Build build = monster(key, std::nullopt);
    setup_.builds[index(id)] = std::move(build);
    return id;
}

void Builder::add_monster(FighterId id, const Value& written) {
    Build build = monster(written["monster"].text(), id);
    type_over(build, written);
    build.hp_given = !written["hp"].is_null() || !written["stats"]["hp"].is_null();
    setup_.builds[index(id)] = std::move(build);
}

} // namespace rollscope::dq9
