#include "engine/report/story/deeds.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/stopping.hpp"
#include "engine/report/wording.hpp"
#include "engine/timeline/unstated.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

// More than a sentence could tell. They keep the work linear for a replay that has thousands.
constexpr std::size_t most_deeds = 48;
constexpr std::size_t most_consequences = 32;

// How the asides begin that a fall later in the same sentence would make untrue.
constexpr std::string_view survives = "survives on ";
constexpr std::string_view shakes_off = "shakes off ";

} // namespace

const Consequence* first_of(std::span<const Consequence> list, Consequence::Kind kind) {
    const auto found = std::ranges::find(list, kind, &Consequence::kind);
    return found == list.end() ? nullptr : &*found;
}

DeedReader::DeedReader(const Timeline& timeline)
    : timeline_(timeline), changes_(hp_changes(timeline)) {
    for (const Fighter& fighter : timeline.fighters())
        for (const Resource& resource : fighter.resources)
            resources_[{fighter.id, resource.key}] = resource.value;
}

Deeds DeedReader::read(EventSpan span) {
    span_ = span;
    last_harm_.clear();
    has_hits_ = false;
    action_ = timeline_[span.first].as<event::Action>();
    if (action_)
        found_.deeds.emplace_back(action_->actor, without_aside(name_at(timeline_, span.first)));
    for (at_ = span.first; at_ <= span.last; ++at_) {
        stop_point();
        while (next_change_ < changes_.size() && changes_[next_change_].event <= at_)
            if (const HpChange& change = changes_[next_change_++]; change.event == at_)
                read_hp_change(change);
        std::visit([&](const auto& body) { take(body); }, timeline_[at_].body);
        if (const auto fallen = falls_.fall_at(at_)) take_fall(*fallen);
    }
    return std::exchange(found_, {});
}

Deed& DeedReader::deed_of(std::optional<FighterId> doer, const std::string& name) {
    if (action_ && action_->kind == ActionKind::cast && doer == action_->actor)
        return found_.deeds[0];
    return deed_apart(doer, name);
}

Deed& DeedReader::deed_apart(std::optional<FighterId> doer, const std::string& name) {
    std::vector<Deed>& deeds = found_.deeds;
    const auto same = std::ranges::find_if(
        deeds, [&](const Deed& deed) { return deed.doer == doer && deed.name == name; });
    if (same != deeds.end()) return *same;
    return deeds.size() < most_deeds ? deeds.emplace_back(doer, name) : deeds.back();
}

Deed& DeedReader::deed_behind(EventIndex at) {
    const auto origin =
        timeline_[at].cause.and_then([&](EventIndex cause) { return origin_of(timeline_, cause); });
    if (!origin) return action_ ? found_.deeds[0] : deed_of(std::nullopt, "");
    if (action_ && origin == span_.first) return found_.deeds[0];
    return deed_of(doer_of(timeline_[*origin]), without_aside(name_at(timeline_, *origin)));
}

void DeedReader::record(Deed& deed, FighterId target, Consequence consequence) {
    std::vector<Consequence>& list = deed.doer == target ? deed.to_self : deed.to_others;
    const auto identity = [](const Consequence& one) {
        return std::tie(one.kind, one.what, one.how, one.incidental);
    };
    auto same = std::ranges::find(list, identity(consequence), identity);
    const Hp amount = std::exchange(consequence.amount, 0);
    const bool vital = is_one_of(consequence.kind, Kind::harmed, Kind::healed, Kind::felled);
    if (same == list.end() && list.size() >= most_consequences && !vital) return;
    if (same == list.end()) same = list.insert(same, std::move(consequence));
    same->targets.add(target);
    const bool adds_up =
        !is_one_of(same->kind, Kind::given, Kind::pushed, Kind::pulled, Kind::revived);
    same->amount = adds_up ? same->amount + amount : std::max(same->amount, amount);
    ++same->times;
}

void DeedReader::aside(FighterId id, std::string predicate, bool vital) {
    std::vector<Aside>& asides = found_.asides;
    auto same = std::ranges::find(asides, predicate, &Aside::predicate);
    if (same == asides.end() && asides.size() >= most_deeds) return;
    if (same == asides.end()) same = asides.insert(same, {{}, std::move(predicate), vital});
    if (const std::string& name = timeline_.fighter(id).name;
        same->subjects.size() < FighterSet::capacity &&
        !std::ranges::contains(same->subjects, name))
        same->subjects.push_back(name);
}

void DeedReader::read_hp_change(const HpChange& change) {
    if (change.kind == HpChangeKind::max_hp) return;
    if (change.kind == HpChangeKind::revival) {
        record(deed_behind(at_), change.target, {.kind = Kind::revived, .amount = change.after});
        return;
    }
    // In a log, what befalls the actor under another key, such as an item's, is told by that.
    const std::string_view key = key_of(timeline_, change);
    const bool apart = is_log() && action_ && change.source == change.target && !key.empty() &&
                       key != action_->key;
    const bool own =
        !apart && action_ && action_->kind == ActionKind::cast && change.source == action_->actor;
    const std::string name = own ? "" : blow_name(timeline_, change);
    // What has neither a source nor a name is told of its target: "Slime loses 5 HP".
    const auto doer = name.empty() && !change.source ? change.target : change.source;
    Deed& deed = own ? found_.deeds[0] : apart ? deed_apart(doer, name) : deed_of(doer, name);
    if (const auto origin = origin_of(timeline_, at_); origin && !own)
        deed.ticks = is_status(timeline_[*origin]);
    record(deed, change.target,
           {.kind = change.is_loss() ? Kind::harmed : Kind::healed, .amount = change.amount});
    const auto* damage = timeline_[at_].as<event::Damage>();
    if (!damage) return;
    last_harm_[change.target] = {static_cast<std::size_t>(&deed - found_.deeds.data()), &change};
    if (save_in(timeline_, change))
        aside(change.target, fmt::format("{}{} HP", survives, grouped(change.after)), true);
    if (deed.doer == change.target) return;
    deed.absorbed += change.absorbed;
    if (own && comes_of_passive(timeline_, at_)) return;
    deed.hits += lacks_hit() ? 1 : 0;
    deed.criticals += damage->critical ? 1 : 0;
    deed.blocks += damage->blocked ? 1 : 0;
}

void DeedReader::take(const event::Hit& e) {
    has_hits_ = true;
    if (e.target != e.actor && !comes_of_passive(timeline_, at_)) ++deed_behind(at_).hits;
}

void DeedReader::take(const event::Miss& e) {
    if (lacks_hit()) {
        Deed& deed = stands_alone(timeline_, at_) ? deed_of(e.source, "") : deed_behind(at_);
        ++deed.hits;
        return record(
            deed, e.target,
            {.kind = e.evaded ? Kind::evaded : Kind::missed, .how = std::string{miss_words(e)}});
    }
    if (!action_ && !origin_of(timeline_, at_) && !is_log()) {
        // A walk that is stopped: "tackled, −2 AP".
        const std::size_t comma = std::min(e.reason.find(", "), e.reason.size());
        return aside(e.target,
                     fmt::format("is {} by {}{}", e.reason.substr(0, comma),
                                 timeline_.fighter(e.source).name, e.reason.substr(comma)));
    }
    const auto hit = timeline_.enclosing<event::Hit>(at_);
    const bool blow = !timeline_[at_].cause || hit > origin_of(timeline_, at_);
    record(stands_alone(timeline_, at_) ? deed_of(e.source, "") : deed_behind(at_), e.target,
           {.kind = !e.evaded ? Kind::missed
                    : blow    ? Kind::evaded
                              : Kind::resisted,
            .how = e.reason,
            .incidental = comes_of_passive(timeline_, at_)});
}

// A status that does not land leaves nothing but its roll.
void DeedReader::take(const event::Roll& e) {
    if (e.kind != RollKind::chance || e.succeeded() || e.about.empty() || !e.target ||
        e.actor == no_fighter ||
        timeline_.fighter(*e.target).side == timeline_.fighter(e.actor).side ||
        side_favoured_by(timeline_, e) != timeline_.fighter(e.actor).side ||
        comes_of_passive(timeline_, at_) || !origin_of(timeline_, at_))
        return;
    const bool status = std::ranges::any_of(timeline_.header().cards, [&](const Card& card) {
        return card.kind == EntryKind::status && card.name == e.about;
    });
    record(deed_behind(at_), *e.target,
           {.kind = Kind::resisted, .what = status ? stake_of(timeline_, e) : ""});
}

void DeedReader::take(const event::Status& e) {
    const bool lands = is_one_of(e.change, StatusChange::applied, StatusChange::renewed);
    if (!lands && e.change != StatusChange::ended) return;
    const Card* card = timeline_.card_of(at_);
    const Tone tone = card ? card->tone : Tone::neutral;
    std::string name = e.held.detail.empty() ? name_at(timeline_, at_) : e.held.detail;
    if (lands) {
        const bool shield = e.held.shield > 0;
        record(deed_behind(at_), e.target,
               {.kind = shield ? Kind::shielded : Kind::given,
                .what = shield ? "" : std::move(name),
                .incidental = comes_of_passive(timeline_, at_),
                .tone = tone,
                .amount = shield ? e.held.shield : e.held.turns});
    } else if (std::ranges::contains(names("cured", "dispelled", "broken"), e.reason)) {
        record(deed_behind(at_), e.target, {.kind = Kind::freed, .what = name, .how = e.reason});
    } else if (tone == Tone::control && e.reason == "ended" &&
               !timeline_.enclosing<event::Defeat, event::Departure>(at_)) {
        aside(e.target, std::string{shakes_off} + name);
    }
}

// What an action costs is not told, and nor is what a status takes, since the status is.
void DeedReader::take(const event::ResourceChange& e) {
    const std::int64_t change =
        e.now.value - std::exchange(resources_[{e.target, e.now.key}], e.now.value);
    const auto origin = origin_of(timeline_, at_);
    if (change == 0 || !action_ || origin != span_.first ||
        (change > 0 && is_by_being_hit(timeline_, at_)) ||
        (change < 0 && e.target == action_->actor) || timeline_.enclosing<event::Defeat>(at_) ||
        std::ranges::any_of(found_.deeds[0].to_others,
                            [](const Consequence& one) { return one.kind == Kind::felled; }))
        return;
    record(found_.deeds[0], e.target,
           {.kind = change < 0 ? Kind::drained : Kind::refilled,
            .what = e.now.key,
            .amount = std::abs(change)});
}

void DeedReader::take(const event::Battlefield& e) {
    if (found_.asides.size() >= most_deeds) return;
    // Older cells give way just before new ones are laid, and only those are told.
    const auto* next = at_ < span_.last ? timeline_[at_ + 1].as<event::Battlefield>() : nullptr;
    if (next && next->key == e.key && !e.cells.empty()) return;
    const std::string name = name_at(timeline_, at_);
    if (e.cells.empty() && (!e.source || is_log()))
        found_.asides.emplace_back(std::vector{name}, e.stacks == 0 ? "ends"
                                                      : e.summary.empty()
                                                          ? "takes effect"
                                                          : "takes effect: " + e.summary);
    else if (action_ && e.stacks > 0 && e.source.value_or(action_->actor) == action_->actor)
        aside(action_->actor, "covers " + counted(std::ssize(e.cells), "cell") +
                                  (e.summary.empty() ? "" : " for " + e.summary));
}

void DeedReader::take(const event::Move& e) {
    const MoveMade& made = moves_.at(at_);
    if (e.kind == MoveKind::jump) aside(e.target, made.predicate());
    if (e.kind == MoveKind::push)
        record(deed_behind(at_), e.target,
               {.kind = made.manner == Manner::pull ? Kind::pulled : Kind::pushed,
                .amount = made.cells});
}

void DeedReader::take(const event::StatChange& /*change*/) {
    if (const auto shift = shifts_.find(at_);
        shift != shifts_.end() && found_.asides.size() < most_deeds)
        found_.asides.emplace_back(std::vector{shift->second.subject}, shift->second.predicate);
}

void DeedReader::take(const event::Note& e) {
    auto [subject, predicate] = statement_of(timeline_, e);
    if (subject == timeline_.fighter(e.target).name) return aside(e.target, std::move(predicate));
    if (found_.asides.size() < most_deeds)
        found_.asides.emplace_back(std::vector{subject}, std::move(predicate));
}

void DeedReader::take_fall(FighterId fallen) {
    for (Aside& earlier : found_.asides)
        if (earlier.predicate.starts_with(survives) || earlier.predicate.starts_with(shakes_off))
            std::erase(earlier.subjects, timeline_.fighter(fallen).name);
    std::erase_if(found_.asides, [](const Aside& one) { return one.subjects.empty(); });

    const auto harm = last_harm_.find(fallen);
    if (harm == last_harm_.end()) return aside(fallen, "falls", true);
    const auto [position, blow] = harm->second;
    Deed& deed = found_.deeds[position];
    record(deed, fallen, {.kind = Kind::felled});
    if (deed.doer != fallen && comes_of_passive(timeline_, blow->event))
        deed.last_blow = blow_name(timeline_, *blow);
}

// The spoils of a win are no part of the fight, but a theft is.
void DeedReader::take(const event::Reward& e) {
    if (action_) aside(e.target, reward_words(e));
}

} // namespace rollscope
