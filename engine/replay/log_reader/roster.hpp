// The fighters of a log so far: what it calls them, and the state in which its lines left them.
#pragma once

#include "engine/replay/log_reader/fields.hpp"
#include "engine/timeline/scene.hpp"

#include <map>

namespace rollscope::log_reader {

struct TrackedStatus {
    HeldStatus held;
    std::optional<std::uint32_t> stated_instance;
};

struct TrackedResource {
    Resource now;
    bool max_is_stated = false;
};

struct Tracked {
    std::string name;
    Side side = Side::left;
    Hp hp = 0; // below 0 where the log counts on past a lethal hit
    Hp max_hp = 0;
    Presence presence = Presence::standing;
    int turns = 0;
    std::vector<TrackedStatus> statuses;
    std::vector<TrackedResource> resources;

    // Until the log gives a maximum, it is the most HP that the log shows the fighter to have had.
    bool max_is_stated = false;
    Hp default_max = 0;
    // What heals with no `hp` would have added but for that default, since HP were last stated.
    Hp healing_cut = 0;
    Hp overkill = 0; // of the damage with no `hp` that has left it at 0

    bool standing() const { return presence == Presence::standing && hp > 0; }
};

class Roster {
public:
    // `fields` are the fighter's own, whose `id` is any number or text by which events name it.
    void add(Tracked fighter, Fields& fields);

    // Notes a mistake and gives the first fighter if the value names none, or several.
    FighterId find(std::string_view key, const Value& value, Fields& fields) const;

    // The one who left the fight and whom an arrival brings back, by its id or else its name.
    std::optional<FighterId> returning(const Value& fighter) const;

    // After a fighter that could not be read, a name that is not known is no new mistake.
    void lose_track() { is_incomplete_ = true; }

    void set_state(FighterId id, Hp hp, Presence presence);
    std::size_t standing(Side side) const { return standing_[index(side)]; }

    std::size_t size() const { return fighters_.size(); }
    Tracked& operator[](FighterId id) { return fighters_[index(id)]; }
    const Tracked& operator[](FighterId id) const { return fighters_[index(id)]; }

private:
    struct Bearer {
        FighterId id{};
        bool is_shared = false;
    };
    using Bearers = std::map<std::string, Bearer, std::less<>>;

    bool claim(Bearers& bearers, const std::string& handle, FighterId id);

    std::vector<Tracked> fighters_;
    Bearers names_;
    Bearers ids_; // as JSON, so that 1 is not "1"
    std::array<std::size_t, 2> standing_{};
    bool is_incomplete_ = false;
};

} // namespace rollscope::log_reader
