#include "engine/analysis/seen/seen.hpp"

#include "engine/analysis/seen/stat_fits.hpp"
#include "engine/analysis/seen/volleys.hpp"
#include "engine/replay/record.hpp"

namespace rollscope {
namespace seen {
namespace {

constexpr std::array every_kind{HitKind::ordinary, HitKind::critical, HitKind::blocked};

// Compares the number with the plain hits, then the plain action, then all that else was met.
class Checker {
public:
    Checker(const SeenRequest& request, const Survey& found, SeenCheck& check)
        : request_(request), found_(found), check_(check), seen_(request.seen),
          situations_(situations_of(found, request.seen)) {}

    void judge() {
        check_.every_roll = true;
        for (const Situation& situation : situations_) {
            if (situation.plain) add_ranges(situation);
            check_.other_situations += situation.plain ? 0 : 1;
            for (const Way& way : situation.ways) {
                check_.least = std::min(check_.least, way.least.amount);
                check_.most = std::max(check_.most, way.most.amount);
            }
        }
        try_hits(true);
        if (found_.plainest_volley) try_volley(*found_.plainest_volley);
        const bool between = std::ranges::any_of(check_.ranges, [&](const SeenCheck::Range& range) {
            return seen_.meets(range.low, range.high);
        });
        const bool fits = is_met();
        if (!fits) try_hits(false);
        if (const auto& volley = found_.nearest_volley;
            volley && !is_met() && seen_.distance_to(volley->total()) == 0) {
            SeenCheck::Range range = range_of(*volley, std::nullopt);
            range.plain = false;
            offer(*volley, range);
            check_.ranges.push_back(std::move(range));
        }
        if (!is_met() && found_.nearest_with_set_off)
            try_with_set_off(*found_.nearest_with_set_off);
        check_.verdict = fits       ? SeenVerdict::fits
                         : is_met() ? SeenVerdict::fits_sometimes
                         : between  ? SeenVerdict::between
                                    : SeenVerdict::outside;
        if (!steered_) find_event();
    }

    void explain(const Workers& workers) {
        const Situation& plain =
            *std::ranges::min_element(situations_, {}, [&](const Situation& one) {
                const Way& way = one.ways.front();
                return std::tuple{!one.plain, !one.part().source.empty(),
                                  std::min(seen_.distance_to(way.least.amount),
                                           seen_.distance_to(way.most.amount))};
            });
        std::vector<FitAim> aims;
        for (const HitKind kind : {HitKind::ordinary, HitKind::critical}) {
            // A number under an ordinary hit's is better explained without a critical.
            const auto span = span_of(plain.ways, kind);
            if (span && (aims.empty() || seen_.low > aims.front().now.high))
                aims.emplace_back(plain.sighting->episode, plain.part(), *span, kind,
                                  hit_number(plain.part()));
        }
        if (whole_ && seen_.low > check_.most) aims.push_back(*whole_);
        check_.stat_fits = stat_fits(request_, plain, aims, workers);
    }

private:
    bool is_met() const { return check_.nearest && seen_.distance_to(check_.nearest->amount) == 0; }

    int hit_number(const Part& part) const {
        const bool has_fellows = std::ranges::any_of(situations_, [&](const Situation& other) {
            return other.part().number != part.number && other.part().source == part.source &&
                   other.part().heals == part.heals;
        });
        return has_fellows ? part.number : 0;
    }

    SeenCheck::Range range_of(const Situation& situation, HitKind kind) const {
        const Part& part = situation.part();
        const Span span = span_of(situation.ways, kind).value_or(Span{});
        return {.source = part.source.empty()
                              ? ""
                              : card_name(request_.scenario.matchup->header(), part.source),
                .hit = hit_number(part),
                .heals = part.heals,
                .kind = kind,
                .conditions = situation.conditions,
                .plain = situation.plain,
                .low = span.low,
                .high = span.high,
                .chance = span.chance};
    }

    SeenCheck::Range range_of(const Volley& volley, std::optional<HitKind> kind) const {
        return {.hits = static_cast<int>(volley.blows.size()),
                .heals = volley.blows.front().part.heals,
                .kind = kind,
                .conditions = bearing_on(volley.blows.front(), volley.influences),
                .low = volley.total(),
                .high = volley.total()};
    }

    void add_ranges(const Situation& situation) {
        for (const HitKind kind : every_kind)
            if (span_of(situation.ways, kind)) check_.ranges.push_back(range_of(situation, kind));
    }

    // It becomes the nearest if it is nearer.
    void offer(const Volley& volley, SeenCheck::Range range) {
        if (check_.nearest &&
            seen_.distance_to(check_.nearest->amount) <= seen_.distance_to(volley.total()))
            return;
        SeenCheck::Nearest nearest{.range = std::move(range),
                                   .amount = volley.total(),
                                   .steps = volley.blows.front().steps,
                                   .round = volley.round,
                                   .seed = volley.episode.seed,
                                   .forces = volley.blows.back().forces};
        for (const Blow& blow : volley.blows) {
            nearest.absorbed += blow.absorbed;
            if (nearest.range.hits > 0) nearest.parts.push_back(blow.amount);
        }
        check_.nearest = std::move(nearest);
        steered_ = volley.episode.steered;
        amounts_before_ = volley.blows.back().amounts_before;
    }

    // Away from the plain situations, only a hit that gives the number is of interest.
    void try_hits(bool plain) {
        for (const Situation& situation : situations_) {
            if (situation.plain != plain) continue;
            const Sighting& sighting = *situation.sighting;
            double chance = 0;
            // One that came by itself needs no forced roll to be watched.
            if (seen_.distance_to(sighting.blow.amount) == 0)
                offer({sighting.episode, {sighting.blow}, {}, sighting.round},
                      range_of(situation, sighting.blow.kind));
            for (const Way& way : situation.ways) {
                const Approach found = approach(sighting.episode, way, seen_);
                chance += way.chance * found.chance;
                if (plain) check_.every_roll = check_.every_roll && found.every_roll;
                if (plain || seen_.distance_to(found.nearest.amount) == 0)
                    offer({sighting.episode, {found.nearest}, {}, sighting.round},
                          range_of(situation, way.least.kind));
            }
            if (!is_met()) continue;
            check_.chance = chance;
            if (!plain) add_ranges(situation);
            return;
        }
    }

    void try_volley(const Volley& volley) {
        const auto first =
            std::ranges::find(situations_, volley.blows.front().part, &Situation::part);
        const bool was_met = is_met();
        SeenCheck::Range any = range_of(volley, std::nullopt);
        for (const HitKind kind : every_kind) {
            const auto is_of_kind = [&](const Way& way) { return way.least.kind == kind; };
            const auto way = std::ranges::find_if(first->ways, is_of_kind);
            if (way == first->ways.end()) continue;
            const Volley least = all_landing(volley, *way, 0);
            const Way& last = *std::find_if(first->ways.rbegin(), first->ways.rend(), is_of_kind);
            const Volley most =
                &last == &*way && last.dials.empty() ? least : all_landing(volley, last, 1);
            // High rolls may fell the target early, and the total is then of another count of hits.
            if (least.blows.size() < 2 || most.blows.size() != least.blows.size()) continue;
            SeenCheck::Range range = range_of(least, kind);
            range.high = most.total();
            any.low = std::min(any.low, range.low);
            any.high = std::max(any.high, range.high);
            offer(least, range);
            offer(most, range);
            check_.ranges.push_back(std::move(range));
        }
        whole_ = FitAim{.episode = volley.episode,
                        .part = volley.blows.front().part,
                        .now = {any.low, any.high},
                        .hits = any.hits};
        if (!was_met && seen_.meets(any.low, any.high)) {
            const VolleyApproach found = approach(volley, seen_);
            SeenCheck::Range range = any;
            range.hits = static_cast<int>(found.nearest.blows.size());
            offer(found.nearest, std::move(range));
            check_.chance = found.chance;
            check_.every_roll = false;
        }
        if (const auto& last = check_.ranges.back(); any.low != last.low || any.high != last.high)
            check_.ranges.push_back(std::move(any));
    }

    // The log's total of an action includes the hits that it set off. Their chances make for many
    // more totals, so the search starts afresh several times, in the plainest action too.
    void try_with_set_off(const Volley& nearest) {
        constexpr Seed attempts = 8;
        const auto gap = [&](const Volley& one) { return seen_.distance_to(one.total()); };
        if (gap(nearest) > nearest.total() / 4) return;
        Volley plainest = found_.plainest_volley.value_or(nearest);
        plainest.with_set_off = true;
        Volley best = nearest;
        for (Seed attempt = 0; attempt < attempts && gap(best) > 0; ++attempt)
            best = approach(attempt % 2 == 0 ? plainest : nearest, seen_, attempt).nearest;
        if (gap(best) > 0) return;
        SeenCheck::Range range = range_of(best, std::nullopt);
        range.plain = false;
        for (const Blow& blow : best.blows) {
            if (blow.part.source.empty()) continue;
            const std::string words =
                card_name(request_.scenario.matchup->header(), blow.part.source) + " counted in";
            if (!std::ranges::contains(range.conditions, words)) range.conditions.push_back(words);
        }
        offer(best, range);
        check_.chance = 0;
        check_.ranges.push_back(std::move(range));
    }

    // A step alone records a little less than the whole fight does, so damages and heals are
    // counted.
    void find_event() {
        SeenCheck::Nearest& nearest = *check_.nearest;
        const Timeline fight = record(request_.scenario, nearest.seed, nearest.forces);
        std::size_t amounts = 0;
        for (EventIndex i = 0; i < fight.size() && !nearest.event; ++i)
            if (is_amount(fight[i]) && amounts++ == amounts_before_) nearest.event = i;
    }

    const SeenRequest& request_;
    const Survey& found_;
    SeenCheck& check_;
    SeenNumber seen_;
    std::vector<Situation> situations_;
    std::optional<FitAim> whole_; // of the plainest action with several hits
    bool steered_ = false;        // of the nearest
    std::size_t amounts_before_ = 0;
};

} // namespace
} // namespace seen

Checked<SeenCheck> analyse(const SeenRequest& request, const Workers& workers,
                           const SoFar<SeenCheck>& so_far) {
    const Matchup& matchup = *request.scenario.matchup;
    const std::vector<Fighter>& fighters = matchup.header().fighters;
    if (std::max(request.attacker, request.target) >= fighters.size())
        return refuse({}, "the scenario has no such fighter");
    const auto skill = skill_to_check(request.scenario, request.attacker, request.skill);
    if (!skill) return std::unexpected{skill.error()};

    const Fighter& attacker = fighters[request.attacker];
    const Fighter& target = fighters[request.target];
    const seen::Subject subject{attacker.id, target.id, skill->key};
    SeenCheck check{attacker.name, target.name, skill->name, request.seen};
    seen::Survey found;
    std::optional<seen::Checker> checker;
    if (!run_until_stopped(workers.stop, [&] {
            found = seen::survey(matchup, subject, check);
            if (!found.sightings.empty()) checker.emplace(request, found, check).judge();
        }))
        return SeenCheck{};
    if (so_far) so_far(check);
    if (workers.progress) workers.progress(0.5);
    if (checker && check.verdict != SeenVerdict::fits) {
        checker->explain(workers.part(0.5, 1));
        if (workers.told_to_stop()) check.stat_fits.clear();
        if (so_far) so_far(check);
    }
    return check;
}

} // namespace rollscope
