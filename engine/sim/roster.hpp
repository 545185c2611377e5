// Who is in a fight: those who began it, and those who arrive on either side.
#pragma once

#include "engine/base/fixed_list.hpp"
#include "engine/sim/place.hpp"
#include "engine/sim/progress.hpp"
#include "engine/timeline/scene.hpp"

#include <array>
#include <span>

namespace rollscope {

using FighterList = FixedList<FighterId, limit::fighters>;

// What a fighter has in every game. A game's FighterState derives from it.
struct FighterBase {
    FighterRef ref{};
    Hp hp = 0;
    Hp max_hp = 0;
    Presence presence = Presence::standing; // only the Roster changes it
    std::uint16_t calls = 0;                // of arrivals, so far

    bool standing() const { return __builtin_expect(presence == Presence::standing, true); }
    double hp_share() const { return static_cast<double>(hp) / static_cast<double>(max_hp); }

    // What a result measures the HP left against. A game whose maximum erodes has its own, and
    // so has one whose summons do not count.
    Hp full_hp() const { return max_hp; }

    // Called once it has its `ref`. A game has its own if it keeps what follows from that.
    void on_joining() {}

    // The start of a game's `shown`.
    FighterScene scene() const { return {.hp = hp, .max_hp = max_hp, .presence = presence}; }

    bool operator==(const FighterBase&) const = default;
};

// Each fighter has one of `limit::fighters` places. An id is never used again, but the place of an
// arrival that no longer stands can be: that fighter is then forgotten.
template <std::derived_from<FighterBase> Body>
class Roster {
public:
    // The fighter must be one that the roster `remembers`. These add to a pointer, since GCC works
    // a subscript out again for each member that is read.
    Body& operator[](FighterId id) { return *(places_.begin() + place_of(id)); }
    const Body& operator[](FighterId id) const { return *(places_.begin() + place_of(id)); }

    // Under `limit::fighters`, for a game's own arrays.
    std::size_t place_of(FighterId id) const {
        if (index(id) < starters_) [[likely]]
            return index(id);
        return place_of_arrival(id);
    }

    bool remembers(FighterId id) const {
        return index(id) < starters_ || search(id) < places_.size();
    }
    bool stands(FighterId id) const { return remembers(id) && (*this)[id].standing(); }

    // Each list is in order of id.
    const FighterList& everyone() const { return everyone_; } // who is remembered
    const FighterList& standing(Side side) const { return standing_[index(side)]; }
    const FighterList& allies_of(FighterId id) const { // itself included, if it stands
        return standing((*this)[id].ref.side);
    }
    const FighterList& foes_of(FighterId id) const { return standing(other((*this)[id].ref.side)); }

    // Everyone who is remembered, in order of place.
    std::span<Body> bodies() { return places_; }
    std::span<const Body> bodies() const { return places_; }

    FighterId next_id() const { return static_cast<FighterId>(ids_used_); }

    // The maximum HP of the side's fallen who have been forgotten.
    Hp forgotten_hp(Side side) const { return forgotten_hp_[index(side)]; }

    // Before the fight. With no HP it begins as fallen.
    FighterId add_starter(Side side, const Body& body) {
        ++starters_;
        return seat(places_.push_back(body), {next_id(), side});
    }

    // An arrival's dice are keyed by its caller and by which of the caller's calls this is, so one
    // more arrival moves no other's draws. `let_go(id)` is asked about each arrival that no longer
    // stands, until it lets go of one by dropping what refers to it and answering true. Gives
    // nothing if there is no place.
    std::optional<FighterId> admit(Side side, const Body& body, FighterId caller,
                                   const auto& let_go) {
        if (ids_used_ == limit::fighter_ids) return std::nullopt;
        Body& calling = (*this)[caller];
        const FighterRef ref{next_id(), side, arrival_key(calling.ref, calling.calls++)};
        for (Body& earlier : std::span{places_}.subspan(starters_))
            if (!earlier.standing() && let_go(earlier.ref.id)) {
                forget(earlier);
                return seat(earlier = body, ref);
            }
        if (places_.full()) return std::nullopt;
        return seat(places_.push_back(body), ref);
    }

    void set_presence(FighterId id, Presence presence) {
        Body& body = (*this)[id];
        FighterList& side = standing_[index(body.ref.side)];
        if (body.standing()) side.erase(std::ranges::find(side, id));
        body.presence = presence;
        if (body.standing()) side.insert_sorted(id, std::identity{});
    }

    bool operator==(const Roster&) const = default;

private:
    // Its high bit keeps it apart from the keys of those who began, which are their ids.
    static std::uint32_t arrival_key(FighterRef caller, std::uint16_t call) {
        return static_cast<std::uint32_t>(mix(std::uint64_t{caller.dice_key} << 16 | call)) |
               1U << 31;
    }

    std::size_t search(FighterId id) const {
        std::size_t place = starters_;
        while (place < places_.size() && places_[place].ref.id != id) ++place;
        return place;
    }

    // Out of line, so that what is left of `place_of` is small enough to be inlined everywhere.
    [[gnu::cold, gnu::noinline, gnu::pure]] std::size_t place_of_arrival(FighterId id) const {
        const std::size_t place = search(id);
        assert(place < places_.size());
        return place;
    }

    FighterId seat(Body& body, FighterRef ref) {
        ++ids_used_;
        body.ref = ref;
        body.on_joining();
        body.presence = body.hp > 0 ? Presence::standing : Presence::defeated;
        everyone_.push_back(ref.id);
        if (body.standing()) standing_[index(ref.side)].push_back(ref.id);
        return ref.id;
    }

    void forget(const Body& body) {
        if (body.presence == Presence::defeated)
            forgotten_hp_[index(body.ref.side)] += body.full_hp();
        everyone_.erase(std::ranges::find(everyone_, body.ref.id));
    }

    std::size_t starters_ = 0; // their places are their ids
    std::size_t ids_used_ = 0;
    std::array<Hp, 2> forgotten_hp_{};
    FighterList everyone_;
    std::array<FighterList, 2> standing_;
    FixedList<Body, limit::fighters> places_;
};

// All that changes during a fight, in every game. A game's State derives from it.
template <class Body>
struct StateOf {
    using FighterState = Body;

    Progress progress;
    Roster<Body> roster;

    Body& operator[](FighterId id) { return roster[id]; }
    const Body& operator[](FighterId id) const { return roster[id]; }
    bool operator==(const StateOf&) const = default;
};

} // namespace rollscope
