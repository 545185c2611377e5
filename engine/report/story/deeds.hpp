// What happened in a stretch of events, sorted by whose doing it was, ready to be put into words.
#pragma once

#include "engine/report/bare_events.hpp"
#include "engine/report/moves.hpp"
#include "engine/report/story/falls.hpp"
#include "engine/report/story/fighter_set.hpp"
#include "engine/report/story/hp_changes.hpp"

#include <map>

namespace rollscope {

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
        pulled,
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

    // "2 AP" where `what` is "−2 AP" and the sign is "−"; nothing if it has another.
    std::optional<std::string> after_sign(std::string_view sign) const {
        return what.starts_with(sign) ? std::optional{what.substr(sign.size())} : std::nullopt;
    }
};

// Null if there is none.
const Consequence* first_of(std::span<const Consequence> list, Consequence::Kind kind);

// All that one skill, passive or status did. An action takes in its actor's passives too.
struct Deed {
    std::optional<FighterId> doer;
    std::string name;
    bool ticks = false; // it is a status
    int hits = 0;       // its own, those that missed included
    int criticals = 0;
    int blocks = 0;
    Hp absorbed = 0;
    std::string last_blow; // the passive or status that felled someone, if one did
    std::vector<Consequence> to_others;
    std::vector<Consequence> to_self;

    // Whether it is a status of the deed's own name, which need not be said twice.
    bool is_namesake(const Consequence& one) const {
        return one.kind == Consequence::Kind::given && one.what == name;
    }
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

    struct Harm {
        std::size_t deed = 0; // a position in `found_.deeds`
        const HpChange* change = nullptr;
    };

    Deed& deed_of(std::optional<FighterId> doer, const std::string& name);
    Deed& deed_apart(std::optional<FighterId> doer, const std::string& name); // from the action
    Deed& deed_behind(EventIndex at);
    static void record(Deed& deed, FighterId target, Consequence consequence);
    void aside(FighterId id, std::string predicate, bool vital = false);
    bool is_log() const { return timeline_.header().is_from_another_engine(); }
    bool lacks_hit() const { return is_log() && !has_hits_; }
    void read_hp_change(const HpChange& change);

    void take(const event::Hit& e);
    void take(const event::Miss& e);
    void take(const event::Roll& e);
    void take(const event::Status& e);
    void take(const event::ResourceChange& e);
    void take(const event::Battlefield& e);
    void take(const event::Move& e);
    void take(const event::StatChange& change);
    void take_fall(FighterId fallen);
    void take(const event::Arrival& e) { aside(e.fighter.id, "arrives"); }
    void take(const event::Departure& e) { aside(e.target, departure_words(timeline_, e), true); }
    void take(const event::Note& e);
    void take(const event::Reward& e);
    static void take(const auto& /*bookkeeping*/) {}

    const Timeline& timeline_;
    std::vector<HpChange> changes_;
    std::size_t next_change_ = 0;
    std::map<EventIndex, MoveMade> moves_ = moves_made(timeline_);
    std::map<EventIndex, Statement> shifts_ = stat_shifts(timeline_);
    Falls falls_{timeline_};
    std::map<std::pair<FighterId, std::string_view>, std::int64_t> resources_;

    // Of the stretch that is being read.
    EventSpan span_;
    EventIndex at_ = 0;
    const event::Action* action_ = nullptr;
    bool has_hits_ = false; // so far
    std::map<FighterId, Harm> last_harm_;
    Deeds found_;
};

} // namespace rollscope
