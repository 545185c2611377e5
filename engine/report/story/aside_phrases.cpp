#include "engine/report/story/aside_phrases.hpp"

#include "engine/base/figures.hpp"
#include "engine/report/english.hpp"

#include <fmt/format.h>

namespace rollscope {

void tell_effects_on_doer(const Deed& deed, const std::string& doer, bool is_action,
                          Sentence& sentence) {
    using enum Consequence::Kind;
    using enum Importance;
    const auto say = [&](std::string predicate, Importance importance) {
        sentence.add(doer, std::move(predicate), importance);
    };
    const std::string from = is_action || deed.name.empty() ? "" : " from " + deed.name;
    const bool harms = first_of(deed.to_others, harmed) != nullptr;
    for (const Consequence& one : deed.to_self) {
        const std::string amount = grouped(one.amount);
        const auto gain = one.after_sign("+");
        // What others got too, or what was stolen from them, is in the clause about them.
        const bool told = std::ranges::any_of(deed.to_others, [&](const Consequence& other) {
            return other.kind == one.kind &&
                   (other.what == one.what || (gain && other.after_sign("−") == gain));
        });
        if (one.kind == harmed) say(fmt::format("loses {} HP{}", amount, from), major);
        if (one.kind == healed && one.amount > 0 && (harms || !told))
            say(fmt::format("regains {} HP{}", amount, from), harms ? minor : major);
        if (one.kind == shielded) say(fmt::format("gains a shield of {}{}", amount, from), major);
        if (one.kind == refilled) say("gains " + amount + " " + one.what, minor);
        if (one.kind == freed && one.how == "cured") say("is cured of " + one.what, major);
        if (one.kind == felled) say("falls", vital);
        if (one.kind == given && !deed.is_namesake(one) && !told && !one.incidental)
            say(is_one_of(one.tone, Tone::debuff, Tone::control)
                    ? "suffers " + one.what
                    : "gains " + gain.value_or(one.what),
                minor);
    }
}

void tell_asides(std::span<const Aside> asides, Sentence& sentence) {
    for (const auto& [subjects, predicate, vital] : asides)
        sentence.add(subjects.size() <= 2
                         ? listed(subjects)
                         : fmt::format("{} and {} others", subjects.front(), subjects.size() - 1),
                     subjects.size() == 1 ? predicate : plural_of(predicate),
                     vital ? Importance::vital : Importance::major);
}

} // namespace rollscope
