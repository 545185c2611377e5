#include "engine/report/why/sentences.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/english.hpp"
#include "engine/report/points.hpp"
#include "engine/report/sides.hpp"
#include "engine/report/why/names.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollscope {
namespace {

constexpr double few_to_count = 20; // of fewer, a count says more than a share

std::string whole_percent(const WhyFigure& figure) { return percent(figure.rate(), 0); }

// "41% of its falls"; where they are few, "2 of its 3 falls" or "its only fall".
std::string part_words(const WhyFigure& figure, std::string_view whose, std::string_view one,
                       std::string_view many) {
    if (figure.of == 1) return fmt::format("{} only {}", whose, one);
    if (figure.amount == figure.of) return fmt::format("all of {} {}", whose, many);
    if (figure.of < few_to_count)
        return fmt::format("{} of {} {} {}", figure.amount, whose, figure.of, many);
    return fmt::format("{} of {} {}", whole_percent(figure), whose, many);
}

class WhyWriter {
public:
    WhyWriter(const Why& why, const Scenario& scenario, std::size_t fighter)
        : why_(why), names_(scenario, fighter), me_(names_.me()) {}

    std::string headline() const {
        return fmt::format("{} {} of {}.", side_does(names_.header().fighters, me_.side, "wins"),
                           share_text(why_.chance()), counted(why_.unfinished.fights, "fight"));
    }

    std::string sentence(const Cause& cause) const {
        if (cause.kind <= CauseKind::attackers) return of_ending(cause) + '.';
        if (cause.kind <= CauseKind::misses) return of_turns(cause) + '.';
        if (cause.kind <= CauseKind::weak_passive) return of_skills(cause) + '.';
        return (cause.kind == CauseKind::closest ? of_closest(cause) : of_difference(cause)) + '.';
    }

    std::string no_difference() const {
        const auto [better, worse] = groups();
        return fmt::format("None of the {} compared sets {} apart from {} by more than noise.",
                           counted(why_.rates_compared, "rate"), better, worse);
    }

private:
    std::string_view loses() const {
        return why_.defeats == why_.losses ? "loses" : "does not win";
    }

    std::string of_losses(const WhyFigure& figure, std::string_view loser = "it") const {
        if (why_.losses == 0) return part_words(figure, "the", "fight", "fights");
        const std::string which = fmt::format("that {} {}", loser, loses());
        return part_words(figure, "the", "fight " + which, "fights " + which);
    }

    std::string in_losses() const {
        if (why_.losses == 0) return "";
        const bool few = static_cast<double>(why_.losses) < few_to_count;
        return fmt::format("In the {} that it {}, ", few ? counted(why_.losses, "fight") : "fights",
                           loses());
    }

    std::string of_falls(std::span<const WhyFigure> figures) const {
        const WhyFigure& fights = figures[figures.size() - 2];
        const WhyFigure& first = figures.front();
        std::string words = fights.amount == fights.of
                                ? fmt::format("{}{} falls", in_losses(), me_.name)
                                : fmt::format("{} falls in {},", me_.name, of_losses(fights));
        words += fmt::format(" in round {}{}", std::lround(figures.back().rate()),
                             first.of > 1 ? " on average" : "");
        const std::string blow = names_.source(first.subject);
        if (first.amount == first.of)
            return words + (first.of > 1 ? ", always to " : ", to ") + blow;
        words += fmt::format(": to {} in {}", blow, part_words(first, "its", "fall", "falls"));
        if (const WhyFigure& next = figures[1]; &next != &fights)
            words +=
                fmt::format(", and to {} in {}", names_.source(next.subject, &first.subject),
                            next.of < few_to_count ? decimal(next.amount, 0) : whole_percent(next));
        return words;
    }

    std::string of_damage(const Cause& cause) const {
        std::vector<std::string> parts;
        const WhySubject* last = nullptr;
        for (const WhyFigure& figure : cause.figures) {
            parts.push_back(fmt::format(
                "{}{} from {}", whole_percent(figure), last ? "" : " of its damage",
                cause.kind == CauseKind::attackers ? names_.who(figure.subject)
                                                   : names_.source(figure.subject, last)));
            last = &figure.subject;
        }
        return fmt::format("{}{} takes {}", in_losses(), me_.name, listed(parts));
    }

    std::string of_ending(const Cause& cause) const {
        const WhyFigure& first = cause.figures.front();
        const auto in_part = [&](const std::string& what) {
            return what + " in " + of_losses(first);
        };
        switch (cause.kind) {
        case CauseKind::round_cap:
            return in_part(me_.name + " runs out of rounds") +
                   fmt::format(": both sides still stand after round {}",
                               names_.header().round_cap);
        case CauseKind::flight:
            return in_part(me_.name + (first.subject.whose == Whose::foes
                                           ? " sees the last foe flee"
                                           : "'s side flees"));
        case CauseKind::draw: return in_part(me_.name + " draws");
        case CauseKind::left_standing:
            return in_part(me_.name + " still stands when its side is beaten");
        case CauseKind::never_acts: return in_part(me_.name + " falls before it has acted");
        case CauseKind::first_to_fall:
            if (names_.is_me(first.subject))
                return in_part(me_.name + " is the first of its side to fall");
            return fmt::format("{} is the first of {} side to fall in {}",
                               names_.who(first.subject), possessive(me_.name),
                               of_losses(first, "the side"));
        case CauseKind::last_to_fall:
            return in_part(me_.name + " sees all the rest of its side fall first");
        case CauseKind::last_blow: return of_falls(cause.figures);
        case CauseKind::burst:
            return fmt::format("{} goes from half its HP or more to none within one turn in {}",
                               me_.name, part_words(first, "its", "fall", "falls"));
        default: return of_damage(cause);
        }
    }

    static std::string reason_in(const Cause& cause, std::string_view of) {
        const WhyFigure& reason = cause.figures.back();
        if (reason.what != "reason") return "";
        if (reason.amount == reason.of) return fmt::format(": “{}”", reason.subject.detail);
        return fmt::format(": “{}” in {} of {}", reason.subject.detail, whole_percent(reason), of);
    }

    std::string of_turns(const Cause& cause) const {
        const WhyFigure& first = cause.figures.front();
        const std::string& resource = first.subject.key;
        switch (cause.kind) {
        case CauseKind::lost_turns: {
            std::vector<std::string> parts;
            parts.reserve(cause.figures.size());
            for (const WhyFigure& figure : cause.figures)
                parts.push_back(fmt::format("{}{} to {}", whole_percent(figure),
                                            parts.empty() ? " of its turns" : "",
                                            names_.status(figure.subject)));
            return fmt::format("{} loses {}", me_.name, listed(parts));
        }
        case CauseKind::passes:
            return fmt::format("{} uses no skill in {} of its turns{}", me_.name,
                               whole_percent(first), reason_in(cause, "those"));
        case CauseKind::spent:
            return fmt::format(
                "{} begins {} of its turns with too little {} for anything that it has spent {} on",
                me_.name, whole_percent(first), resource, resource);
        case CauseKind::drained:
            return fmt::format("Foes take {} {} a turn from {}, which has {}",
                               decimal(first.rate(), 1), resource, me_.name,
                               decimal(cause.figures.back().amount, 0));
        default:
            return fmt::format("{} of {} blows do not land{}", whole_percent(first),
                               possessive(me_.name), reason_in(cause, "those"));
        }
    }

    // "Heal, Crack or Defend"
    std::string any_of(const Cause& cause) const {
        constexpr std::size_t most_names = 5;
        std::vector<std::string> all;
        for (const WhyFigure& figure : cause.figures)
            if (figure.what != "reason") all.push_back(names_.entry(figure.subject));
        if (all.size() > most_names + 1) {
            all[most_names] =
                counted(std::ssize(all) - static_cast<std::int64_t>(most_names), "other");
            all.resize(most_names + 1);
        }
        std::string words = all.front();
        for (std::size_t i = 1; i < all.size(); ++i)
            words += (i + 1 < all.size() ? ", " : " or ") + all[i];
        return words;
    }

    std::string of_skills(const Cause& cause) const {
        const WhyFigure& first = cause.figures.front();
        const WhyFigure& last = cause.figures.back();
        const std::string name = names_.entry(first.subject);
        const std::string fights = counted(why_.wins + why_.losses, "fight");
        switch (cause.kind) {
        case CauseKind::unused_skills: {
            std::string words =
                fmt::format("In {}, {} never uses {}", fights, me_.name, any_of(cause));
            if (last.what != "reason") return words;
            return fmt::format("{}; the usual reason{} is “{}”", words,
                               cause.figures.size() > 2 ? " against " + names_.entry(last.subject)
                                                        : "",
                               last.subject.detail);
        }
        case CauseKind::silent_passives:
            return fmt::format("In {}, nothing sets off {} {}", fights, possessive(me_.name),
                               any_of(cause));
        case CauseKind::rarely_used:
            return fmt::format("{} {} is used in only {}", possessive(me_.name), name,
                               part_words(first, "the", "fight", "fights"));
        case CauseKind::wasted_skill:
            return fmt::format(
                "Nothing comes of {}",
                part_words(first, possessive(me_.name), "use of " + name, "uses of " + name));
        case CauseKind::weak_skill:
            return fmt::format("{} makes up {} of {} uses of a skill, and {} of its damage", name,
                               whole_percent(first), possessive(me_.name), whole_percent(last));
        default:
            return fmt::format("{} fires {} times a fight, and deals {} of {} damage", name,
                               mean_text(last.rate(), 1), whole_percent(first),
                               possessive(me_.name));
        }
    }

    std::pair<std::string, std::string> groups() const {
        switch (why_.contrast) {
        case Contrast::among_losses:
            return {"the closest third of " + possessive(me_.name) + " losses", "the worst third"};
        case Contrast::among_wins:
            return {"the easiest third of " + possessive(me_.name) + " wins", "the hardest third"};
        case Contrast::wins_and_losses: break;
        }
        return {"the fights that " + me_.name + " wins", fmt::format("those that it {}", loses())};
    }

    std::string of_difference(const Cause& cause) const {
        const WhyFigure& better = cause.figures.front();
        const WhyFigure& worse = cause.figures.back();
        const int decimals = std::abs(better.rate() - worse.rate()) < 0.05 ? 1 : 0;
        const std::string rate = part_of(100, 100 * better.rate(), decimals) + '%';
        const std::string doer = names_.is_me(better.subject) ? "it" : names_.who(better.subject);
        const std::string early = why_.early_rounds == 1
                                      ? "in round 1"
                                      : fmt::format("in rounds 1 to {}", why_.early_rounds);
        std::string what;
        switch (cause.kind) {
        case CauseKind::luck:
            what = fmt::format("{} is {}", names_.rate_of(better.subject), rate);
            break;
        case CauseKind::first_turn:
            what = fmt::format("its side has the first turn {} of the time", rate);
            break;
        case CauseKind::early_skill:
            what = fmt::format("{} uses {} on {} of its turns {}", doer,
                               names_.entry(better.subject), rate, early);
            break;
        case CauseKind::early_lost_turns:
            what = fmt::format("{} loses {} of its turns {} to {}", doer, rate, early,
                               names_.status(better.subject));
            break;
        default: what = fmt::format("it draws {} of the foes' blows {}", rate, early);
        }
        const auto [these, those] = groups();
        return fmt::format("In {}, {}, against {} in {}", these, what,
                           part_of(100, 100 * worse.rate(), decimals) + '%', those);
    }

    std::string of_closest(const Cause& cause) const {
        const std::string closest = whole_percent(cause.figures.front());
        const std::string mean = whole_percent(cause.figures.back());
        const bool among_losses = why_.contrast == Contrast::among_losses;
        const std::string side = names_.side(among_losses ? other(me_.side) : me_.side);
        const std::string ends = among_losses
                                     ? fmt::format("When {} {}, {} has", me_.name, loses(), side)
                                     : side + " wins with";
        if (closest == mean) return fmt::format("{} {} of its HP left", ends, mean);
        return fmt::format("{} {} of its HP left on average, and {} in the closest fight", ends,
                           mean, closest);
    }

    const Why& why_;
    WhyNames names_;
    const Fighter& me_;
};

} // namespace

WhyWords words_for(const Why& why, const Scenario& scenario, std::size_t fighter) {
    const WhyWriter writer{why, scenario, fighter};
    WhyWords words{writer.headline()};
    bool differs = false;
    for (const Cause& cause : why.causes) {
        words.sentences.push_back(writer.sentence(cause));
        differs |= cause.figures.front().what == "better";
    }
    if (!differs && why.rates_compared > 0) words.remark = writer.no_difference();
    return words;
}

} // namespace rollscope
