#include "engine/replay/verify.hpp"

#include "engine/replay/difference.hpp"
#include "engine/replay/record.hpp"
#include "engine/scenario/loading.hpp"

#include <fmt/format.h>

namespace rollscope {
namespace {

std::string when_played_again(const FieldDifference& difference) {
    return fmt::format("{} is {} in the file and {} when played again", difference.field,
                       briefly(difference.one), briefly(difference.other));
}

} // namespace

Checked<std::optional<Difference>> verify(const Timeline& timeline) {
    const Header& header = timeline.header();
    if (header.is_from_another_engine()) return refuse({}, std::string{file_has_no_rules});
    const auto scenario = resolve(header.scenario, Shipped::unused);
    if (!scenario) return std::unexpected{scenario.error()};
    const Timeline again = record(*scenario, header.seed, header.forces);

    if (const auto first = first_difference(timeline, again, Older::first))
        return Difference{
            first->event,
            first->field ? when_played_again(*first->field)
                         : fmt::format("the file has {} events, and the fight played again has {}",
                                       timeline.size(), again.size())};
    return header_difference(header, again.header()).transform([](const FieldDifference& field) {
        return Difference{std::nullopt, when_played_again(field)};
    });
}

Problem flaw_of(const Replay& replay) {
    if (replay.integrity != Integrity::altered) return replay.flaw;
    const auto difference = verify(replay.timeline).value_or(std::nullopt);
    if (!difference) return replay.flaw;
    return {{replay.flaw.where.source, difference->line()},
            "the file was altered, as its digest shows, and this is the first line that differs: " +
                difference->what};
}

Checked<Scenario> verified_scenario(const Replay& replay) {
    if (replay.timeline.header().is_from_another_engine())
        return refuse({replay.flaw.where.source}, std::string{file_has_no_rules});
    if (replay.integrity != Integrity::whole) return std::unexpected{Problems{flaw_of(replay)}};
    const auto difference = verify(replay.timeline);
    Origin where{replay.flaw.where.source, 1};
    if (!difference)
        return refuse(where, "today's rules cannot set up its scenario: " +
                                 difference.error().front().what);
    if (!*difference) return resolve(replay.timeline.header().scenario, Shipped::unused);
    where.line = (*difference)->line();
    return refuse(where,
                  "the replay does not verify, so it cannot be analysed, branched or shared: " +
                      (*difference)->what);
}

} // namespace rollscope
