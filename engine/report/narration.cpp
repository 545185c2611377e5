#include "engine/report/narration.hpp"

#include "engine/base/figures.hpp"
#include "engine/base/stopping.hpp"
#include "engine/report/bare_events.hpp"
#include "engine/report/english.hpp"
#include "engine/report/moves.hpp"
#include "engine/report/story/falls.hpp"
#include "engine/report/story/hp_changes.hpp"
#include "engine/report/wording.hpp"
#include "engine/timeline/unstated.hpp"

#include <fmt/format.h>

#include <map>

namespace rollscope {
namespace {

class Narrator {
public:
    explicit Narrator(const Timeline& timeline) : timeline_(timeline), line_of_(timeline.size()) {
        for (const Fighter& fighter : timeline.fighters())
            for (const Resource& resource : fighter.resources)
                resources_[{fighter.id, resource.key}] = resource.value;
        for (const HpChange& change : hp_changes(timeline))
            if (auto save = save_in(timeline, change)) saviours_[change.event] = save->saviour;
    }

    std::vector<LogLine> run() && {
        for (at_ = 0; at_ < timeline_.size(); ++at_) {
            stop_point();
            if (const auto cause = timeline_[at_].cause)
                line_of_[at_] = line_of_[*cause];
            else if (!timeline_[at_].is<event::Round, event::Reward, event::End>())
                line_of_[at_] = round_;
            if (line_of_[at_] && !timeline_[at_].is<event::Roll>())
                had_effect_[*line_of_[at_]] = true;
            std::visit([&](const auto& body) { tell(body); }, timeline_[at_].body);
        }
        for (std::size_t i = 0; i < lines_.size(); ++i) complete_bare_hit(i);
        for (const auto& [action, total] : dealt_in_)
            if (total > 0) lines_[*line_of_[action]].amount = grouped(total);
        return std::move(lines_);
    }

private:
    const std::string& name(FighterId id) const { return timeline_.fighter(id).name; }
    bool is_log() const { return timeline_.header().is_from_another_engine(); }
    bool is_bare() const { return is_log() && !continues(); }
    bool duel() const { return timeline_.fighters().size() == 2; }

    LogLine& add(LineKind kind, std::optional<FighterId> fighter, std::string text) {
        const auto parent = line_of_[at_];
        line_of_[at_] = lines_.size();
        awaiting_ = false;
        const bool passive = kind == LineKind::passive || (parent && lines_[*parent].passive);
        LogLine& line =
            lines_.emplace_back(at_, at_, parent, parent ? lines_[*parent].depth + 1 : 0, kind,
                                fighter, std::move(text));
        line.passive = passive;
        had_effect_.push_back(false);
        return line;
    }

    // A hit, a passive or a tick takes its first consequence into its own line.
    void begin(LineKind kind, std::optional<FighterId> fighter, std::string text) {
        add(kind, fighter, std::move(text));
        awaiting_ = true;
    }

    bool continues() const { return awaiting_ && line_of_[at_] == lines_.size() - 1; }

    LogLine& finish(LineKind kind, std::optional<FighterId> fighter, const std::string& text) {
        if (!continues()) return add(kind, fighter, text);
        awaiting_ = false;
        LogLine& line = lines_.back();
        line.subject = at_;
        const bool named = !timeline_[line.event].is<event::Hit>();
        if (named && text.starts_with(line.text + " ")) {
            line.text = text; // a passive that gives the status of its own name
            line.kind = kind;
        } else if (!named || kind != LineKind::hit) {
            line.text += (named || !duel() ? ": " : line.text.empty() ? "" : " ") + text;
            line.kind = kind;
        }
        return line;
    }

    static void add_aside(LogLine& line, const std::string& text) {
        line.aside += (line.aside.empty() ? "" : " · ") + text;
    }

    // A hit whose line took in no consequence would show only its time, or its target.
    void complete_bare_hit(std::size_t i) {
        LogLine& line = lines_[i];
        const auto* hit = timeline_[line.subject].as<event::Hit>();
        if (!hit || line.kind != LineKind::hit) return;
        const bool idle = !had_effect_[i] && (i + 1 == lines_.size() || lines_[i + 1].parent != i);
        if (duel())
            line.text += fmt::format("{}{}on {}", line.text.empty() ? "" : " ",
                                     idle ? "no effect " : "", name(hit->target));
        else
            line.text = idle ? line.text + ": no effect" : "on " + line.text;
    }

    void tell(const event::Round& e) {
        add(LineKind::round, {}, e.number == 0 ? "Set-up" : fmt::format("Round {}", e.number));
        round_ = line_of_[at_];
    }

    void tell(const event::Turn& e) {
        add(LineKind::turn, e.actor, fmt::format("{} · turn {}", name(e.actor), e.number));
    }

    void tell(const event::Action& e) {
        std::string text = name_at(timeline_, at_);
        if (e.kind == ActionKind::skip) text += ": turn lost";
        if (e.target && e.target != e.actor && !duel()) text += " on " + name(*e.target);
        add(LineKind::action, e.actor, text + whose(e.actor));
    }

    void tell(const event::Trigger& e) {
        const auto action = timeline_.enclosing<event::Action>(at_);
        const bool other = action && timeline_[*action].as<event::Action>()->actor != e.actor;
        const auto saviour = saviours_.find(timeline_[at_].cause.value_or(at_));
        if (saviour != saviours_.end() && saviour->second == name_at(timeline_, at_))
            add(LineKind::passive, e.actor, saviour->second + " saves " + name(e.actor));
        else if (e.kind == EntryKind::skill)
            add(LineKind::action, e.actor,
                name_at(timeline_, at_) + (other ? " (" + name(e.actor) + ")" : ""));
        else
            begin(LineKind::passive, e.actor, name_at(timeline_, at_) + whose(e.actor));
    }

    // Outside any turn, as in a set-up phase, a line must say who acts.
    std::string whose(FighterId actor) const {
        const auto cause = timeline_[at_].cause;
        const auto within =
            cause ? timeline_.enclosing<event::Turn, event::Action>(*cause) : std::nullopt;
        const auto* turn = within ? timeline_[*within].as<event::Turn>() : nullptr;
        // A log may put the actions of several fighters in one turn.
        const bool known = within && (!is_log() || !turn || turn->actor == actor);
        return known ? "" : " (" + name(actor) + ")";
    }

    void tell(const event::Hit& e) {
        if (continues()) return;
        if (!duel()) return begin(LineKind::hit, e.actor, name(e.target));
        const auto origin = origin_of(timeline_, at_);
        const bool timed = origin && !timeline_[*origin].is<event::Status>();
        const Seconds offset = timed ? timeline_[at_].time - timeline_[*origin].time : Time{};
        begin(LineKind::hit, e.actor, timed ? fmt::format("{:.2f} s", offset.count()) : "");
    }

    void tell(const event::Damage& e) {
        const LineKind kind = e.critical  ? LineKind::critical
                              : e.blocked ? LineKind::blocked
                                          : LineKind::hit;
        std::string text{name_of(kind)};
        if (e.source == e.target) text = name(e.target) + " loses HP";
        LogLine& line = finish(kind, e.source, is_bare() ? bare_blow_words(timeline_, at_) : text);
        if (e.absorbed > 0) line.text += e.amount > 0 ? ", partly absorbed" : ", absorbed";
        if (const auto action = timeline_.enclosing<event::Action>(at_);
            action && e.source == doer_of(timeline_[*action]) && e.source != e.target)
            dealt_in_[*action] += e.amount + e.absorbed;
        if (saviours_.contains(at_)) line.text += ", lethal";
        line.amount = grouped(e.amount + e.absorbed);
        line.affected = e.target;
        line.hp = e.hp;
    }

    // Outside the line of a hit, it must say whom it befell.
    void tell(const event::Miss& e) {
        finish(LineKind::miss, e.source,
               is_bare()     ? bare_blow_words(timeline_, at_)
               : continues() ? std::string{miss_words(e)}
                             : fmt::format("{}: {}", name(e.target), e.reason));
    }

    void tell(const event::Heal& e) {
        LogLine& line =
            finish(LineKind::heal, e.source,
                   is_bare() ? bare_blow_words(timeline_, at_) : "heals " + name(e.target));
        line.amount = "+" + grouped(e.amount);
        line.affected = e.target;
        line.hp = e.hp;
    }

    // As an aura's tick does, with no enemy in reach: nothing comes of it but its impact.
    bool finds_nobody() const {
        const auto follows = [&](EventIndex i) {
            return i < timeline_.size() && timeline_[i].cause == at_;
        };
        return follows(at_ + 1) && timeline_[at_ + 1].is<event::Impact>() && !follows(at_ + 2);
    }

    bool spends_itself(const event::Status& ended) const {
        const auto cause = timeline_[at_].cause;
        const auto* tick = cause ? timeline_[*cause].as<event::Status>() : nullptr;
        return tick && tick->held.instance == ended.held.instance && continues();
    }

    void tell(const event::Status& e) {
        std::string text = name_at(timeline_, at_);
        if (!e.held.detail.empty()) text = e.held.detail;
        if (e.change == StatusChange::ticked && finds_nobody()) return;
        if (e.change == StatusChange::ticked)
            return begin(LineKind::passive, e.held.source,
                         text + " tick" + (is_log() ? " on " + name(e.target) : ""));
        // A status that is used up as it fires gets no line; its effect has one.
        if (e.change == StatusChange::ended && !spends_itself(e)) {
            add(LineKind::status, e.held.source,
                fmt::format("{} on {} {}", text, name(e.target),
                            e.reason.empty() ? "ended" : e.reason));
        }
        if (e.change != StatusChange::applied && e.change != StatusChange::renewed) return;
        if (e.held.stacks > 1) text += fmt::format(" ×{}", e.held.stacks);
        const bool has_target = continues() && lines_.back().text == name(e.target);
        if (!has_target && (e.change == StatusChange::applied || e.held.stacks == 1 || is_log()))
            text += " on " + name(e.target);
        if (e.held.turns > 0) text += ", " + counted(e.held.turns, "turn");
        LogLine& line = finish(LineKind::status, e.held.source, text);
        if (e.held.shield > 0) line.amount = "+" + grouped(e.held.shield);
    }

    void tell(const event::Roll& e) {
        if (e.kind != RollKind::chance || e.succeeded() || e.about.empty() || !e.target) return;
        const std::string stake = stake_of(timeline_, e);
        const std::string outcome = outcome_of(timeline_, e);
        // "Failure" is what a rule says that has no words of its own.
        const std::string text =
            is_log() && outcome == "failure"
                ? "No " + stake
                : fmt::format("{}{} {}", capitalised(stake), is_log() ? ":" : "", outcome);
        add(LineKind::miss, e.actor == no_fighter ? e.target : e.actor,
            fmt::format("{} ({} likely)", text, percent(chance_of_outcome(e), 1)));
    }

    // Whether the last line tells of this fighter's own turn, action or walk, which is now paid
    // for.
    bool last_line_is_deed_of(FighterId id) const {
        if (lines_.empty() || lines_.back().fighter != id) return false;
        const Event& told = timeline_[lines_.back().event];
        if (told.is<event::Move>()) return told.cause == timeline_[at_].cause;
        return told.is<event::Turn, event::Action>() && timeline_[at_].cause == lines_.back().event;
    }

    void tell(const event::ResourceChange& e) {
        const std::int64_t change =
            e.now.value - std::exchange(resources_[{e.target, e.now.key}], e.now.value);
        if (change == 0) return;
        std::string amount = fmt::format("{} {}", with_sign(change), e.now.key);
        if (std::abs(change) == 1 && amount.ends_with('s') && !amount.ends_with("ss") &&
            !amount.ends_with("us"))
            amount.pop_back();
        const auto hit = line_of_[at_];
        if (change > 0 && hit && lines_[*hit].affected == e.target &&
            is_by_being_hit(timeline_, at_)) {
            add_aside(lines_[*hit], amount);
        } else if (last_line_is_deed_of(e.target)) {
            lines_.back().text += " · " + amount;
            lines_.back().cost += (lines_.back().cost.empty() ? "" : ", ") + amount;
        } else {
            finish(LineKind::resource, e.target, fmt::format("{} {}", name(e.target), amount));
        }
    }

    // What lies on cells has a line when it spreads and when it ends, but not as it ages.
    void tell(const event::Battlefield& e) {
        const std::size_t before = std::exchange(covered_[{e.key, e.instance}], e.cells.size());
        if (!e.cells.empty() && e.stacks > 0) {
            if (e.cells.size() > before)
                add(LineKind::battlefield, {},
                    fmt::format("{} on {}{}", name_at(timeline_, at_),
                                counted(std::ssize(e.cells), "cell"),
                                e.summary.empty() ? "" : ": " + e.summary));
            return;
        }
        const std::string stacks = e.stacks > 1 ? fmt::format(" ×{}", e.stacks) : "";
        add(LineKind::battlefield, {},
            fmt::format("{}{}{} {}", name_at(timeline_, at_), stacks,
                        is_log() && (e.stacks <= 0 || e.summary.empty()) ? "" : ":",
                        e.stacks <= 0       ? "ends"
                        : e.summary.empty() ? "takes effect"
                                            : e.summary));
    }

    void note(FighterId id, std::string_view what) {
        add(LineKind::note, id, fmt::format("{} {}", name(id), what));
    }

    void tell(const event::Move& e) { note(e.target, moves_.at(at_).predicate()); }

    bool is_carried_out_next(const event::Decision& decision) const {
        if (at_ + 1 == timeline_.size()) return false;
        const Event& next = timeline_[at_ + 1];
        const auto* action = next.as<event::Action>();
        const auto* move = next.as<event::Move>();
        if (next.cause == at_) return true;
        if (move) return move->target == decision.actor && !decision.candidates.empty();
        return action && action->actor == decision.actor &&
               decision.choice.starts_with(name_at(timeline_, at_ + 1));
    }

    // A decision that is carried out gets no line; the action that follows has one.
    void tell(const event::Decision& e) {
        if (!is_carried_out_next(e))
            add(LineKind::decision, e.actor,
                timeline_.enclosing<event::Turn>(at_) ? e.choice
                                                      : name(e.actor) + " chooses " + e.choice);
    }

    void tell(const event::Reward& e) { note(e.target, reward_words(e)); }
    void tell(const event::Arrival& e) { note(e.fighter.id, "arrives"); }
    void tell(const event::Departure& e) { note(e.target, departure_words(timeline_, e)); }
    void tell(const event::Defeat& e) {
        if (falls_.fall_at(at_)) note(e.target, "falls");
    }
    void tell(const event::StatChange& e) {
        if (const auto shift = shifts_.find(at_); shift != shifts_.end())
            add(LineKind::status, e.target, shift->second.subject + " " + shift->second.predicate);
    }
    void tell(const event::Revival& e) {
        note(e.target, "is revived with " + grouped(e.hp) + " HP");
    }

    // One that comes between a hit and its damage goes with the hit's line.
    void tell(const event::Note& e) {
        const auto cause = timeline_[at_].cause;
        const bool within_hit = continues() && cause && timeline_[*cause].is<event::Hit>() &&
                                at_ + 1 < timeline_.size() && timeline_[at_ + 1].cause == cause &&
                                timeline_[at_ + 1].is<event::Note, event::Damage, event::Status>();
        const auto [subject, predicate] = statement_of(timeline_, e);
        if (within_hit)
            add_aside(lines_.back(), subject + " " + predicate);
        else
            add(LineKind::note, e.target, subject + " " + predicate);
    }

    void tell(const event::Overflow& e) { note(e.target, "· " + e.text); }

    void tell(const event::End& e) {
        const std::string result = is_one_of(e.outcome, Outcome::draw, Outcome::unfinished)
                                       ? outcome_name(timeline_.header().fighters, e.outcome)
                                       : end_words(timeline_, e);
        add(LineKind::ending, {}, e.reason.empty() ? result : result + ": " + e.reason);
    }

    static void tell(const auto&) {}

    const Timeline& timeline_;
    std::vector<std::optional<std::size_t>> line_of_; // each event's line, or its nearest cause's
    std::map<EventIndex, MoveMade> moves_ = moves_made(timeline_);
    std::map<EventIndex, Statement> shifts_ = stat_shifts(timeline_);
    Falls falls_{timeline_};
    std::vector<LogLine> lines_;
    std::vector<bool> had_effect_; // by line: something more than a roll came of it
    std::map<std::pair<FighterId, std::string_view>, std::int64_t> resources_;
    std::map<std::pair<std::string_view, std::uint32_t>, std::size_t> covered_; // cells, by effect
    std::map<EventIndex, std::string> saviours_; // by the lethal damage
    std::map<EventIndex, Hp> dealt_in_; // by action: by its actor to others, passives included
    std::optional<std::size_t> round_;
    EventIndex at_ = 0;
    bool awaiting_ = false;
};

} // namespace

std::vector<LogLine> narrate(const Timeline& timeline) { return Narrator{timeline}.run(); }

} // namespace rollscope
