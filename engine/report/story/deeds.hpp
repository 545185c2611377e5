// What happened in a stretch of events, sorted by whose doing it was, ready to be put into words.
#pragma once

#include "engine/report/story/hp_changes.hpp"

#include <map>

namespace rollscope {

// Fighters in the order in which they were first met, each once.
class FighterSet {
public:
    void add(FighterId id);
    bool has(FighterId id) const { return std::ranges::contains(ids_, id); }
    bool is_only(std::optional<FighterId> id) const { return ids_.size() == 1 && ids_[0] == id; }
    bool empty() const { return ids_.empty(); }
    std::span<const FighterId> ids() const { return ids_; }
    bool operator==(const FighterSet&) const = default;

private:
    std::vector<FighterId> ids_;
};

// Something that befell some fighters alike.
struct Consequence {
    enum class Kind : std::uint8_t {
        harmed,   // `amount` of damage
        healed,   // `amount` of HP
        shielded, // for `amount`
        given,    // the status `what`, for `amount` turns
        resisted, // `what`
        freed,    // of the status `what`, for the reason `how`
        drained,  // of `amount` of the resource `what`
        refilled,
        pushed, // `amount` cells
        missed, // for the reason `how`
        evaded,
        felled,
        revived, // with `amount` HP
    };

    Kind kind = Kind::harmed;
    std::string what;
    std::string how;
    bool incidental = false; // a passive did it along the way
    Tone tone = Tone::neutral;
    FighterSet targets;
    Hp amount = 0;
    int times = 0;
};

// All that one skill, passive or status did. An action takes in its actor's passives too.
struct Deed {
    std::optional<FighterId> doer;
    std::string name;
    bool ticks = false; // it is a status
    int hits = 0;       // its own, those that missed included
    int criticals = 0;
    int blocks = 0;
    Hp absorbed = 0;
    std::vector<Consequence> to_others;
    std::vector<Consequence> to_self;
};

// Something that is told in its own words: "Slime 3" "arrives". The predicate is singular.
struct Aside {
    std::vector<std::string> subjects;
    std::string predicate;
    bool vital = false;
};

struct Deeds {
    std::vector<Deed> deeds; // the action's first, if the stretch begins with one
    std::vector<Aside> asides;
};

// Reads stretches of one fight, in order.
class DeedReader {
public:
    explicit DeedReader(const Timeline& timeline);

    Deeds read(EventSpan span);

private:
    using Kind = Consequence::Kind;

    Deed& deed_of(std::optional<FighterId> doer, const std::string& name);
    Deed& deed_behind(EventIndex at);
    Consequence& record(Deed& deed, FighterId target, Consequence consequence);
    void aside(FighterId id, std::string predicate, bool vital = false);
    void read_hp_change(const HpChange& change);

    void take(const event::Hit& e);
    void take(const event::Miss& e);
    void take(const event::Roll& e);
    void take(const event::Status& e);
    void take(const event::ResourceChange& e);
    void take(const event::Battlefield& e);
    void take(const event::Move& e);
    void take(const event::Defeat& e);
    void take(const event::Arrival& e) { aside(e.fighter.id, "arrives"); }
    void take(const event::Departure& e) { aside(e.target, e.reason, true); }
    void take(const event::Note& e) { aside(e.target, e.text); }
    void take(const event::Reward& e);
    static void take(const auto& /*bookkeeping*/) {}

    const Timeline& timeline_;
    std::vector<HpChange> changes_;
    std::size_t next_change_ = 0;
    std::map<std::pair<FighterId, std::string_view>, std::int64_t> resources_;

    // Of the stretch that is being read.
    EventSpan span_;
    EventIndex at_ = 0;
    const event::Action* action_ = nullptr;
    std::map<FighterId, std::size_t> last_harmed_by_; // a position in `found_.deeds`
    Deeds found_;
};

} // namespace rollscope
