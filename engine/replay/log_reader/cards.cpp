// Cards, rules and fighters' skills for a log, from what its events show of each key.
#include "engine/base/stopping.hpp"
#include "engine/base/text.hpp"
#include "engine/replay/log_reader/decode.hpp"
#include "engine/replay/log_reader/draft.hpp"

#include <algorithm>
#include <set>

namespace rollscope::log_reader {
namespace {

using CardKey = std::pair<EntryKind, std::string>;

// What a skill, a passive or a status was seen to do.
struct Seen {
    std::string element;
    bool harms = false;
    bool helps = false;
    bool on_foe = false;
    bool on_friend = false;
    bool on_several = false;
    bool stops_a_turn = false;
    bool shields = false;
};

bool has_any(std::string_view key, std::initializer_list<std::string_view> parts) {
    const std::string words = '-' + folded(name_from_key(key)) + '-';
    return std::ranges::any_of(parts, [&](std::string_view part) { return words.contains(part); });
}

Motion likely_motion(std::string_view key, const Seen& seen, std::string_view element) {
    if (!seen.on_foe && !seen.harms) return Motion::self;
    if (seen.on_several) return Motion::area;
    if (has_any(key, {"slash", "strike", "punch", "kick", "bite", "claw", "fang", "sword", "stab"}))
        return Motion::melee;
    if (has_any(key, {"meteor", "thunder", "lightning", "smite", "-rain-", "storm"}))
        return Motion::sky;
    const bool flies = has_any(key, {"arrow", "bow-", "shot", "shoot", "bolt", "ball-", "beam",
                                     "-ray-", "throw", "missile", "blast", "-dart", "spit"});
    const bool is_magic =
        !element.empty() && !same_word(element, "physical") && !same_word(element, "normal");
    return flies || is_magic || !seen.harms ? Motion::projectile : Motion::melee;
}

Tone likely_tone(const Seen& seen) {
    if (seen.shields) return Tone::shield;
    if (seen.stops_a_turn) return Tone::control;
    if (seen.harms || (seen.on_foe && !seen.helps)) return Tone::debuff;
    return seen.helps || seen.on_friend ? Tone::buff : Tone::neutral;
}

// The words for a chance's outcomes, where the rule's key is a usual one.
// "Body part", since it also stands in the middle of sentences. A key's own capitals stay.
std::string title_of_rule(const std::string& key) {
    std::string title = name_from_key(key);
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    if (std::ranges::none_of(key, is_capital))
        for (std::size_t i = 1; i < title.size(); ++i)
            if (is_capital(title[i])) title[i] += 'a' - 'A';
    return title;
}

void word_outcomes(RuleEntry& rule, bool is_against_target) {
    struct Usual {
        std::string_view key, success, failure;
        bool favours_target;
    };
    constexpr auto usual = std::to_array<Usual>({{"crit", "critical", "not critical", false},
                                                 {"critical", "critical", "not critical", false},
                                                 {"hit", "on target", "off target", false},
                                                 {"to_hit", "on target", "off target", false},
                                                 {"accuracy", "on target", "off target", false},
                                                 {"miss", "off target", "on target", true},
                                                 {"dodge", "dodged", "not dodged", true},
                                                 {"evade", "evaded", "not evaded", true},
                                                 {"evasion", "evaded", "not evaded", true},
                                                 {"block", "blocked", "not blocked", true},
                                                 {"parry", "parried", "not parried", true},
                                                 {"resist", "resisted", "not resisted", true}});
    if (rule.success.empty() && rule.failure.empty())
        for (const Usual& one : usual)
            if (same_word(rule.key, one.key)) {
                rule.success = one.success;
                rule.failure = one.failure;
                rule.favours_target |= one.favours_target && is_against_target;
                rule.phrasing = Phrasing::adjective;
            }
    if (rule.failure.empty())
        rule.failure = rule.success.empty() ? "failure" : "not " + rule.success;
    if (rule.success.empty()) rule.success = "success";
}

class Survey {
public:
    explicit Survey(Draft& draft) : draft_(draft), header_(draft.header) {
        for (Fighter& fighter : header_.fighters) enrol(fighter);
        for (std::size_t i = 0; i < header_.rules.size(); ++i)
            rules_.emplace(header_.rules[i].key, i);
        for (const Card& card : header_.cards)
            if (!card.element.empty()) elements_.emplace(card.key, card.element);
    }

    bool is_over_limit() const { return std::max(seen_.size(), rules_.size()) > most::cards; }

    void look_at(EventIndex i) {
        Event& event = draft_.events[i];
        casts_.push_back(event.cause ? casts_[*event.cause] : Cast{});
        std::visit(Overloaded{
                       [&](event::Action& e) {
                           if (e.kind == ActionKind::cast)
                               begin(i, EntryKind::skill, e.key, e.actor);
                           if (e.kind == ActionKind::cast && e.target) reach(i, *e.target, false);
                           if (e.kind == ActionKind::skip && !e.key.empty())
                               seen_[{EntryKind::status, e.key}].stops_a_turn = true;
                       },
                       [&](event::Trigger& e) { begin(i, e.kind, e.key, e.actor); },
                       [&](event::Hit& e) { strike(i, e.target, e.element); },
                       [&](event::Miss& e) { reach(i, e.target, true); },
                       [&](event::Damage& e) {
                           strike(i, e.target, e.element);
                           if (Seen* seen = credited(i, e.key)) seen->harms = true;
                       },
                       [&](event::Heal& e) {
                           if (Seen* seen = credited(i, e.key)) seen->helps = true;
                       },
                       [&](event::Status& e) { look_at_status(i, e); },
                       [&](event::StatChange& e) { reach(i, e.target, false); },
                       [&](event::Battlefield& e) { seen_[{EntryKind::status, e.key}]; },
                       [&](event::Roll& e) { look_at_roll(i, e); },
                       [&](event::Arrival& e) { enrol(e.fighter); },
                       [](auto&) {},
                   },
                   event.body);
    }

    void write_cards() {
        std::set<CardKey> written;
        for (std::size_t i = 0; i < header_.cards.size(); ++i) {
            Card& card = header_.cards[i];
            if (!draft_.stated_cards[i].kind)
                for (const EntryKind kind :
                     {EntryKind::passive, EntryKind::status, EntryKind::skill})
                    if (seen_.contains({kind, card.key})) card.kind = kind;
            finish(card, draft_.stated_cards[i]);
            written.emplace(card.kind, card.key);
        }
        for (const auto& [key, seen] : seen_)
            if (!written.contains(key))
                finish(header_.cards.emplace_back(Card{.kind = key.first,
                                                       .key = key.second,
                                                       .name = name_from_key(key.second)}),
                       {});
    }

private:
    // The action or the trigger that an event is part of.
    struct Cast {
        Seen* seen = nullptr;
        const std::string* key = nullptr;
        EventIndex event = 0;
        FighterId actor{};
    };

    void enrol(Fighter& fighter) {
        if (index(fighter.id) < fighters_.size()) return; // it is back from the bench
        fighters_.push_back(&fighter);
        for (const std::string& key : fighter.skills) know(fighter.id, EntryKind::skill, key);
        for (const std::string& key : fighter.passives) know(fighter.id, EntryKind::passive, key);
    }

    // True the first time.
    bool know(FighterId id, EntryKind kind, const std::string& key) {
        return known_.emplace(id, &seen_[{kind, key}]).second;
    }

    void begin(EventIndex i, EntryKind kind, const std::string& key, FighterId actor) {
        casts_[i] = {&seen_[{kind, key}], &key, i, actor};
        if (kind == EntryKind::status || !know(actor, kind, key)) return;
        Fighter& fighter = *fighters_[index(actor)];
        (kind == EntryKind::skill ? fighter.skills : fighter.passives).push_back(key);
    }

    bool are_foes(FighterId one, FighterId another) const {
        return draft_.roster[one].side != draft_.roster[another].side;
    }

    void reach(EventIndex i, FighterId target, bool is_blow) {
        const Cast& cast = casts_[i];
        if (!cast.seen || !are_foes(cast.actor, target)) return;
        cast.seen->on_foe = true;
        if (!is_blow) return;
        cast.seen->harms = true;
        if (struck_.first == cast.event && struck_.second != target) cast.seen->on_several = true;
        struck_ = {cast.event, target};
    }

    // A card's element goes to its blows, and a blow's to its card.
    void strike(EventIndex i, FighterId target, std::string& element) {
        reach(i, target, true);
        const Cast& cast = casts_[i];
        if (!cast.seen) return;
        if (const auto stated = elements_.find(*cast.key);
            element.empty() && stated != elements_.end())
            element = stated->second;
        if (cast.seen->element.empty()) cast.seen->element = element;
    }

    // What gets the credit for a damage or a heal, if that is not the cast that it is part of.
    Seen* credited(EventIndex i, const std::string& key) {
        if (key.empty() || (casts_[i].key && *casts_[i].key == key)) return nullptr;
        for (const EntryKind kind : {EntryKind::status, EntryKind::passive})
            if (const auto found = seen_.find({kind, key}); found != seen_.end())
                return &found->second;
        return &seen_[{EntryKind::skill, key}];
    }

    void look_at_status(EventIndex i, const event::Status& status) {
        Seen& seen = seen_[{EntryKind::status, status.held.key}];
        seen.shields |= status.held.shield > 0;
        if (status.change == StatusChange::ticked) casts_[i] = {};
        if (status.change != StatusChange::applied) return;
        reach(i, status.target, false);
        if (status.held.source)
            (are_foes(*status.held.source, status.target) ? seen.on_foe : seen.on_friend) = true;
    }

    void look_at_roll(EventIndex i, const event::Roll& roll) {
        const auto [found, is_new] = rules_.try_emplace(roll.rule, header_.rules.size());
        if (is_new) header_.rules.push_back({.key = roll.rule, .title = title_of_rule(roll.rule)});
        RuleEntry& rule = header_.rules[found->second];
        rule.rolled = true;
        if (roll.kind == RollKind::chance && (rule.success.empty() || rule.failure.empty()))
            word_outcomes(rule, roll.target && (!casts_[i].seen || casts_[i].actor == roll.actor));
    }

    void finish(Card& card, StatedOfCard stated) const {
        const auto found = seen_.find({card.kind, card.key});
        if (found == seen_.end()) return;
        const Seen& seen = found->second;
        if (card.element.empty()) card.element = seen.element;
        if (card.kind == EntryKind::status && !stated.tone) card.tone = likely_tone(seen);
        if (card.kind != EntryKind::status && !stated.motion)
            card.motion = likely_motion(card.key, seen, card.element);
    }

    Draft& draft_;
    Header& header_;
    std::vector<Fighter*> fighters_;
    std::vector<Cast> casts_;
    std::map<CardKey, Seen> seen_;
    std::set<std::pair<FighterId, const Seen*>> known_;
    std::map<std::string, std::size_t> rules_;
    std::map<std::string, std::string> elements_;
    std::pair<std::optional<EventIndex>, FighterId> struck_; // the last blow's cast and target
};

} // namespace

std::optional<EventIndex> add_cards_and_rules(Draft& draft) {
    Survey survey{draft};
    for (EventIndex i = 0; i < draft.events.size(); ++i) {
        stop_point();
        survey.look_at(i);
        if (survey.is_over_limit()) return i;
    }
    survey.write_cards();
    if (draft.header.cards.size() > most::cards) return draft.events.size() - 1;
    return std::nullopt;
}

} // namespace rollscope::log_reader
